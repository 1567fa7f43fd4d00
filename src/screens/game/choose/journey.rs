//! The ladder as a journey.

use leptos::prelude::*;
use oware_engine::{Opponent, Rung};
use oware_play::{
    Mode, Venue,
    board::opponents,
    game::{
        NewGame, Strength,
        campaign::{Campaign, Tally},
    },
    say,
};
use oware_rules::Rules;

use super::clock::offer_game;
use crate::{
    components::{Button, Dialog, icon, opponent_emblem, prose, stars},
    context::{Oware, go_to, memo, use_oware},
    screens::you::table,
};

pub fn journey(mode: Memo<Mode>) -> impl IntoView {
    let (oware, open) = (use_oware(), RwSignal::new(false));
    let ladder = memo(move || Campaign::clone(&oware.app.read().campaign(mode.get().rules)));
    let stops = move || {
        Rung::all().map(|rung| stop(oware, &ladder.read(), mode.get(), rung)).collect_view()
    };
    view! {
        <ol class="journey">{stops}</ol>
        <Button name="figures" symbol="chart" kind="quiet" action=move || open.set(true) />
        <Dialog title="action.figures" open close=move || open.set(false)>{figures(mode.get_untracked().rules)}</Dialog>
    }
}

fn stop(oware: Oware, ladder: &Campaign, mode: Mode, rung: Rung) -> impl IntoView + use<> {
    let (campaign, record, reach) =
        (mode.venue == Venue::Campaign, ladder.tally(rung), ladder.reach());
    let locked = campaign && rung > reach;
    let choose = move |_| match oware.peek(|app| app.match_at(mode)) {
        _ if locked => {}
        Some(played) if campaign && played.is_under_way() && played.rung() == Some(rung) => {
            go_to(&mode.route())
        }
        _ => offer_game(oware, NewGame::at(mode).against(Opponent::Rung(rung))),
    };
    let standing = match (record, rung.below()) {
        (_, Some(below)) if locked => {
            say!("play.locked", name = opponents::name(Opponent::Rung(below)))
        }
        (Tally { wins: 0, draws: 0, losses: 0, .. }, _) => say!("play.no-games"),
        (Tally { wins, draws, losses, .. }, _) => {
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
                    {opponent_emblem(Some(Opponent::Rung(rung)))}
                    <span class="number">
                        {if locked { icon("lock") } else { rung.number().to_string().into_any() }}
                    </span>
                </span>
                <span class="card">
                    <span class="name">
                        <b>{opponents::name(Opponent::Rung(rung))}</b>
                        " "
                        {opponents::title(rung).map(|it| view! { <span class="title">{prose(&it)}</span> })}
                        {campaign.then(|| stars(record.stars, "match.earned"))}
                    </span>
                    {prose(&opponents::manner(rung, mode.rules))}
                    <small class="strength">
                        <span class="meter" style=("--share", format!("{share}%"))></span>
                        {prose(&opponents::level(rung, mode.rules))}
                    </small>
                    {campaign.then(|| view! { <small class="record">{prose(&standing)}</small> })}
                </span>
            </button>
        </li>
    }
}

fn figures(rules: Rules) -> impl IntoView {
    // Ratings are Abapa's.
    let columns = &["play.score", "play.elo"][..1 + usize::from(rules == Rules::Abapa)];
    let measured = || Rung::all().filter_map(|rung| Some((rung, Strength::of(rung, rules)?)));
    let row = |(rung, Strength { percent, .. })| {
        (
            opponents::name(Opponent::Rung(rung)).into(),
            [
                say!("count.percent", n = percent as usize),
                Opponent::Rung(rung).rating().to_string(),
            ][..columns.len()]
                .to_vec(),
        )
    };
    let fewest = measured().map(|(_, strength)| strength.games as usize).min().unwrap_or(0);
    view! {
        {table(columns, measured().map(row).collect())}
        <p class="lead">{prose(&say!("play.figures", n = fewest))}</p>
    }
}
