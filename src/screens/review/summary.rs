use leptos::prelude::*;
use oware_play::study::{Label, Review};
use oware_rules::Side;

use crate::words::{Names, study as say};

/// Each side's accuracy and mistakes, and the turning point.
#[component]
pub fn Summary(review: Memo<Review>, names: Names, seek: Callback<usize>) -> impl IntoView {
    let accuracy = move |side| {
        let text =
            move || review.read().accuracy(side).map_or("–".into(), |value| format!("{value}%"));
        view! { <td>{text}</td> }
    };
    let row = move |(label, heading): (Label, &'static str)| {
        let cell = move |side| {
            let count = move || {
                review
                    .read()
                    .judgements()
                    .filter(|(_, m)| m.label() == Some(label) && m.played.side() == side)
                    .count()
            };
            view! { <td>{count}</td> }
        };
        let (_, mark, class) = say::label(label);
        view! {
            <tr>
                <th scope="row">
                    <span class=class>{mark}</span>
                    {heading}
                </th>
                {Side::BOTH.map(cell)}
            </tr>
        }
    };
    let turning_point = Memo::new(move |_| review.read().turning_point());
    let jump = move |number: usize| {
        view! {
            <button class="button" on:click=move |_| seek.run(number)>
                {format!("Turning point: move {}", number.div_ceil(2))}
            </button>
        }
    };
    let rows = [
        (Label::Inaccuracy, "Inaccuracies"),
        (Label::Mistake, "Mistakes"),
        (Label::Blunder, "Blunders"),
    ];
    view! {
        <table class="figures">
            <thead>
                <tr>
                    <td></td>
                    {Side::BOTH.map(|side| view! { <th scope="col">{names.of(side)}</th> })}
                </tr>
            </thead>
            <tbody>
                <tr class="accuracy">
                    <th scope="row">"Accuracy"</th>
                    {Side::BOTH.map(accuracy)}
                </tr>
                {rows.map(row)}
            </tbody>
        </table>
        {move || turning_point.get().map(jump)}
    }
}
