//! The ladder as a journey, and the other ways to start a game.

use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{App, Match, Mode, Record, Route, Setup, Strength};
use oware_rules::Side;

use crate::{
    components::{Choice, Diagram, Emblem, Icon, Stars, Tabs, prose},
    context::{navigate, use_oware},
    words::{Names, mode_name, opponents::character},
};

const OPENERS: [Option<Side>; 3] = [None, Some(Side::South), Some(Side::North)];

#[component]
pub fn OpponentsScreen(mode: Mode) -> impl IntoView {
    let oware = use_oware();
    let opener = oware.select(App::practice_opener);
    let complete = oware.select(|app| app.ladder().record(Rung::TOP).wins > 0);
    let unfinished = oware.select(move |app| {
        app.match_in(mode).filter(|played| played.is_under_way()).map(Match::rung)
    });
    let play = Callback::new(move |rung| {
        oware.offer_game(Setup { mode, rung, opener: opener.get_untracked(), start: None });
    });
    let tabs = Mode::ALL.map(|mode| (mode_name(mode), Route::Opponents(mode))).into();
    let resume = move |rung: Option<Rung>| {
        let other = Names::against(rung).of(Side::North);
        view! {
            <a class="resume" href=Route::Match(mode).hash()>
                <span>
                    {rung
                        .map_or(
                            "Resume your game".into(),
                            |_| format!("Resume your game with {other}"),
                        )}
                </span>
                <Icon name="arrow" />
            </a>
        }
    };
    let step = move |rung| view! { <Step mode rung play /> };

    view! {
        <div class="page">
            <Tabs title="Opponents" tabs here=Route::Opponents(mode) />
            <p class="lead">{move || prose(introduction(mode, complete.get()))}</p>
            {move || unfinished.get().map(resume)}
            {(mode == Mode::Practice)
                .then(|| {
                    view! {
                        <Choice
                            legend="Who opens"
                            labels=vec!["Take turns", "You", "Computer"]
                            chosen=Signal::derive(move || {
                                OPENERS.iter().position(|&it| it == opener.get()).unwrap_or(0)
                            })
                            choose=move |index: usize| {
                                oware.apply(|cx| cx.choose_opener(OPENERS[index]))
                            }
                        />
                    }
                })}
            {match mode {
                Mode::TwoPlayers => {
                    view! {
                        <button class="button primary" on:click=move |_| play.run(None)>
                            <Icon name="people" />
                            "Start a new game"
                        </button>
                        <Diagram position="4-4-4-4-4-4-4-4-4-4-4-4-0-0-S" moves="Cd" />
                    }
                        .into_any()
                }
                _ => {
                    view! { <ol class="journey">{Rung::all().map(step).collect_view()}</ol> }
                        .into_any()
                }
            }}
        </div>
    }
}

fn introduction(mode: Mode, complete: bool) -> &'static str {
    match mode {
        Mode::Campaign if complete => {
            "The campaign is complete: you have beaten all twelve. Play anyone again for more stars."
        }
        Mode::Campaign => {
            "Each win unlocks the next. It earns one star, two without undo, three with no hint either."
        }
        Mode::Practice => "Play anyone, with all the hints you like. Your campaign stays as it is.",
        Mode::TwoPlayers => {
            "Share this device with a friend. South plays A to F and North plays a to f, and you \
             take turns to open."
        }
    }
}

#[component]
fn Step(mode: Mode, rung: Rung, play: Callback<Option<Rung>>) -> impl IntoView {
    let oware = use_oware();
    let campaign = mode == Mode::Campaign;
    let who = character(rung);
    let record = oware.select(move |app| app.ladder().record(rung));
    let reach = oware.select(|app| app.ladder().reach());
    let locked = move || campaign && rung > reach.get();
    let playing = oware.select(move |app| {
        app.match_in(mode)
            .is_some_and(|played| played.is_under_way() && played.rung() == Some(rung))
    });
    let choose = move |_| match (locked(), campaign && playing.get_untracked()) {
        (true, _) => {}
        (_, true) => navigate(&Route::Match(mode)),
        _ => play.run(Some(rung)),
    };
    let standing = move || match (record.get(), rung.below()) {
        (_, Some(below)) if locked() => format!("Beat {} to unlock", character(below).name),
        (Record { wins: 0, draws: 0, losses: 0, .. }, _) => "No games yet".into(),
        (Record { wins, draws, losses, .. }, _) => {
            format!("{wins} won · {draws} drawn · {losses} lost")
        }
    };
    view! {
        <li
            class:locked=locked
            class:beaten={move || campaign && record.get().wins > 0}
            class:next=move || campaign && rung == reach.get() && record.get().wins == 0
        >
            <button aria-disabled=move || locked().to_string() on:click=choose>
                <span class="stop">
                    <Emblem rung />
                    <span class="number">
                        {move || {
                            if locked() {
                                view! { <Icon name="lock" /> }.into_any()
                            } else {
                                rung.number().into_any()
                            }
                        }}
                    </span>
                </span>
                <span class="card">
                    <span class="name">
                        <b>{who.name}</b>
                        " "
                        {who.title.map(|title| view! { <span class="title">{title}</span> })}
                        {campaign
                            .then(|| {
                                view! {
                                    <Stars
                                        lit=Signal::derive(move || record.get().stars)
                                        meaning="earned"
                                    />
                                }
                            })}
                    </span>
                    {prose(who.manner)}
                    {strength(rung)}
                    {campaign.then(|| view! { <small class="record">{standing}</small> })}
                </span>
            </button>
        </li>
    }
}

/// The bar is the rung's Elo, as a share of the top rung's.
fn strength(rung: Rung) -> Option<impl IntoView> {
    let (own, top) = (Strength::of(rung)?, Strength::of(Rung::TOP)?);
    let rival = rung.below().map_or("greedy play", |below| character(below).name);
    let share = 6 + (94 * own.elo).checked_div(top.elo)?;
    Some(view! {
        <small class="strength" title=format!("Measured over {} games", own.games)>
            <span class="meter" style=("--share", format!("{share}%"))></span>
            {format!("Scores {}% against {rival}", own.percent)}
        </small>
    })
}
