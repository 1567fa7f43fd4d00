//! Thin wrappers over the browser's own services.

pub mod audio;
pub mod storage;
pub mod timer;
pub mod transfer;
pub mod worker;

use leptos::prelude::window;

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
