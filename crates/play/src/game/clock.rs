//! Two clocks, as they stood when they last stopped.

use oware_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use super::is_default;
use crate::say;

/// The minutes that each side starts with, the seconds that each move adds, and North's minutes if
/// they differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl(u8, u8, #[serde(default, skip_serializing_if = "is_default")] Option<u8>);

/// The control, each side's milliseconds, and the mover's after each move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock(TimeControl, [u32; 2], Vec<u32>);

impl TimeControl {
    /// The Mind Sports Olympiad's.
    pub const TOURNAMENT: TimeControl = TimeControl(15, 5, None);
    pub const FAST: TimeControl = TimeControl(3, 2, None);
    pub const MOST_MINUTES: u8 = 180;
    pub const MOST_SECONDS: u8 = 60;

    /// South's minutes, North's and the seconds. `None` if any is out of range.
    pub fn new([south, north, seconds]: [u8; 3]) -> Option<TimeControl> {
        let is_fair = [south, north].iter().all(|it| (1..=TimeControl::MOST_MINUTES).contains(it));
        (is_fair && seconds <= TimeControl::MOST_SECONDS).then_some(TimeControl(
            south,
            seconds,
            Some(north).filter(|&it| it != south),
        ))
    }

    /// The same as they are typed. No minutes for North means South's, and no seconds means none.
    pub fn typed([south, north, seconds]: [&str; 3]) -> Option<TimeControl> {
        let number = |text: &str, usual| {
            if text.trim().is_empty() { usual } else { text.trim().parse().ok() }
        };
        let south = number(south, None);
        TimeControl::new([south?, number(north, south)?, number(seconds, Some(0))?])
    }

    pub fn numbers(self) -> [u8; 3] {
        [self.0, self.minutes(Side::North), self.1]
    }

    pub fn minutes(self, side: Side) -> u8 {
        self.2.filter(|_| side == Side::North).unwrap_or(self.0)
    }

    pub fn seconds(self) -> u8 {
        self.1
    }

    /// The milliseconds below which a clock is low.
    pub fn low(self, side: Side) -> u32 {
        (self.millis(side) / 6).min(60_000)
    }

    pub fn text(self) -> String {
        let minutes = self.2.map_or(self.0.to_string(), |north| format!("{}/{north}", self.0));
        say!("clock.control", minutes = minutes, seconds = self.1)
    }

    /// In a sentence, for the player of this side.
    pub fn meaning(self, you: Side) -> String {
        let key = if self.2.is_some() { "clock.unequal" } else { "clock.means" };
        say!(key, minutes = self.minutes(you), theirs = self.minutes(!you), seconds = self.1)
    }

    fn millis(self, side: Side) -> u32 {
        60_000 * u32::from(self.minutes(side))
    }
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock(control, Side::BOTH.map(|side| control.millis(side)), Vec::new())
    }

    /// Sets it for a game whose movers had these times left. A move with none given took no time.
    pub fn follow(&mut self, game: &Game, times: &[u32]) {
        *self = Clock::new(self.0);
        for (ply, sowing) in game.sowings().iter().enumerate() {
            let (side, time) = (sowing.mover(), times.get(ply).unwrap_or(&u32::MAX));
            self.run_down_to(side, time.saturating_sub(self.increment()));
            self.add_move(side);
        }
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
