//! Takes up a newer build between games, or at once if this one's files have gone from the host.

use leptos::{ev, prelude::*, task::spawn_local};
use oware_play::{App, Route};
use wasm_bindgen::prelude::*;

use crate::{
    browser::host::Trouble,
    context::{Oware, watch},
};

#[wasm_bindgen]
extern "C" {
    /// From `site/start.js`.
    #[wasm_bindgen(js_name = owareIsOutdated)]
    async fn is_outdated() -> JsValue;
}

/// `lacks_screens` fires when the second part of the page fails to download.
pub fn follow(oware: Oware, route: RwSignal<Route>, lacks_screens: Trigger) {
    let is_due = StoredValue::new(false);
    let reload = move || {
        if is_due.get_value() && oware.peek(App::can_be_reloaded) {
            _ = window().location().reload();
        }
    };
    let is_between_games = move |app: &App| {
        let mode = route.read_untracked().mode();
        mode.is_some_and(|it| !app.match_at(it).is_some_and(|it| it.is_under_way()))
    };
    let look = move |is_urgent: bool| {
        spawn_local(async move {
            is_due.set_value(is_outdated().await.is_truthy());
            if is_urgent || oware.peek(is_between_games) {
                reload();
            }
        });
    };
    window_event_listener_untyped("visibilitychange", move |_| {
        if !document().hidden() {
            look(false);
        }
    });
    window_event_listener(ev::hashchange, move |_| reload());
    let mut is_first = true;
    watch(move || {
        lacks_screens.track();
        if !std::mem::take(&mut is_first) {
            look(true);
        }
    });
    watch(move || {
        if oware.stand_in.read().is_some() || oware.host.troubles.read().contains(&Trouble::Engine)
        {
            look(true);
        }
    });
}
