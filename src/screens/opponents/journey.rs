//! The ladder as a journey.

use leptos::prelude::*;
use oware_engine::{Opponent, Rung};
use oware_play::{App, Mode, Record, Route, Seat, Strength, say, words::opponents};

use crate::{
    components::{Button, Dialog, icon, opponent_emblem, prose, stars},
    context::{go_to, memo, use_oware},
    screens::you::table,
};

pub fn journey(mode: Mode, play: Callback<Option<Rung>>) -> impl IntoView {
    let (oware, open) = (use_oware(), RwSignal::new(false));
    let ladder = memo(move || oware.app.read().ladder().clone());
    let stops = move || {
        _ = ladder.read();
        oware.peek(|app| Rung::all().map(|rung| stop(app, mode, rung, play)).collect_view())
    };
    view! {
        <Button name="figures" symbol="chart" kind="quiet" action=move || open.set(true) />
        <ol class="journey">{stops}</ol>
        <Dialog title="action.figures" open close=move || open.set(false)>{figures()}</Dialog>
    }
}

fn stop(app: &App, mode: Mode, rung: Rung, play: Callback<Option<Rung>>) -> impl IntoView + use<> {
    let (oware, campaign) = (use_oware(), mode == Mode::Campaign);
    let (record, reach) = (app.ladder().record(rung), app.ladder().reach());
    let locked = campaign && rung > reach;
    let is_in_hand = move |app: &App| {
        app.match_in(mode)
            .is_some_and(|played| played.is_under_way() && played.rung() == Some(rung))
    };
    let choose = move |_| match campaign && oware.peek(is_in_hand) {
        _ if locked => {}
        true => go_to(&Route::Match(mode).hash()),
        false => play.run(Some(rung)),
    };
    let standing = match (record, rung.below()) {
        (_, Some(below)) if locked => say!("play.locked", name = opponents::name(below)),
        (Record { wins: 0, draws: 0, losses: 0, .. }, _) => say!("play.no-games"),
        (Record { wins, draws, losses, .. }, _) => {
            say!("play.record", wins = wins, draws = draws, losses = losses)
        }
    };
    let share = 100 * u32::from(rung.number()) / u32::from(Rung::TOP.number());
    view! {
        <li
            class:locked=locked
            class:beaten={campaign && record.wins > 0}
            class:next=campaign && rung == reach && record.wins == 0
        >
            <button
                data-action=format!("opponent-{}", rung.number())
                aria-disabled=locked.to_string()
                on:click=choose
            >
                <span class="stop">
                    {opponent_emblem(Seat::Opponent(rung))}
                    <span class="number">
                        {if locked { icon("lock") } else { rung.number().to_string().into_any() }}
                    </span>
                </span>
                <span class="card">
                    <span class="name">
                        <b>{opponents::name(rung)}</b>
                        " "
                        {opponents::title(rung).map(|it| view! { <span class="title">{prose(&it)}</span> })}
                        {campaign.then(|| stars(record.stars, "match.earned"))}
                    </span>
                    {prose(&opponents::manner(rung))}
                    <small class="strength">
                        <span class="meter" style=("--share", format!("{share}%"))></span>
                        {prose(&say!("play.level-rated", level = opponents::level(rung), rating = Opponent::Rung(rung).rating()))}
                    </small>
                    {campaign.then(|| view! { <small class="record">{prose(&standing)}</small> })}
                </span>
            </button>
        </li>
    }
}

fn figures() -> impl IntoView {
    let measured = || Rung::all().filter_map(|rung| Some((rung, Strength::of(rung)?)));
    let row = |(rung, Strength { percent, .. })| {
        (
            opponents::name(rung).into(),
            vec![
                say!("count.percent", n = percent as usize),
                Opponent::Rung(rung).rating().to_string(),
            ],
        )
    };
    let fewest = measured().map(|(_, strength)| strength.games as usize).min().unwrap_or(0);
    view! {
        {table(&["play.score", "play.elo"], measured().map(row).collect())}
        <p class="lead">{prose(&say!("play.figures", n = fewest))}</p>
    }
}
