//! The three ways to play another person.

use leptos::prelude::*;
use oware_play::{
    Context, Route, Venue,
    board::Name,
    game::{LinkGames, NewGame, Scores, Terms, matches::Match},
    say,
};
use oware_rules::Side;

use super::clock;
use crate::{
    browser::relays,
    components::{Button, emblem, icon, link, live_prose, switch, t, text_field},
    context::{memo, use_oware},
    screens::tile,
};

pub fn choices() -> impl IntoView {
    let oware = use_oware();
    let rules = memo(move || oware.terms().rules);
    let start = move || {
        clock::offer_game(oware, NewGame::at(Venue::TwoPlayers.under(rules.get_untracked())))
    };
    let name = move |(key, side): (&str, Side)| {
        let rename =
            move |typed: String| oware.apply(|cx| Terms::name_player(side, Name::new(&typed), cx));
        let name = untrack(|| oware.terms()).names[side as usize];
        text_field(key, name.into(), Name::LONGEST, Callback::new(rename))
    };
    let score = memo(move || {
        let score =
            Some(Scores::current(rules.get(), &oware.app.read())).filter(|&it| it != [0; 2])?;
        Some(say!("table.score", score = Scores::text(score, oware.terms().players())))
    });
    let can_go_live = !relays::addresses().is_empty();
    let theirs = move || tiles(&oware.app.read(), false);
    view! {
        <div class="columns people">
            <section class="chore">
                {can_go_live.then(|| view! {
                    <h2>{t("live.title")}</h2>
                    <p class="lead">{t("live.lead")}</p>
                    {move || link("new-live", Some("people"), "primary", Route::Game(Venue::Live, rules.get()))}
                })}
                <h2>{t("friend.title")}</h2>
                <p class="lead">{t("friend.lead")}</p>
                {move || link("new-friend", Some("share"), if can_go_live { "" } else { "primary" }, Route::Game(Venue::Link, rules.get()))}
                <div class="tiles" translate="yes">{theirs}</div>
            </section>
            <section class="chore">
                <h2>{t("table.title")}</h2>
                <div class="pair">{[("table.south", Side::South), ("table.north", Side::North)].map(name)}</div>
                {clock::chooser(Venue::TwoPlayers)}
                {switch(
                    "table.across",
                    Signal::derive(move || oware.terms().is_face_to_face),
                    Callback::new(move |on| oware.apply(|cx| cx.store.change(|it: &mut Terms| it.is_face_to_face = on))),
                )}
                <p hidden=move || score.read().is_none()>{live_prose(move || score.get().unwrap_or_default())}</p>
                <div class="actions">
                    <Button name="start-two-players" symbol="people" kind="primary" action=start />
                    <Button
                        name="reset-score"
                        hidden=move || score.read().is_none()
                        action=move || oware.apply(|cx| Scores::reset(rules.get_untracked(), cx))
                    />
                </div>
            </section>
        </div>
    }
}

/// The games with friends elsewhere that wait for the player, or else those that wait for the friend.
pub fn tiles(cx: &Context, for_you: bool) -> Vec<AnyView> {
    let games = cx.store.get::<LinkGames>();
    let entry = |played: &Match| {
        let route =
            if relays::addresses().is_empty() { played.route() } else { games.route(played) };
        let art =
            if matches!(route, Route::Live(_)) { emblem("people", 3) } else { emblem("share", 1) };
        tile(route, Some(art), played.title(), played.standing(), Some(icon("arrow")))
    };
    games.open().filter(|it| it.waits_for_you() == for_you).map(entry).collect()
}
