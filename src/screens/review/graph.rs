use leptos::prelude::*;
use oware_play::{Seats, activities::Reviewing, say, words::study::percent};
use oware_rules::Side;

use super::Reader;
use crate::{components::dot, context::memo, frame::label_look};

/// South's winning chance through the game. A real slider lies over it, so that it can be tapped,
/// dragged, or moved with the keyboard.
pub fn graph(reader: Reader, plies: usize, seats: Seats) -> impl IntoView {
    let (cursor, plies) = (reader.cursor, plies.max(1));
    let line = memo(move || -> String {
        let point = |(x, chance): (usize, u32)| {
            format!("{}{x} {}", if x == 0 { 'M' } else { 'L' }, 1000 - chance)
        };
        reader.whole(|it| it.review().graph()).into_iter().enumerate().map(point).collect()
    });
    let area =
        move || Some(line.get()).filter(|line| !line.is_empty()).map(|line| line + "V1000H0z");
    let dots = move |it: &Reviewing| -> String {
        let chances = it.review().graph();
        let marked = it.review().judgements().filter_map(|(at, move_)| Some((at, move_.label()?)));
        let draw = |(at, label)| {
            Some(dot(1000 * at / plies, 1000 - *chances.get(at)? as usize, label_look(label).1))
        };
        marked.filter_map(draw).collect()
    };
    let reading = move || match reader.here(|it| it.review().chance()) {
        Some(chance) => {
            say!("review.chance", who = seats.who(Side::South), chance = percent(chance))
        }
        None => say!("review.no-chance"),
    };
    let progress = move || match reader.whole(|it| it.review().progress()) {
        judged if judged < plies => say!("review.progress", judged = judged, n = plies),
        _ => String::new(),
    };
    view! {
        <div class="graph">
            <svg viewBox=format!("0 0 {plies} 1000") preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d=area />
                <path class="half" d=format!("M0 500h{plies}") />
                <path class="line" d=move || line.get() />
                <path class="cursor" d=move || format!("M{} 0v1000", cursor.get()) />
            </svg>
            <svg class="dots" aria-hidden="true" inner_html=move || reader.whole(dots)></svg>
            <input
                type="range"
                max=plies.to_string()
                data-action="seek"
                prop:value=move || cursor.get().to_string()
                aria-label=say!("review.slider")
                aria-valuetext=move || say!("review.slider-at", n = cursor.get().div_ceil(2), reading = reading())
                on:input=move |event| reader.seek.run(event_target_value(&event).parse().unwrap_or(0))
            />
            <small>
                <span>{reading}</span>
                <span>{progress}</span>
            </small>
        </div>
    }
}
