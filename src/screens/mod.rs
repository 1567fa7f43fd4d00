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
use oware_play::Route;
pub use play::PlayScreen;

use crate::words::sentence;

pub fn screen(route: Route) -> AnyView {
    match route {
        Route::Match(mode) => view! { <PlayScreen mode /> }.into_any(),
        Route::Opponents(mode) => view! { <opponents::OpponentsScreen mode /> }.into_any(),
        Route::Puzzle(desk) => view! { <puzzle::PuzzleScreen desk /> }.into_any(),
        Route::Help(page) => view! { <help::HelpScreen page /> }.into_any(),
        Route::Learn => view! { <learn::LearnScreen /> }.into_any(),
        Route::Lesson(lesson) => view! { <learn::LessonScreen lesson /> }.into_any(),
        Route::Games => view! { <games::GamesScreen /> }.into_any(),
        Route::Backup => view! { <backup::BackupScreen /> }.into_any(),
        Route::Review(game) => view! { <review::ReviewScreen game /> }.into_any(),
        Route::Analysis(..) => view! { <analysis::AnalysisScreen /> }.into_any(),
        Route::Broken(error) => dead_end("This link is broken", sentence(&error)),
        Route::Missing => {
            dead_end("There is no such page", "The address may have been cut short.".into())
        }
    }
}

fn no_hints_left() -> AnyView {
    let why = "This is the position in your campaign game, where analysis counts as a hint.";
    dead_end("You have no hints left", why.into())
}

fn dead_end(title: &'static str, why: String) -> AnyView {
    view! {
        <div class="page">
            <h1>{title}</h1>
            <p class="problem">{why}</p>
            <p>"Your games are as you left them."</p>
            <a class="button primary" href="#/">
                "Back to your game"
            </a>
        </div>
    }
    .into_any()
}
