use leptos::prelude::*;
use oware_engine::puzzle::PuzzleId;
use oware_play::{
    Day,
    puzzles::{Desk, Mark, Puzzles},
};

use crate::{
    components::Icon,
    words::puzzles::{WEEKDAYS, date, month},
};

const KEY: [(&str, &str); 3] =
    [("on-the-day", "On the day"), ("solved", "Solved later"), ("revealed", "Shown")];

/// A month of daily puzzles. Any day up to today can be played.
#[component]
pub fn Calendar(puzzles: Puzzles, today: Day, go: Callback<Desk>) -> impl IntoView {
    let first = RwSignal::new(today.month_start());
    let is_latest = move || first.get() == today.month_start();
    let turn = move |days| first.update(|first| *first = first.plus(days).min(today).month_start());
    let cell = move |day: Day| {
        let id = PuzzleId::Day(day.0);
        let (class, note) = match puzzles.mark(id) {
            Some(Mark::OnTheDay) => ("on-the-day", ", solved on the day"),
            Some(Mark::Solved) => ("solved", ", solved later"),
            Some(Mark::Revealed) => ("revealed", ", solution shown"),
            None => ("", ""),
        };
        view! {
            <button
                class=class
                style=("grid-column", (day.weekday() + 1).to_string())
                aria-label=date(day) + note
                title=date(day) + note
                aria-current=(day == today).then_some("date")
                disabled={day > today}
                on:click=move |_| go.run(Desk::Other(id))
            >
                <span>{day.of_month()}</span>
            </button>
        }
    };
    view! {
        <div class="calendar">
            <div class="month" data-repeats>
                <button class="bare" aria-label="Previous month" on:click=move |_| turn(-1)>
                    <Icon name="back" />
                </button>
                <h3 aria-live="polite">{move || month(first.get())}</h3>
                <button
                    class="bare"
                    aria-label="Next month"
                    aria-disabled=move || is_latest().to_string()
                    on:click=move |_| turn(31)
                >
                    <Icon name="forward" />
                </button>
            </div>
            <div class="days">
                {WEEKDAYS.map(|name| view! { <small aria-hidden="true">{&name[..2]}</small> })}
                {move || first.get().whole_month().map(&cell).collect_view()}
            </div>
            <ul class="key" aria-label="Key" translate="yes">
                {KEY.map(|(class, name)| view! { <li class=class><span></span>{name}</li> })}
            </ul>
        </div>
    }
}
