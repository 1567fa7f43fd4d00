//! Play: the game in hand, then the ways to start another.

mod clock;
pub mod equal;
mod journey;
mod people;

use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{
    App, Destination, Match, Mode, Place, Route, Seat, Setup, Venue, activities::Overview, say,
    words::opponents,
};
use oware_rules::Side;

use super::tile;
use crate::{
    components::{choice, icon, live_prose, opponent_emblem, prose, tabs},
    context::{memo, use_oware},
};

const OPENERS: [Option<Side>; 3] = [None, Some(Side::South), Some(Side::North)];
const TABS: [Venue; 4] = [Venue::Campaign, Venue::Equal, Venue::Practice, Venue::TwoPlayers];

pub fn screen(venue: Venue) -> impl IntoView {
    let (oware, mode) = (use_oware(), venue.mode());
    oware.open(Overview);
    let play = Callback::new(move |rung| {
        let opener = oware.peek(App::practice_opener);
        clock::offer_game(oware, Setup { mode, rung, opener, start: None });
    });
    let lead = move || match venue {
        Venue::Campaign if oware.app.read().ladder().record(Rung::TOP).wins > 0 => "play.complete",
        Venue::Campaign => "play.campaign",
        Venue::Equal => "play.equal",
        Venue::Practice => "play.practice",
        _ => "play.two-players",
    };
    let sisters = TABS.map(|it| match it {
        Venue::Equal => (it.key(), Destination::Equal.hash()),
        _ => (it.key(), Route::Opponents(it.mode()).hash()),
    });
    let opener = (venue == Venue::Practice).then(|| {
        let chosen =
            move || OPENERS.iter().position(|&it| it == oware.app.read().practice_opener());
        choice(
            "play.opener",
            &["play.take-turns", "seat.you", "play.computer"],
            memo(move || chosen().unwrap_or(0)),
            Callback::new(move |index: usize| oware.apply(|cx| cx.choose_opener(OPENERS[index]))),
        )
    });
    let has_clock = matches!(venue, Venue::Equal | Venue::Practice);
    let ways = match venue {
        Venue::Equal => equal::choices().into_any(),
        Venue::TwoPlayers => people::choices(Callback::new(move |()| play.run(None))).into_any(),
        _ => journey::journey(mode, play).into_any(),
    };
    view! {
        <div class="page">
            <h1>{prose(&Place::Play.name())}</h1>
            <div class="tiles next-step" translate="yes">{move || in_hand(&oware.app.read())}</div>
            {tabs(Place::Play, &sisters, TABS.iter().position(|&it| it == venue).unwrap_or(0))}
            <p class="lead">{live_prose(move || say!(lead()))}</p>
            <div class="terms">{opener} {has_clock.then(|| clock::chooser(venue))}</div>
            {ways}
        </div>
    }
}

/// Games by link that wait, then those under way, the latest first. With none, the campaign's board.
fn in_hand(app: &App) -> Vec<AnyView> {
    let last = app.last_venue();
    let entry = |venue: Venue, seat, name, about| {
        tile(venue.hash().into(), Some(opponent_emblem(seat)), name, about, Some(icon("arrow")))
    };
    let resume = |venue| {
        let played = app.match_at(venue).filter(|played| played.is_under_way())?;
        let name = match played.computer() {
            Some(side) => say!("play.resume-with", name = played.seats().name(side)),
            None => say!("play.resume"),
        };
        let about = say!("play.progress", mode = venue.name(), n = played.game().plies());
        Some(entry(venue, played.seats().0.north, name, about))
    };
    let venues = [last].into_iter().chain(Venue::ALL.into_iter().filter(|&venue| venue != last));
    let mut entries: Vec<AnyView> = venues.filter_map(resume).collect();
    entries.splice(..0, people::tiles(app, true));
    let campaign = app.match_in(Mode::Campaign);
    if entries.is_empty() && campaign.is_none_or(|played| !played.is_over()) {
        let rung = campaign.and_then(Match::rung).unwrap_or(app.ladder().reach());
        let name = say!("play.begin-with", name = opponents::name(rung));
        entries.push(entry(Venue::Campaign, Seat::Opponent(rung), name, Venue::Campaign.name()));
    }
    entries
}
