//! The two ways to play another person.

use leptos::prelude::*;
use oware_play::{App, Destination, Name, Seats, Venue, friends::Duel, say, words::finish};
use oware_rules::Side;

use super::clock;
use crate::{
    components::{Button, emblem, icon, link, live_prose, switch, t, text_field},
    context::{memo, use_oware},
    screens::tile,
};

pub fn choices(start: Callback<()>) -> impl IntoView {
    let oware = use_oware();
    let name = move |(key, side): (&str, Side)| {
        let rename = move |typed: String| oware.apply(|cx| cx.name_player(side, Name::new(&typed)));
        let name = oware.peek(App::names)[side as usize];
        text_field(key, name.into(), Name::LONGEST, Callback::new(rename))
    };
    let score = memo(move || {
        let app = oware.app.read();
        let score = Some(app.match_score()).filter(|&it| it != [0; 2])?;
        Some(say!("table.score", score = finish::score(score, Seats::between(app.names()))))
    });
    let theirs = move || tiles(&oware.app.read(), false);
    view! {
        <div class="columns people">
            <section class="chore">
                <h2>{t("friend.title")}</h2>
                <p class="lead">{t("friend.lead")}</p>
                {link("new-friend", Some("share"), "primary", Destination::NewFriend.hash())}
                <div class="tiles" translate="yes">{theirs}</div>
            </section>
            <section class="chore">
                <h2>{t("table.title")}</h2>
                <div class="pair">{[("table.south", Side::South), ("table.north", Side::North)].map(name)}</div>
                {clock::chooser(Venue::TwoPlayers)}
                {switch(
                    "table.across",
                    Signal::derive(move || oware.app.read().is_face_to_face()),
                    Callback::new(move |on| oware.apply(|cx| cx.sit_face_to_face(on))),
                )}
                <p hidden=move || score.read().is_none()>{live_prose(move || score.get().unwrap_or_default())}</p>
                <div class="actions">
                    <Button name="start-two-players" symbol="people" kind="primary" action=start />
                    <Button
                        name="reset-score"
                        hidden=move || score.read().is_none()
                        action=move || oware.apply(|cx| cx.reset_score())
                    />
                </div>
            </section>
        </div>
    }
}

/// The games by link that wait for the player, or else those that wait for a friend.
pub fn tiles(app: &App, for_you: bool) -> Vec<AnyView> {
    let entry = |duel: &Duel| {
        let art = Some(emblem("share", 1));
        tile(duel.hash(), art, duel.title(), duel.standing(), Some(icon("arrow")))
    };
    app.duels().iter().filter(|it| it.waits_for_you() == for_you).map(entry).collect()
}
