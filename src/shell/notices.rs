//! What any screen may have to tell or ask the player.

use leptos::prelude::*;
use oware_play::{Notice, Route, StoreError, say};

use crate::{
    browser::host::Trouble,
    components::{Button, Dialog, link, live_prose, prose},
    context::Oware,
};

/// One message at a time, over the top of the page so that the board does not move.
pub fn troubles(oware: Oware) -> impl IntoView {
    let message = move |trouble: Trouble| {
        let text = match &trouble {
            Trouble::Engine => say!("trouble.engine"),
            Trouble::Language => say!("trouble.language"),
            Trouble::Eviction => say!("trouble.eviction"),
            Trouble::Saves(notice) => notice.text(),
        };
        let is_full = trouble == Trouble::Saves(Notice::Store(StoreError::Full));
        let (is_eviction, trouble) = (trouble == Trouble::Eviction, StoredValue::new(trouble));
        let dismiss = move || _ = trouble.try_get_value().map(|it| oware.host.dismiss(it));
        view! {
            <div class="trouble">
                <p>{prose(&text)}</p>
                <div class="actions" on:click=move |_| dismiss()>
                    {is_full.then(|| link("games", None, "", Route::Study))}
                    {is_eviction.then(|| link("keep-safe", None, "", Route::Backup))}
                    <Button name="ok" action=dismiss />
                </div>
            </div>
        }
    };
    view! { <div role="alert">{move || oware.host.troubles.read().first().cloned().map(message)}</div> }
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
        let is_rated = new.and_then(|it| app.match_at(it.mode)).is_some_and(|it| it.is_rated);
        say!(if is_rated { "match.give-up-loses" } else { "match.give-up-means" })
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
