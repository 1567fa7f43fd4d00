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

/// A dot on a graph, placed in thousandths of its width and height. It cannot be part of the
/// stretched picture, where WebKit draws a round dot as a streak.
pub fn dot(x: usize, y: usize, class: &'static str) -> impl IntoView {
    let percent = |thousandths: usize| format!("{}.{}%", thousandths / 10, thousandths % 10);
    let radius = if class == "blunder" { "4.5" } else { "3" };
    view! { <circle class=class cx=percent(x) cy=percent(y) r=radius /> }
}
