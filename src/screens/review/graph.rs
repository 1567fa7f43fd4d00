use leptos::prelude::*;
use oware_play::study::{Label, Review};
use oware_rules::Side;

use crate::{
    components::dot,
    words::{Names, study as say},
};

/// South's winning chance through the game. A real slider lies over it, so that it can be tapped,
/// dragged, or moved with the keyboard.
#[component]
pub fn Graph(
    review: Memo<Review>,
    cursor: Memo<usize>,
    labels: Memo<Vec<Option<Label>>>,
    names: Names,
    seek: Callback<usize>,
) -> impl IntoView {
    let plies = review.read_untracked().game().plies().max(1);
    let chances = Memo::new(move |_| review.read().graph());
    let line = move || -> String {
        let point = |(x, chance): (usize, &u32)| {
            format!("{}{x} {}", if x == 0 { 'M' } else { 'L' }, 1000 - chance)
        };
        chances.read().iter().enumerate().map(point).collect()
    };
    let area = move || Some(line()).filter(|line| !line.is_empty()).map(|line| line + "V1000H0z");
    let dots = move || {
        let (labels, chances) = (labels.read(), chances.read());
        let marked = labels.iter().zip(chances.iter().enumerate().skip(1));
        let mark = |(label, (x, &chance)): (&Option<Label>, (usize, &u32))| {
            Some(dot(1000 * x / plies, 1000 - chance as usize, say::label((*label)?).2))
        };
        marked.filter_map(mark).collect_view()
    };
    let reading = move || match review.read().chance() {
        Some(chance) => {
            format!("{} winning chance: {}", names.whose(Side::South), say::percent(chance))
        }
        None => "Winning chance".into(),
    };
    let progress = move || {
        let review = review.read();
        (!review.is_complete()).then(|| format!("{} of {plies} moves judged", review.progress()))
    };
    view! {
        <div class="graph">
            <svg viewBox=format!("0 0 {plies} 1000") preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d=area />
                <path class="half" d=format!("M0 500h{plies}") />
                <path class="line" d=line />
                <path class="cursor" d=move || format!("M{} 0v1000", cursor.get()) />
            </svg>
            <svg class="dots" aria-hidden="true">
                {dots}
            </svg>
            <input
                type="range"
                max=plies
                prop:value=move || cursor.get().to_string()
                aria-label="Move"
                aria-valuetext=move || format!("Move {}. {}", cursor.get().div_ceil(2), reading())
                on:input=move |event| seek.run(event_target_value(&event).parse().unwrap_or(0))
            />
            <small>
                <span>{reading}</span>
                <span class="progress-note">{progress}</span>
            </small>
        </div>
    }
}
