use leptos::prelude::*;
use oware_play::{
    App, Day,
    exercise::Dailies,
    say,
    words::{DateStyle, capital, date},
};

use crate::{
    components::{icon_button, t},
    frame::facts,
};

const MARKS: [&str; 3] = ["on-the-day", "solved", "revealed"];
/// 5 January 1970.
const A_MONDAY: Day = Day(4);

pub fn streak_facts(app: &App) -> impl IntoView + use<> {
    let streak = app.store.get::<Dailies>().streak(app.now);
    let fact = |key, days: usize| (say!(key), say!("count.days", n = days));
    facts(vec![fact("puzzle.streak", streak.current), fact("puzzle.best", streak.best)])
}

/// A month of daily puzzles. Any day up to today can be played.
pub fn calendar(app: &App, go: Callback<Day>) -> impl IntoView + use<> {
    let (puzzles, today) = (Dailies::clone(&app.store.get()), app.now.day());
    let first = RwSignal::new(today.month_start());
    let turn = move |days| first.update(|first| *first = first.plus(days).min(today).month_start());
    let cell = move |day: Day| {
        let mark = puzzles.badge(day).map(|badge| MARKS[badge as usize]);
        let name = date(day, DateStyle::WithWeekday);
        let name = mark.map_or(name.clone(), |it| say!(&format!("puzzle.day-{it}"), date = name));
        view! {
            <button
                class=mark
                style=("grid-column", (day.weekday() + 1).to_string())
                data-action="day"
                aria-label=name.clone()
                title=name
                aria-current=(day == today).then_some("date")
                disabled={day > today}
                on:click=move |_| go.run(day)
            >
                <span>{day.of_month().to_string()}</span>
            </button>
        }
    };
    let weekday = |days| {
        // Portugal's short names are whole words.
        let name = String::from_iter(date(A_MONDAY.plus(days), DateStyle::Weekday).chars().take(3));
        view! { <small aria-hidden="true">{name}</small> }
    };
    let key = |mark| view! { <li class=mark><i></i>{t(&format!("puzzle.key-{mark}"))}</li> };
    view! {
        <div class="calendar">
            <div class="month" class:latest=move || first.get() == today.month_start() data-repeats>
                {icon_button("previous-month", "back", move || turn(-1))}
                <h3 aria-live="polite">{move || capital(&date(first.get(), DateStyle::Month))}</h3>
                {icon_button("next-month", "forward", move || turn(31))}
            </div>
            <div class="days">
                {(0..7).map(weekday).collect_view()}
                {move || first.get().whole_month().map(&cell).collect_view()}
            </div>
            <ul class="key" aria-label=say!("puzzle.key")>{MARKS.map(key)}</ul>
        </div>
    }
}
