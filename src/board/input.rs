//! Mouse, touch and keyboard on the houses.

use leptos::{
    ev::{KeyboardEvent, MouseEvent, PointerEvent},
    prelude::*,
};
use oware_play::{
    board::playback::Phase,
    board::{Board, shortcut},
};
use oware_rules::House;
use web_sys::Element;

use super::Live;
use crate::browser::{announcer::announce, timer::Timer};

const HOLD_MILLIS: u32 = 380;

/// What the pointer that is down, or was last down, means.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    /// The keyboard has been used since.
    None,
    Tap,
    /// A finger that rests to preview. Letting go plays nothing.
    Hold,
    /// It skipped an animation or ended a hold, and must not also play.
    Spent,
}

#[derive(Clone, Copy)]
pub struct Input {
    live: Live,
    sow: Callback<House>,
    /// Receives the other shortcuts. They work only while a house has the focus, so they never
    /// fight a screen reader's own keys.
    command: Option<Callback<char>>,
    press: StoredValue<Press>,
    hold: Timer,
}

/// Hover media queries lie on some phones, so each event is asked what made it.
fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

impl Input {
    pub fn new(live: Live, sow: Callback<House>, command: Option<Callback<char>>) -> Input {
        Input { live, sow, command, press: StoredValue::new(Press::None), hold: Timer::default() }
    }

    /// A pointer went down anywhere on the board.
    pub(super) fn touch_board(self) {
        self.press.set_value(if self.skip_unless_ready() { Press::Tap } else { Press::Spent });
    }

    pub(super) fn pointer_down(self, house: House, event: &PointerEvent) {
        // With nothing to preview, a slow tap is still a tap.
        if is_touch(event) && self.live.state.read_untracked().has_previews() {
            // A held finger may then slide to other houses.
            _ = event_target::<Element>(event).release_pointer_capture(event.pointer_id());
            self.hold.set(HOLD_MILLIS, move || {
                self.press.set_value(Press::Hold);
                self.aim_at(Some(house));
            });
        }
    }

    pub(super) fn pointer_enter(self, house: House, event: &PointerEvent) {
        if !is_touch(event) || self.press.get_value() == Press::Hold {
            self.aim_at(Some(house));
        }
    }

    pub(super) fn pointer_up(self, event: &PointerEvent) {
        if is_touch(event) {
            self.look_away();
            if self.press.get_value() == Press::Hold {
                self.press.set_value(Press::Spent);
            }
        }
    }

    pub(super) fn look_away(self) {
        self.hold.cancel();
        self.aim_at(None);
    }

    /// Only the keyboard's focus previews; a tap's would stay behind on the house.
    pub(super) fn focus(self, house: House, button: &Element) {
        if button.matches(":focus-visible").unwrap_or(false) {
            self.press.set_value(Press::None);
            self.aim_at(Some(house));
        }
    }

    pub(super) fn click(self, house: House, event: &MouseEvent) {
        let by_pointer = event.detail() > 0;
        if !by_pointer || matches!(self.press.get_value(), Press::Tap | Press::None) {
            self.choose(house);
        }
    }

    pub(super) fn key(self, focused: House, event: &KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let typed = shortcut(&event.key(), &event.code());
        let named =
            typed.and_then(|it| "123456789".find(it).or(House::from_letter(it).map(House::column)));
        if let Some(house) = self.neighbour(focused, &event.key()) {
            self.live.focus(house);
        } else if let Some(column) = named {
            if !event.repeat() && self.skip_unless_ready() {
                // The keys after 6 are for houses that have been won in the other row.
                let mover = self.live.state.read_untracked().showing.game.position().turn();
                let house = House::at(House::new(mover, 0).index() + column);
                self.live.focus(house);
                self.choose(house);
            }
        } else if typed == Some('p') {
            announce(&self.live.state.read_untracked().describe());
        } else {
            return self.command.zip(typed).map_or((), |(command, key)| command.run(key));
        }
        event.prevent_default();
    }

    /// Arrows follow the screen, whichever way the board is turned. After a click on a board that
    /// is being stepped through, they are left to step it.
    fn neighbour(self, house: House, key: &str) -> Option<House> {
        let (board, state) = (self.live.element.get_untracked()?, self.live.state.read_untracked());
        if !key.starts_with("Arrow")
            || state.showing.stepped && self.press.get_value() != Press::None
        {
            return None;
        }
        let onwards = match (key, board.offset_height() > board.offset_width()) {
            ("ArrowRight", false) | ("ArrowDown", true) => true,
            ("ArrowLeft", false) | ("ArrowUp", true) => false,
            _ => return Some(house.facing()),
        };
        let step = if onwards == (house.side() == state.showing.facing) { 1 } else { 5 };
        Some(House::new(house.side(), house.column() + step))
    }

    /// Returns whether the board was ready for a move.
    fn skip_unless_ready(self) -> bool {
        let is_ready = self.live.phase.get_untracked() == Phase::YourTurn
            || self.live.pen.read_value().is_some();
        if !is_ready {
            self.live.change(&mut Board::skip);
        }
        is_ready
    }

    fn aim_at(self, house: Option<House>) {
        if self.live.state.try_read_untracked().is_some_and(|state| state.aim != house) {
            self.live.change(&mut |state| state.aim_at(house));
        }
    }

    fn choose(self, house: House) {
        if let Some(pen) = self.live.pen.get_value() {
            pen.run(house);
        } else if let Some(house) = self.live.choose(house) {
            self.sow.run(house);
        }
    }
}
