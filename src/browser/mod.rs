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
pub mod scroll;
pub mod storage;
#[cfg(test)]
mod tests;
pub mod timer;
pub mod transfer;
pub mod wake_lock;
pub mod worker;

use leptos::prelude::window;

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}
