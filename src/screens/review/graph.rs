use leptos::prelude::*;
use oware_play::{board::Players, say, words::percent};
use oware_rules::Side;

use crate::{components::dot, context::memo};

/// A chance for each ply so far, in tenths of a point, and the plies to mark, with their classes.
pub type Plot = (Vec<u32>, Vec<(usize, &'static str)>);

pub fn reading(chance: Option<u32>, players: Players, side: Side) -> String {
    let known = |chance| say!("review.chance", who = players.who(side), chance = percent(chance));
    chance.map_or_else(|| say!("review.no-chance"), known)
}

/// One side's winning chance through the game. A real slider lies over it, so that it can be
/// tapped, dragged, or moved with the keyboard.
pub fn graph(
    plies: usize,
    plot: Signal<Plot>,
    [reading, aside]: [Signal<String>; 2],
    cursor: Memo<usize>,
    seek: Callback<usize>,
) -> AnyView {
    let plies = plies.max(1);
    let line = memo(move || -> String {
        let point = |(x, chance): (usize, &u32)| {
            format!("{}{x} {}", if x == 0 { 'M' } else { 'L' }, 1000 - chance)
        };
        plot.get().0.iter().enumerate().map(point).collect()
    });
    let area =
        move || Some(line.get()).filter(|line| !line.is_empty()).map(|line| line + "V1000H0z");
    let dots = move || -> String {
        let (chances, marks) = plot.get();
        let draw = |(at, class)| {
            Some(dot(1000 * at / plies, 1000 - *chances.get::<usize>(at)? as usize, class))
        };
        marks.into_iter().filter_map(draw).collect()
    };
    view! {
        <div class="graph">
            <svg viewBox=format!("0 0 {plies} 1000") preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d=area />
                <path class="half" d=format!("M0 500h{plies}") />
                <path class="line" d=move || line.get() />
                <path class="cursor" d=move || format!("M{} 0v1000", cursor.get()) />
            </svg>
            <svg class="dots" aria-hidden="true" inner_html=dots></svg>
            <input
                type="range"
                max=plies.to_string()
                data-action="seek"
                prop:value=move || cursor.get().to_string()
                aria-label=say!("review.slider")
                aria-valuetext=move || say!("review.slider-at", n = cursor.get().div_ceil(2), reading = reading.get())
                on:input=move |event| seek.run(event_target_value(&event).parse().unwrap_or(0))
            />
            <small>
                <span>{move || reading.get()}</span>
                <span>{move || aside.get()}</span>
            </small>
        </div>
    }
    .into_any()
}
