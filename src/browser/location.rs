//! The address in the browser's bar. Its history lists every one that is written, so a step through
//! a game waits until the player pauses.

use std::{cell::RefCell, time::Duration};

use leptos::prelude::*;
use oware_play::Route;
use wasm_bindgen::JsValue;

const PAUSE: Duration = Duration::from_millis(700);

/// An address that waits to take the place of another.
struct Waiting {
    from: String,
    to: String,
    timer: Option<TimeoutHandle>,
}

thread_local!(static WAITING: RefCell<Option<Waiting>> = const { RefCell::new(None) });

/// Going to the address that is showing draws its screen afresh.
pub fn go_to(route: &Route) {
    rename_now();
    let hash = &route.to_string();
    if here() == *hash {
        _ = web_sys::Event::new("hashchange").map(|event| window().dispatch_event(&event));
    }
    _ = window().location().set_hash(hash);
}

/// Goes to an address in place of this one, so that Back does not return here.
pub fn replace(route: &Route) {
    rename_soon(route);
    go_to(route);
}

/// Changes the address without leaving the screen, or adding a step for Back.
pub fn rename_soon(route: &Route) {
    let from = here();
    let timer = route
        .is_step_from(&Route::parse(&from))
        .then(|| set_timeout_with_handle(rename_now, PAUSE).ok())
        .flatten();
    let overtaken = WAITING.replace(Some(Waiting { from, to: route.to_string(), timer }));
    overtaken.and_then(|it| it.timer).inspect(|timer| timer.clear());
    if timer.is_none() {
        rename_now();
    }
}

/// Writes any address that is waiting, unless its screen has been left.
pub fn rename_now() {
    let Some(Waiting { from, to, timer }) = WAITING.take() else { return };
    timer.inspect(|timer| timer.clear());
    if from == here() && from != to {
        _ = window().history().map(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&to)));
    }
}

pub fn here() -> String {
    window().location().hash().unwrap_or_default()
}
