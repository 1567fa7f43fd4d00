//! Mouse, touch and keyboard on the houses.

use leptos::{
    ev::{KeyboardEvent, MouseEvent, PointerEvent},
    prelude::*,
};
use oware_play::{playback::Phase, table::shortcut};
use oware_rules::{House, Side};
use web_sys::Element;

use super::Table;
use crate::{
    browser::timer::Timer,
    context::{Oware, use_oware},
};

const HOLD_MILLIS: u32 = 380;

/// What the pointer that is down, or was last down, means.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    Tap,
    /// A finger that rests to preview. Letting go plays nothing.
    Hold,
    /// It skipped an animation or ended a hold, and must not also play.
    Spent,
}

#[derive(Clone, Copy)]
pub struct Input {
    table: Table,
    sow: Callback<(House,)>,
    oware: Oware,
    press: StoredValue<Press>,
    hold: Timer,
    /// The focus came by a click, and the player may not know that a house has it.
    clicked: StoredValue<bool>,
    command: Option<Callback<(char,)>>,
}

/// Hover media queries lie on some phones, so each event is asked what made it.
fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

impl Input {
    pub fn new(table: Table, sow: Callback<(House,)>, command: Option<Callback<(char,)>>) -> Input {
        let (press, clicked) = (StoredValue::new(Press::Tap), StoredValue::new(false));
        Input { table, sow, oware: use_oware(), press, hold: Timer::default(), clicked, command }
    }

    /// A pointer went down anywhere on the board.
    pub fn touch_board(self) {
        let ready = self.table.phase.get_untracked() == Phase::YourTurn;
        self.clicked.set_value(true);
        self.press.set_value(if ready { Press::Tap } else { Press::Spent });
        if !ready {
            self.table.skip();
        }
    }

    pub fn pointer_down(self, house: House, event: PointerEvent) {
        if is_touch(&event) {
            // A held finger may then slide to other houses.
            _ = event_target::<Element>(&event).release_pointer_capture(event.pointer_id());
            self.hold.set(HOLD_MILLIS, move || {
                self.press.set_value(Press::Hold);
                self.point_at(house);
            });
        }
    }

    pub fn pointer_enter(self, house: House, event: PointerEvent) {
        if !is_touch(&event) || self.press.get_value() == Press::Hold {
            self.point_at(house);
        }
    }

    pub fn pointer_up(self, event: PointerEvent) {
        if is_touch(&event) {
            self.look_away();
            if self.press.get_value() == Press::Hold {
                self.press.set_value(Press::Spent);
            }
        }
    }

    pub fn look_away(self) {
        self.hold.cancel();
        // A house also loses the pointer or the focus as its screen closes.
        self.table.aim.try_set(None);
    }

    /// Only the keyboard's focus previews; a tap's would stay behind on the house.
    pub fn focus(self, house: House, button: &Element) {
        if button.matches(":focus-visible").unwrap_or(false) {
            self.clicked.set_value(false);
            self.point_at(house);
        }
    }

    pub fn click(self, house: House, event: MouseEvent) {
        let by_pointer = event.detail() > 0;
        if !by_pointer || self.press.get_value() == Press::Tap {
            self.choose(house);
        }
    }

    pub fn key(self, focused: House, event: KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let key = event.key();
        let typed = shortcut(&key, &event.code());
        let steps_instead = self.table.hurried && self.clicked.get_value();
        if let Some(house) = self.neighbour(focused, &key).filter(|_| !steps_instead) {
            self.table.focus(house);
        } else if let Some(house) = typed.and_then(|it| self.named(it)).filter(|_| !event.repeat())
        {
            self.table.focus(house);
            self.choose(house);
        } else if typed == Some('p') {
            self.table.speak_position();
        } else {
            return self.command.zip(typed).map_or((), |(command, key)| command.run((key,)));
        }
        event.prevent_default();
    }

    /// Arrows follow the screen, whichever way the board is turned.
    fn neighbour(self, house: House, key: &str) -> Option<House> {
        let board = self.table.element.get_untracked()?;
        let upright = board.offset_height() > board.offset_width();
        let towards_f = match (key, upright) {
            ("ArrowRight", false) | ("ArrowDown", true) => true,
            ("ArrowLeft", false) | ("ArrowUp", true) => false,
            ("ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight", _) => {
                return Some(house.facing());
            }
            _ => return None,
        };
        let step = if towards_f == (house.side() == Side::South) { 1 } else { 5 };
        Some(House::new(house.side(), house.column() + step))
    }

    /// A letter, or a number from 1 to 6, names one of the mover's houses.
    fn named(self, key: char) -> Option<House> {
        let column = "123456".find(key).or(House::from_letter(key).map(House::column))?;
        let ready = self.table.phase.get_untracked() == Phase::YourTurn;
        let mover = self.table.playback.read_untracked().shown().position().turn();
        if !ready {
            self.table.skip();
        }
        ready.then(|| House::new(mover, column))
    }

    fn point_at(self, house: House) {
        self.table.refusal.maybe_update(|refusal| refusal.take().is_some());
        self.table.aim.set(Some(house));
    }

    fn choose(self, house: House) {
        let table = self.table;
        if table.phase.get_untracked() != Phase::YourTurn {
            return table.skip();
        }
        let unconfirmed = self.oware.settings.get_untracked().confirm_moves
            && table.selected.get_untracked() != Some(house);
        let trace = table.playback.read_untracked().shown().preview(house);
        table.clear_choice();
        match trace {
            Err(reason) => table.refusal.set(Some((house, reason))),
            Ok(_) if unconfirmed => table.selected.set(Some(house)),
            Ok(_) => self.sow.run((house,)),
        }
    }
}
