//! The one board that every screen uses. `style/board.css` owns its measurements.

mod house;
mod input;
mod seeds;
mod table;

use house::{HouseButton, Look};
use input::Input;
use leptos::prelude::*;
use oware_play::playback::{Phase, Place};
use oware_rules::{House, Side};
use seeds::Seeds;
pub use table::{Seating, Table};

use crate::{components::Icon, context::use_oware, words::count};

#[component]
pub fn Board(
    table: Table,
    /// Receives legal moves. Without it the board is only a picture.
    #[prop(optional, into)]
    sow: Option<Callback<(House,)>>,
    /// Receives the other shortcuts. They work only while a house has the focus, so they never
    /// fight a screen reader's own keys.
    #[prop(optional, into)]
    command: Option<Callback<(char,)>>,
    #[prop(optional, into)] hint: Signal<Option<House>>,
    /// A word or a number to lay on some houses.
    #[prop(optional, into)]
    notes: Signal<Vec<(House, String)>>,
) -> impl IntoView {
    let settings = use_oware().settings;
    let input = sow.map(|sow| Input::new(table, sow, command));
    let phase = move || match table.phase.get() {
        Phase::YourTurn => "your-turn",
        Phase::Thinking => "thinking",
        Phase::Sowing => "sowing",
        Phase::Over => "over",
    };
    let looks = Look::all(table, hint);
    let house = move |house| view! { <HouseButton house table input looks notes /> };
    view! {
        <div
            class="board"
            class:no-numerals=move || input.is_some() && !settings.get().numerals
            role="group"
            aria-label="Board"
            translate="no"
            data-repeats
            node_ref=table.element
            inert=input.is_none()
            data-position=move || table.game.read().position().to_string()
            data-moves=move || table.game.read().letters()
            data-phase=phase
            on:pointerdown=move |_| input.map_or((), Input::touch_board)
        >
            <div class="slab"></div>
            <div class="spine"></div>
            {House::all().map(house).collect_view()}
            <Tray side=Side::South table />
            <Tray side=Side::North table />
            <Seeds table />
        </div>
    }
}

#[component]
fn Tray(side: Side, table: Table) -> impl IntoView {
    let seeds = table.count(Place::Tray(side));
    let to_move = Memo::new(move |_| {
        let waiting = matches!(table.phase.get(), Phase::YourTurn | Phase::Thinking);
        waiting && table.playback.read().shown().position().turn() == side
    });
    let label =
        move || format!("{} tray, {}", table.names.get().whose(side), count(seeds.get(), "seed"));
    view! {
        <div
            class="tray"
            class:to-move=to_move
            data-side=side_name(side)
            role="img"
            aria-label=label
        >
            <span class="score">{seeds}</span>
            <span class="owner">{move || table.names.get().of(side)}</span>
        </div>
        <div class="inlay" class:to-move=to_move data-side=side_name(side) aria-hidden="true">
            <span>{move || table.names.get().whose(side) + " houses"}</span>
            <Icon name="forward" />
        </div>
    }
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::South => "south",
        Side::North => "north",
    }
}

/// A house's centre: houses along the board from its middle, and +1 for South's row or -1.
fn centre(house: House) -> (f32, f32) {
    let row = if house.side() == Side::South { 1.0 } else { -1.0 };
    ((house.column() as f32 - 2.5) * row, row)
}

/// A CSS number. Formatting floats would add a sizeable routine to the download.
fn number(value: f32) -> String {
    format!("{}e-3", (value * 1000.0) as i32)
}
