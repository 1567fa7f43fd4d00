//! Two clocks, as they stood when they last stopped.

use oware_rules::{Game, Side};
use serde::{Deserialize, Serialize};

/// The minutes that each side starts with, and the seconds that each move adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl(u8, u8);

/// The control, each side's milliseconds, and the mover's after each move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clock(pub TimeControl, pub [u32; 2], pub Vec<u32>);

impl TimeControl {
    /// The Mind Sports Olympiad's.
    pub const TOURNAMENT: TimeControl = TimeControl(15, 5);
    pub const FAST: TimeControl = TimeControl(3, 2);
    pub const MOST_MINUTES: u8 = 180;
    pub const MOST_SECONDS: u8 = 60;

    /// `None` if either is out of range. There must be at least a minute.
    pub fn new(minutes: u8, seconds: u8) -> Option<TimeControl> {
        let is_fair = (1..=TimeControl::MOST_MINUTES).contains(&minutes);
        (is_fair && seconds <= TimeControl::MOST_SECONDS).then_some(TimeControl(minutes, seconds))
    }

    /// The same, from two numbers as they are typed. No seconds means none.
    pub fn typed(minutes: &str, seconds: &str) -> Option<TimeControl> {
        let seconds = Some(seconds.trim()).filter(|it| !it.is_empty()).unwrap_or("0");
        TimeControl::new(minutes.trim().parse().ok()?, seconds.parse().ok()?)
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

    fn millis(self) -> u32 {
        60_000 * u32::from(self.0)
    }
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock(control, [control.millis(); 2], Vec::new())
    }

    /// Gives each new move its increment. An undone move gives that back, but not the time it took.
    pub fn follow(&mut self, game: &Game) {
        let Clock(control, left, times) = self;
        let increment = 1_000 * u32::from(control.1);
        let mover = |ply: usize| (ply + game.start().turn() as usize) % 2;
        for side in (game.plies()..times.len()).map(mover) {
            left[side] = left[side].saturating_sub(increment).max(1);
        }
        times.truncate(game.plies());
        for side in (times.len()..game.plies()).map(mover) {
            left[side] = left[side].saturating_add(increment);
            times.push(left[side]);
        }
    }

    pub fn left(&self, side: Side) -> u32 {
        self.1[side as usize]
    }
}
