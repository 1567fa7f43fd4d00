use leptos::prelude::*;
use oware_play::{Notice, Route, StoreError};

use super::prose;
use crate::{
    context::{Trouble, use_oware},
    words::troubles::describe,
};

/// One message at a time, over the top of the page so that the board does not move.
#[component]
pub fn Troubles() -> impl IntoView {
    let troubles = use_oware().troubles();
    let first = Memo::new(move |_| troubles.read().first().copied());
    let message = move |trouble| {
        let dismiss = move |_| troubles.write().retain(|&other| other != trouble);
        view! {
            <div class="trouble">
                <p>{prose(&describe(trouble))}</p>
                {(trouble == Trouble::Saves(Notice::Store(StoreError::Full)))
                    .then(|| {
                        view! {
                            <a class="button" href=Route::Games.hash() on:click=dismiss>
                                "Games"
                            </a>
                        }
                    })}
                <button class="button" on:click=dismiss>
                    "OK"
                </button>
            </div>
        }
    };
    view! { <div role="alert">{move || first.get().map(message)}</div> }
}
