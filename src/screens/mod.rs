//! One screen for each route.

mod help;
mod opponents;
mod play;
mod puzzle;

use leptos::prelude::*;
use oware_play::Route;

pub fn screen(route: Route) -> AnyView {
    match route {
        Route::Match(mode) => view! { <play::PlayScreen mode /> }.into_any(),
        Route::Opponents(mode) => view! { <opponents::OpponentsScreen mode /> }.into_any(),
        Route::Puzzle(desk) => view! { <puzzle::PuzzleScreen desk /> }.into_any(),
        Route::Help(page) => view! { <help::HelpScreen page /> }.into_any(),
        Route::Missing => view! {
            <div class="page">
                <h1>"There is no such page"</h1>
                <p>"The address may have been cut short. Your games are as you left them."</p>
                <a class="button primary" href="#/">"Back to your game"</a>
            </div>
        }
        .into_any(),
    }
}
