//! Thin wrappers over the browser's own services.

pub mod announcer;
pub mod audio;
pub mod storage;
pub mod timer;
pub mod transfer;
pub mod worker;

use leptos::prelude::window;

/// Starts the service worker. Plain HTTP allows none, and the game plays on without.
pub fn keep_for_offline() {
    let workers = window().navigator().service_worker();
    if workers.is_truthy() {
        let registration = wasm_bindgen_futures::JsFuture::from(workers.register("sw.js"));
        leptos::task::spawn_local(async { _ = registration.await });
    }
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
