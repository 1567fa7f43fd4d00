//! One screen for each route.

mod analysis;
mod backup;
mod games;
mod help;
mod learn;
mod opponents;
mod play;
mod puzzle;
mod review;

use leptos::prelude::*;
use oware_play::{
    Route,
    import::{self, Imported, Overrun},
};
use oware_rules::record::RecordError;
pub use play::PlayScreen;

use crate::{Screens, browser::offline, words::sentence};

pub const ALL: Screens = Screens { read: Route::read, draw, keep_for_offline: offline::keep };

fn draw(route: Route, hash: &str) -> AnyView {
    let hash = hash.to_string();
    match route {
        Route::Match(mode) => view! { <PlayScreen mode /> }.into_any(),
        Route::Opponents(mode) => view! { <opponents::OpponentsScreen mode /> }.into_any(),
        Route::Puzzle(desk) => view! { <puzzle::PuzzleScreen desk /> }.into_any(),
        Route::Help(page) => view! { <help::HelpScreen page /> }.into_any(),
        Route::Learn => view! { <learn::LearnScreen /> }.into_any(),
        Route::Lesson(lesson) => view! { <learn::LessonScreen lesson /> }.into_any(),
        Route::Games => view! { <games::GamesScreen /> }.into_any(),
        Route::Backup => view! { <backup::BackupScreen /> }.into_any(),
        Route::Review(game) => view! { <review::ReviewScreen game hash /> }.into_any(),
        Route::Analysis(game, ply) => {
            view! { <analysis::AnalysisScreen game ply hash /> }.into_any()
        }
        Route::Broken(error) => broken_link(&error, &hash),
        Route::Missing => {
            dead_end("There is no such page", "The address may have been cut short.".into(), None)
        }
    }
}

fn broken_link(error: &RecordError, hash: &str) -> AnyView {
    let to_the_end = match import::read_text(hash, Overrun::LeaveOut) {
        Ok(Imported::Link(route)) => Some(route.hash()),
        _ => None,
    };
    dead_end("This link is broken", sentence(error), to_the_end)
}

fn dead_end(title: &'static str, why: String, to_the_end: Option<String>) -> AnyView {
    view! {
        <div class="page" translate="yes">
            <h1>{title}</h1>
            <p class="problem">{why}</p>
            <p>"Your games are as you left them."</p>
            {to_the_end
                .map(|href| {
                    view! {
                        <a class="button" href=href>
                            "Open it up to the end"
                        </a>
                    }
                })}
            <a class="button primary" href="#/">
                "Back to your game"
            </a>
        </div>
    }
    .into_any()
}
