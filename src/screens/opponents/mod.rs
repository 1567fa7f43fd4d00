//! Play: the game in hand, then the ways to start another.

mod journey;

use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{
    App, Match, Mode, Place, Route, Setup, say,
    words::{mode_name, opponents},
};
use oware_rules::Side;

use super::tile;
use crate::{
    components::{Button, choice, diagram, icon, live_prose, opponent_emblem, prose, tabs},
    context::{memo, use_oware},
};

const OPENERS: [Option<Side>; 3] = [None, Some(Side::South), Some(Side::North)];

pub fn screen(mode: Mode) -> impl IntoView {
    let oware = use_oware();
    let play = Callback::new(move |rung| {
        oware.offer_game(Setup {
            mode,
            rung,
            opener: oware.peek(App::practice_opener),
            start: None,
        });
    });
    let modes = ["mode.campaign", "mode.practice", "mode.two-players"];
    let modes = Mode::ALL.map(|mode| (modes[mode as usize], Route::Opponents(mode).hash()));
    let lead = move || match mode {
        Mode::Campaign if oware.app.read().ladder().record(Rung::TOP).wins > 0 => "play.complete",
        Mode::Campaign => "play.campaign",
        Mode::Practice => "play.practice",
        Mode::TwoPlayers => "play.two-players",
    };
    let opener = (mode == Mode::Practice).then(|| {
        let chosen =
            move || OPENERS.iter().position(|&it| it == oware.app.read().practice_opener());
        choice(
            "play.opener",
            &["play.take-turns", "seat.you", "play.computer"],
            memo(move || chosen().unwrap_or(0)),
            Callback::new(move |index: usize| oware.apply(|cx| cx.choose_opener(OPENERS[index]))),
        )
    });
    let ways = match mode {
        Mode::TwoPlayers => view! {
            <Button name="start-two-players" symbol="people" kind="primary" action=move || play.run(None) />
            {diagram("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "Cd")}
        }
        .into_any(),
        _ => journey::journey(mode, play).into_any(),
    };
    view! {
        <div class="page">
            <h1>{prose(&Place::Play.name())}</h1>
            <div class="tiles next-step" translate="yes">{move || in_hand(&oware.app.read())}</div>
            {tabs(Place::Play, &modes, mode as usize)}
            <p class="lead">{live_prose(move || say!(lead()))}</p>
            {opener}
            {ways}
        </div>
    }
}

/// The games under way, the latest first. With none, the campaign's board.
fn in_hand(app: &App) -> Vec<AnyView> {
    let last = app.settings().last_mode;
    let entry = |mode, rung, name, about| {
        tile(
            Route::Match(mode).hash(),
            Some(opponent_emblem(rung)),
            name,
            about,
            Some(icon("arrow")),
        )
    };
    let resume = |mode| {
        let played = app.match_in(mode).filter(|played| played.is_under_way())?;
        let name = match played.rung() {
            Some(rung) => say!("play.resume-with", name = opponents::name(rung)),
            None => say!("play.resume"),
        };
        let about = say!("play.progress", mode = mode_name(mode), n = played.game().plies());
        Some(entry(mode, played.rung(), name, about))
    };
    let modes = [last].into_iter().chain(Mode::ALL.into_iter().filter(|&mode| mode != last));
    let mut entries: Vec<AnyView> = modes.filter_map(resume).collect();
    let campaign = app.match_in(Mode::Campaign);
    if entries.is_empty() && campaign.is_none_or(|played| !played.game().is_over()) {
        let rung = campaign.and_then(Match::rung).unwrap_or(app.ladder().reach());
        let name = say!("play.begin-with", name = opponents::name(rung));
        entries.push(entry(Mode::Campaign, Some(rung), name, mode_name(Mode::Campaign)));
    }
    entries
}
