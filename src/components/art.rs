//! Pictures from `assets/symbols.svg`.

use leptos::prelude::*;
use oware_engine::Opponent;
use oware_play::say;

const OPPONENTS: [&str; 12] = [
    "sprout",
    "butterfly",
    "calabash",
    "fish",
    "bow",
    "bird",
    "drum",
    "tortoise",
    "comb",
    "whale",
    "sun",
    "spider",
];

pub fn icon(name: &str) -> AnyView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("#{name}") />
        </svg>
    }
    .into_any()
}

/// A symbol on one of four cloths.
pub fn emblem(symbol: &str, cloth: usize) -> AnyView {
    view! { <span class="emblem" data-cloth=(cloth % 4).to_string()>{icon(symbol)}</span> }
        .into_any()
}

/// With no opponent, it is for two people.
pub fn opponent_emblem(opponent: Option<Opponent>) -> AnyView {
    match opponent {
        Some(Opponent::Rung(rung)) => {
            emblem(OPPONENTS[usize::from(rung.number()) - 1], rung.number().into())
        }
        Some(Opponent::Ata(_)) => emblem("twins", 2),
        _ => emblem("people", 3),
    }
}

/// `meaning` is the key of the words that a screen reader hears.
pub fn stars(lit: u8, meaning: &str) -> AnyView {
    let label = say!(meaning, n = lit);
    let star = |index| view! { <span class:lit={lit > index}>{icon("star")}</span> };
    view! {
        <span class="stars" role="img" aria-label=label.clone() title=label>
            {(0..3).map(star).collect_view()}
        </span>
    }
    .into_any()
}

/// The markup of a dot on a graph, placed in thousandths of its width and height. It cannot be
/// part of the stretched picture, where WebKit draws a round dot as a streak.
pub fn dot(x: usize, y: usize, class: &str) -> String {
    let radius = if ["blunder", "find"].contains(&class) { "4.5" } else { "3" };
    let [x, y] = [x, y].map(|thousandths| thousandths as f32 / 10.0);
    format!(r#"<circle class="{class}" cx="{x}%" cy="{y}%" r="{radius}"/>"#)
}
