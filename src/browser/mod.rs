//! Thin wrappers over the browser's own services.

pub mod announcer;
pub mod audio;
pub mod canvas;
pub mod device;
pub mod host;
pub mod language;
pub mod location;
pub mod observer;
pub mod offline;
pub mod relays;
pub mod scroll;
pub mod storage;
#[cfg(test)]
mod tests;
pub mod timer;
pub mod transfer;
pub mod wake_lock;
pub mod worker;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// From `site/start.js`.
    #[wasm_bindgen(js_name = owareImport)]
    fn import(name: &str) -> js_sys::Promise;
}

/// One of the site's scripts that are loaded late. `None` if it did not arrive.
pub async fn load<T: JsCast>(name: &str) -> Option<T> {
    wasm_bindgen_futures::JsFuture::from(import(name)).await.ok().map(JsCast::unchecked_into)
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}
