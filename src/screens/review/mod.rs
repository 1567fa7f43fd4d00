//! A game's review: the coach's view, or the engine's.

mod coach;
mod engine;
mod graph;
mod moments;
mod summary;

use leptos::prelude::*;
use oware_play::{analysis::Subject, route::Query};

pub fn screen(subject: Subject, query: &Query) -> Option<AnyView> {
    if query.is_engines_view { engine::screen(subject) } else { coach::screen(subject, query) }
}
