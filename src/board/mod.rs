//! The one board that every screen uses. `style/board.css` lays out its hollows.

mod arrows;
mod house;
mod input;
mod live;
mod seeds;

pub use arrows::arrows;
use house::house;
pub use input::Input;
use leptos::prelude::*;
pub use live::Live;
use oware_play::{
    board::Board,
    board::playback::{Phase, Pit},
    say,
};
use oware_rules::{House, Side};

use crate::{
    browser::observer::on_resize,
    components::icon,
    context::{memo, use_oware, watch},
};

/// With no `input` it is only a picture.
pub fn board(live: Live, input: Option<Input>, overlay: Option<AnyView>) -> impl IntoView {
    let (oware, state) = (use_oware(), live.state);
    let phase = move || match live.phase.get() {
        Phase::YourTurn => "your-turn",
        Phase::Thinking => "thinking",
        Phase::Sowing => "sowing",
        Phase::Over => "over",
    };
    let flipped = memo(move || state.read().showing.facing == Side::North);
    let rules = memo(move || state.read().showing.game.rules());
    let has_numerals = memo(move || oware.settings().numerals && state.read().showing.numerals);
    watch(move || {
        _ = flipped.read();
        let Some(element) = live.element.get() else { return };
        on_resize(
            &element.clone(),
            Box::new(move || {
                // Keyframes that were planned for another size are no use.
                if untrack(|| live.phase.try_get()) == Some(Phase::Sowing) {
                    live.change(&mut Board::skip);
                }
                live.seeds.fit(&element);
                live.measured.notify();
            }),
        );
    });
    view! {
        <div
            class="board"
            class:no-numerals=move || input.is_some() && !has_numerals.get()
            class:flipped=move || flipped.get()
            role="group"
            aria-label=say!("board.name")
            translate="no"
            data-repeats
            node_ref=live.element
            inert=input.is_none()
            data-position=move || state.read().showing.game.position().to_string()
            data-moves=move || state.read().showing.game.letters()
            data-phase=phase
            data-rules=move || rules.get().id()
            on:pointerdown=move |_| input.map_or((), Input::touch_board)
        >
            <div class="slab"></div>
            <div class="spine"></div>
            {House::all().map(|it| house(it, live, input, flipped)).collect_view()}
            {Side::BOTH.map(|side| tray(side, live, flipped))}
            {input.map(|_| view! { <span class="rules-name">{move || rules.get().name()}</span> })}
            <div class="seeds"></div>
            {overlay}
        </div>
    }
}

fn tray(side: Side, live: Live, flipped: Memo<bool>) -> impl IntoView {
    let (state, seeds) = (live.state, live.count(Pit::Tray(side)));
    let to_move = memo(move || state.read().to_move() == Some(side));
    let players = move || state.read().showing.players;
    view! {
        <div
            class="tray hollow"
            class:to-move=move || to_move.get()
            data-row=move || row(side, flipped)
            role="img"
            aria-label=move || state.read().tray_name(side)
        >
            <span class="score">{move || seeds.get().to_string()}</span>
            <span class="owner">{move || players().name(side)}</span>
        </div>
        <div
            class="inlay"
            class:to-move=move || to_move.get()
            data-row=move || row(side, flipped)
            aria-hidden="true"
        >
            <span>{move || state.read().row_name(side)}</span>
            {icon("forward")}
        </div>
    }
}

pub fn row(side: Side, flipped: Memo<bool>) -> &'static str {
    if (side == Side::North) == flipped.get() { "near" } else { "far" }
}
