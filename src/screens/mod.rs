//! One screen for each route.

mod opponents;
mod play;

use leptos::prelude::*;
use oware_play::Route;

pub fn screen(route: Route) -> AnyView {
    match route {
        Route::Match(mode) => view! { <play::PlayScreen mode /> }.into_any(),
        Route::Opponents(mode) => view! { <opponents::OpponentsScreen mode /> }.into_any(),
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
