//! The engine's switch, and its lines.

use leptos::{ev::PointerEvent, prelude::*};
use oware_play::{analysis::Analysis, board::playback::Phase, say};

use super::{Desk, Sheet};
use crate::{
    browser::timer::Timer,
    components::{Button, icon, live_prose, t},
    context::{memo, watch},
    frame::Frame,
};

/// A pointer that is only crossing the lines plays none of them.
const HOVER_MILLIS: u32 = 450;
const BETWEEN_MOVES_MILLIS: u32 = 700;

pub fn panel(desk: Desk, frame: Frame) -> impl IntoView {
    let is_on = move || desk.look(Analysis::is_engine_on);
    let (timer, trial) = (Timer::default(), memo(move || desk.look(|it, _| it.trial())));
    // A line's next move waits for the last one's seeds.
    let plies = memo(move || frame.live.state.read().showing.game.plies());
    watch(move || match (trial.get(), frame.live.phase.get(), plies.get()) {
        (Some((_, true)), Phase::Over, _) => {
            timer.set(BETWEEN_MOVES_MILLIS, move || desk.act(&Analysis::play_on));
        }
        _ => timer.cancel(),
    });
    view! {
        <div class="tools">
            <label class="switch">
                <input
                    type="checkbox"
                    role="switch"
                    data-action="engine"
                    prop:checked=is_on
                    on:change=move |event| desk.act(&|it, cx| it.switch_engine(event_target_checked(&event), cx))
                />
                {t("analysis.engine")}
            </label>
            <Button
                name="deeper"
                hidden=move || !desk.look(|it, _| it.can_go_deeper())
                action=move || desk.act(&Analysis::go_deeper)
            />
            <Button
                name="keep-study"
                symbol="book"
                label=move || say!(if desk.look(|it, app| it.study(app).is_some()) { "action.name-study" } else { "action.keep-briefly" })
                hidden=move || desk.look(|it, _| it.is_named())
                action=move || desk.open(Sheet::Keep)
            />
        </div>
        <div class="lines" role="group" aria-label=say!("analysis.lines") hidden=move || !is_on()>
            {(0..6).map(|rank| line(desk, rank)).collect_view()}
        </div>
    }
}

/// One row for each rank, so that a deeper search changes text and never steals the focus.
fn line(desk: Desk, rank: usize) -> impl IntoView {
    let read = move || desk.look(|it, _| it.line(rank)).unwrap_or_default();
    let first = move || desk.look(|it, _| it.moves_of(rank).first().copied());
    let is_tried = move || desk.look(|it, _| it.trial()).is_some_and(|it| Some(it.0) == first());
    let try_it = move |is_wanted: bool| desk.act(&|it, _| it.try_line(is_wanted.then_some(rank)));
    // A line that was started by hovering stops when the pointer leaves. A press holds it.
    let (hover, is_hovered) = (Timer::default(), StoredValue::new(false));
    let enter = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" && !untrack(is_tried) {
            hover.set(HOVER_MILLIS, move || {
                is_hovered.set_value(true);
                try_it(true);
            });
        }
    };
    let was_hovered = move || {
        hover.cancel();
        is_hovered.try_update_value(std::mem::take) == Some(true)
    };
    let leave = move |_| {
        if was_hovered() {
            try_it(false);
        }
    };
    let press = move |_| {
        if !was_hovered() {
            try_it(!untrack(is_tried));
        }
    };
    view! {
        <div hidden=move || first().is_none()>
            <button
                data-action="play-line"
                aria-pressed=move || is_tried().to_string()
                on:pointerenter=enter
                on:pointerleave=leave
                on:click=press
            >
                <b>{move || read().0}</b>
                {live_prose(move || read().1)}
            </button>
            <button
                data-action="add-line"
                aria-label=move || say!("analysis.add-line", letter = first().map_or(' ', char::from))
                on:click=move |_| desk.act(&|it, cx| it.add_line(rank, cx))
            >
                {icon("plus")}
            </button>
        </div>
    }
}
