//! Pictures from `assets/symbols.svg`.

use leptos::prelude::*;
use oware_engine::Rung;

use crate::words::{count, opponents::character};

#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("#{name}") />
        </svg>
    }
}

#[component]
pub fn Emblem(rung: Rung) -> impl IntoView {
    view! {
        <span class="emblem" data-cloth=rung.number() % 4>
            <Icon name=character(rung).emblem />
        </span>
    }
}

#[component]
pub fn Stars(
    #[prop(into)] lit: Signal<u8>,
    /// What the stars are, for a screen reader: "earned", say.
    meaning: &'static str,
) -> impl IntoView {
    let label = move || format!("{} {meaning}", count(lit.get(), "star"));
    let star = move |index| {
        view! {
            <span class:lit={move || lit.get() > index}>
                <Icon name="star" />
            </span>
        }
    };
    view! {
        <span class="stars" role="img" aria-label=label title=label>
            {(0..3).map(star).collect_view()}
        </span>
    }
}
