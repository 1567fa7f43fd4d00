//! Play: the games in hand, then the computer or a friend.

mod ata;
pub(super) mod clock;
mod journey;
mod people;
pub mod rules;

use leptos::prelude::*;
use oware_engine::{Opponent, Rung};
use oware_play::{Context, Mode, Route, Venue, board::opponents, game::Terms, route::Place, say};
use oware_rules::{Rules, Side};

use crate::{
    components::{choice, icon, live_prose, opponent_emblem, prose, switch, t, tabs},
    context::{Oware, memo, rename_soon, use_oware},
    screens::tile,
};

const OPENERS: [Option<Side>; 3] = [None, Some(Side::South), Some(Side::North)];

pub fn screen(venue: Venue) -> impl IntoView {
    let (oware, is_friend) =
        (use_oware(), matches!(venue, Venue::TwoPlayers | Venue::Link | Venue::Live));
    let sisters = [
        ("play.computer", Route::Opponents(Venue::Campaign)),
        ("play.friend", Route::Opponents(Venue::TwoPlayers)),
    ];
    view! {
        <div class="page">
            <h1>{prose(&Place::Play.name())}</h1>
            <div class="tiles next-step" translate="yes">{move || in_hand(&oware.app.read())}</div>
            {tabs(Place::Play, &sisters, is_friend.into())}
            {rules::chooser()}
            {if is_friend { people::choices().into_any() } else { computer(oware, venue).into_any() }}
        </div>
    }
}

/// One list of opponents serves the campaign and practice.
fn computer(oware: Oware, opened_at: Venue) -> impl IntoView {
    let is_practice = RwSignal::new(opened_at == Venue::Practice);
    let venue = memo(move || if is_practice.get() { Venue::Practice } else { Venue::Campaign });
    let practise = Callback::new(move |is_on| {
        is_practice.set(is_on);
        rename_soon(&Route::Opponents(venue.get_untracked()));
    });
    let mode = memo(move || venue.get().under(oware.terms().rules));
    let lead = move || match oware.app.read().campaign(mode.get().rules).tally(Rung::TOP).wins {
        0 => say!("play.campaign"),
        _ => say!("play.complete"),
    };
    let terms = move || {
        let opener = choice(
            "play.opener",
            &["play.take-turns", "seat.you", "play.computer"],
            memo(move || OPENERS.iter().position(|&it| it == oware.terms().opener).unwrap_or(0)),
            Callback::new(move |at: usize| {
                oware.apply(|cx| cx.store.change(|it: &mut Terms| it.opener = OPENERS[at]))
            }),
        );
        view! { <div class="terms">{opener} {clock::chooser(Venue::Practice)}</div> }
    };
    view! {
        <div class="tiles ways">
            <div class="only-abapa" hidden=move || mode.get().rules != Rules::Abapa && opened_at != Venue::Ata>{ata::tile(opened_at == Venue::Ata)}</div>
            {switch("play.practice", is_practice.into(), practise)}
        </div>
        {move || is_practice.get().then(|| untrack(terms))}
        <div hidden=move || is_practice.get()>
            <h2>{t("venue.campaign")}</h2>
            <p class="lead">{live_prose(lead)}</p>
        </div>
        {journey::journey(mode)}
    }
}

/// Games by link that wait, then those under way, the latest first. With none, the campaign's board.
fn in_hand(cx: &Context) -> Vec<AnyView> {
    let terms = cx.store.get::<Terms>();
    let entry = |mode: Mode, opponent, name, about| {
        tile(mode.route(), Some(opponent_emblem(opponent)), name, about, Some(icon("arrow")))
    };
    let resume = |mode: Mode| {
        let played = cx.match_at(mode).filter(|played| played.is_under_way())?;
        let opponent = played.players.opponent();
        let name = opponent.map_or_else(
            || say!("play.resume"),
            |it| say!("play.resume-with", name = opponents::name(it)),
        );
        Some(entry(
            mode,
            opponent,
            name,
            say!("play.progress", mode = mode.name(), n = played.game().plies()),
        ))
    };
    let mut modes = Vec::from_iter(Mode::boards());
    modes.sort_by_key(|&it| it != terms.last.under(terms.rules));
    let mut entries = people::tiles(cx, true);
    entries.extend(modes.into_iter().filter_map(resume));
    let mode = Venue::Campaign.under(terms.rules);
    let campaign = cx.match_at(mode);
    if entries.is_empty() && campaign.as_ref().is_none_or(|played| !played.is_over()) {
        let next = Opponent::Rung(
            campaign.and_then(|it| it.rung()).unwrap_or(cx.campaign(mode.rules).reach()),
        );
        let name = say!("play.begin-with", name = opponents::name(next));
        entries.push(entry(mode, Some(next), name, mode.name()));
    }
    entries
}
