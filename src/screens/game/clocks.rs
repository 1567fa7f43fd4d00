//! What is laid on a match's board: its clocks, and the turn of its numerals.

use leptos::prelude::*;
use oware_play::{
    App, Host, Mode, Venue,
    board::{Player, Sound},
    game::{Playing, TimeControl, Timed, reading},
    say,
};
use oware_rules::Side;

use crate::{
    board::row,
    browser::{announcer::announce, timer::Timer, wake_lock},
    context::{Oware, memo, watch},
    frame::Frame,
};

pub fn overlay(oware: Oware, mode: Mode, frame: Frame) -> AnyView {
    let control = memo(move || oware.app.read().match_at(mode)?.time_control());
    let is_across = memo(move || mode.venue == Venue::TwoPlayers && oware.terms().is_face_to_face);
    let is_under_way =
        memo(move || oware.app.read().match_at(mode).is_some_and(|it| it.is_under_way()));
    view! {
        {move || is_across.get().then(|| view! { <i class="across"></i> })}
        {move || control.get().map(|control| untrack(|| clocks::<Playing>(oware, frame, control, is_under_way)))}
    }
    .into_any()
}

pub fn clocks<A: Timed>(
    oware: Oware,
    frame: Frame,
    control: TimeControl,
    is_under_way: Memo<bool>,
) -> AnyView {
    watch(move || {
        if is_under_way.get() {
            wake_lock::hold();
        }
    });
    let run = |oware: Oware, side| oware.act(|it: &mut A, cx| it.run_clock(side, cx));
    faces(oware, frame, control, |app| Some(app.activity::<A>()?), run).into_any()
}

fn faces(
    oware: Oware,
    frame: Frame,
    control: TimeControl,
    find: fn(&App) -> Option<&dyn Timed>,
    run: fn(Oware, Option<Side>),
) -> impl IntoView {
    let state = frame.live.state;
    let turn = memo(move || {
        let side = oware.app.with(|app| find(app)?.on_the_clock(app, &state.read()))?;
        let is_computers = matches!(state.read().showing.players[side], Player::Computer(_));
        (!is_computers || oware.host.engine.is_ready.get())
            .then(|| (side, state.read().showing.game.plies()))
    });
    let running = move || turn.get().map(|(side, _)| side);
    let run = move |side| run(oware, side);
    watch(move || run(running()));
    for event in ["visibilitychange", "pageshow", "pagehide"] {
        let wanted = move || untrack(running).filter(|_| event != "pagehide");
        let listener = window_event_listener_untyped(event, move |_| run(wanted()));
        on_cleanup(move || listener.remove());
    }

    // The page wakes only when a reading is due to change.
    let (tick, timer) = (Trigger::new(), Timer::default());
    let left = move |side| {
        tick.track();
        oware.app.with(|app| find(app)?.time_left(side, app))
    };
    watch(move || match running().and_then(left).filter(|_| !oware.host.is_hidden()) {
        Some(0) => timer.set(0, move || run(None)),
        Some(millis) => timer.set((millis - 1) % 1_000 + 1, move || tick.notify()),
        None => timer.cancel(),
    });

    let flipped = memo(move || state.read().showing.facing == Side::North);
    Side::BOTH.map(|side| {
        let players = move || state.read().showing.players;
        let is_low = memo(move || left(side).is_some_and(|it| it < control.low(side)));
        let reading = memo(move || reading(left(side).unwrap_or(0)));
        // An increment can lift a clock out of danger at every move, and one warning is enough.
        let mut is_warned = false;
        watch(move || {
            is_warned &= state.read().showing.game.plies() > 0;
            let is_due = running() == Some(side) && players()[side].is_here();
            if is_due && is_low.get() && !std::mem::replace(&mut is_warned, true) {
                let seconds = untrack(|| left(side)).unwrap_or(0).div_ceil(1_000) as usize;
                announce(&say!("clock.low", who = players().who(side), n = seconds));
                if untrack(|| oware.settings().sound) {
                    oware.audio.play(Sound::End);
                }
            }
        });
        view! {
            <div class="clock" data-row=move || row(side, flipped)>
                <span
                    role="timer"
                    class:running=move || running() == Some(side)
                    class:low=move || is_low.get()
                    aria-label=move || say!("clock.name", who = players().who(side))
                >
                    {move || reading.get()}
                </span>
            </div>
        }
    })
}
