//! A game's review: the coach's view, or the engine's.

mod coach;
mod engine;
mod graph;
mod moments;
mod summary;

use leptos::prelude::*;
use oware_play::activities::Reviewing;
use oware_rules::Game;

use crate::context::use_oware;

pub fn screen(game: &Game, hash: &str) -> Option<AnyView> {
    let subject = super::games::subject(use_oware(), game, hash);
    if Reviewing::is_engine_address(hash) {
        engine::screen(subject)
    } else {
        coach::screen(subject, hash)
    }
}
