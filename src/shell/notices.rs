//! What any screen may have to tell or ask the player.

use leptos::prelude::*;
use oware_play::{Match, Notice, Place, Route, StoreError, say, words};

use crate::{
    browser::host::Trouble,
    components::{Button, Dialog, link, live_prose, prose},
    context::Oware,
};

/// One message at a time, over the top of the page so that the board does not move.
pub fn troubles(oware: Oware) -> impl IntoView {
    let message = move |trouble: Trouble| {
        let text = match trouble {
            Trouble::Engine => say!("trouble.engine"),
            Trouble::Language => say!("trouble.language"),
            Trouble::Eviction => say!("trouble.eviction"),
            Trouble::Saves(notice) => words::troubles::notice(notice),
        };
        let is_full = trouble == Trouble::Saves(Notice::Store(StoreError::Full));
        let dismiss = move || oware.host.dismiss(trouble);
        view! {
            <div class="trouble">
                <p>{prose(&text)}</p>
                <div class="actions" on:click=move |_| dismiss()>
                    {is_full.then(|| link("games", None, "", Place::Study.hash().into()))}
                    {(trouble == Trouble::Eviction).then(|| link("keep-safe", None, "", Route::Backup.hash()))}
                    <Button name="ok" action=dismiss />
                </div>
            </div>
        }
    };
    view! { <div role="alert">{move || oware.host.troubles.read().first().copied().map(message)}</div> }
}

pub fn give_up(oware: Oware) -> impl IntoView {
    let keep = move || oware.unconfirmed.set(None);
    let give_up = move || {
        if let Some(new) = oware.unconfirmed.get_untracked() {
            keep();
            oware.start_game(new);
        }
    };
    let cost = move || {
        let (app, new) = (oware.app.read(), oware.unconfirmed.get());
        let loses = new.and_then(|it| app.match_at(it.venue())).is_some_and(Match::is_at_stake);
        say!(if loses { "match.give-up-loses" } else { "match.give-up-means" })
    };
    view! {
        <Dialog title="match.give-up" open=move || oware.unconfirmed.read().is_some() close=keep>
            <p>{live_prose(cost)}</p>
            <div class="actions">
                <Button name="give-up" action=give_up />
                <Button name="keep" kind="primary" action=keep />
            </div>
        </Dialog>
    }
}
