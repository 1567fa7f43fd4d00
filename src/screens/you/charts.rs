//! How the rating and the accuracy have gone.

use leptos::prelude::*;
use oware_play::{
    App,
    game::{history, rating::Career},
    say,
};

use crate::components::{dot, prose, t};

/// More would be a smear.
const CHARTED: usize = 100;
/// The least that a rating's chart spans, so that small changes look small.
const SPAN: usize = 200;

pub fn rating(app: &App) -> impl IntoView + use<> {
    let career = Career::of_games(app);
    let points = Vec::from_iter(career.points.iter().map(|&it| usize::from(it)));
    let chart = points.iter().min().zip(points.iter().max()).filter(|_| points.len() > 1).map(
        |(&low, &high)| {
            let span = (high - low).max(SPAN) * 5 / 4;
            let height = |&it: &usize| (1000 * (2 * it + span - low - high)) / (2 * span);
            let every = points.len().div_ceil(CHARTED);
            let heights = Vec::from_iter(points.iter().rev().step_by(every).rev().map(height));
            let [first, last, low, high] =
                [points[0], points[points.len() - 1], low, high].map(|it| it.to_string());
            chart(
                &heights,
                say!("rating.chart", first = first, last = last, low = low, high = high),
            )
        },
    );
    chart.map(|chart| {
        view! {
            <h2>{t("you.your-rating")}</h2>
            {chart}
            <p class="lead">{prose(&career.basis())}</p>
        }
    })
}

pub fn accuracy(app: &App) -> impl IntoView + use<> {
    let latest =
        history::games(&app.store).filter_map(|own| own.players.opponent().and(own.accuracy));
    let mut heights =
        Vec::from_iter(latest.take(CHARTED).map(|value| 10 * usize::from(value.min(100))));
    heights.reverse();
    heights.last().map(|&latest| {
        let latest = say!("count.percent", n = latest / 10);
        view! {
            <h2>{t("you.accuracy")}</h2>
            {chart(&heights, say!("you.reviewed", n = heights.len(), latest = latest))}
        }
    })
}

/// Each height is in thousandths.
fn chart(heights: &[usize], caption: String) -> AnyView {
    let points = || {
        heights
            .iter()
            .enumerate()
            .map(|(x, height)| ((1000 * x + 500) / heights.len(), 1000 - height))
    };
    let line: Vec<String> = points().map(|(x, y)| format!("{x} {y}")).collect();
    let dots: String = points().map(|(x, y)| dot(x, y, "")).collect();
    view! {
        <div class="graph">
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                <path class="half" d="M0 500H1000" />
                <path class="line" d=format!("M{}", line.join("L")) />
            </svg>
            <svg class="dots" aria-hidden="true" inner_html=dots></svg>
            <small>{prose(&caption)}</small>
        </div>
    }
    .into_any()
}
