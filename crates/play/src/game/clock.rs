//! Two clocks, as they stood when they last stopped.

use oware_rules::Side;
use serde::{Deserialize, Serialize};

use crate::say;

/// The minutes that each side starts with, and the seconds that each move adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl(u8, u8);

/// The control, each side's milliseconds, and the mover's after each move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock(TimeControl, [u32; 2], Vec<u32>);

impl TimeControl {
    /// The Mind Sports Olympiad's.
    pub const TOURNAMENT: TimeControl = TimeControl(15, 5);
    pub const FAST: TimeControl = TimeControl(3, 2);
    pub const MOST_MINUTES: u8 = 180;
    pub const MOST_SECONDS: u8 = 60;

    /// From two numbers as they are typed. No seconds means none. `None` if either is out of range.
    pub fn typed(minutes: &str, seconds: &str) -> Option<TimeControl> {
        let seconds = Some(seconds.trim()).filter(|it| !it.is_empty()).unwrap_or("0");
        let (minutes, seconds) = (minutes.trim().parse().ok()?, seconds.parse().ok()?);
        let is_fair = (1..=TimeControl::MOST_MINUTES).contains(&minutes);
        (is_fair && seconds <= TimeControl::MOST_SECONDS).then_some(TimeControl(minutes, seconds))
    }

    pub fn minutes(self) -> u8 {
        self.0
    }

    pub fn seconds(self) -> u8 {
        self.1
    }

    /// The milliseconds below which a clock is low.
    pub fn low(self) -> u32 {
        (self.millis() / 6).min(60_000)
    }

    pub fn text(self) -> String {
        say!("clock.control", minutes = self.0, seconds = self.1)
    }

    fn millis(self) -> u32 {
        60_000 * u32::from(self.0)
    }
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock(control, [control.millis(); 2], Vec::new())
    }

    pub fn control(&self) -> TimeControl {
        self.0
    }

    pub fn left(&self, side: Side) -> u32 {
        self.1[side as usize]
    }

    /// The mover's milliseconds after each move.
    pub fn times(&self) -> &[u32] {
        &self.2
    }

    pub fn run_down_to(&mut self, side: Side, millis: u32) {
        self.1[side as usize] = self.left(side).min(millis);
    }

    pub fn add_move(&mut self, side: Side) {
        self.1[side as usize] = self.left(side).saturating_add(self.increment());
        self.2.push(self.left(side));
    }

    /// It gives back its increment, but not the time that it took.
    pub fn undo_move(&mut self, side: Side) {
        if self.2.pop().is_some() {
            self.1[side as usize] = self.left(side).saturating_sub(self.increment()).max(1);
        }
    }

    fn increment(&self) -> u32 {
        1_000 * u32::from(self.0.seconds())
    }
}

/// Minutes and seconds, rounded up so that 0:00 is shown only when time is out.
pub fn reading(millis: u32) -> String {
    let seconds = millis.div_ceil(1_000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
