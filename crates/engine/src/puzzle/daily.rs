//! The daily puzzles and the extras. Only the worker reads them, so they add nothing to the page's
//! download.

use serde::{Deserialize, Serialize};

use super::Puzzle;

/// `oware puzzles` writes it.
const PUZZLES: &str = include_str!("../../../../assets/puzzles.txt");
/// The first this many lines are the daily cycle, for good. Later lines are extras, so adding
/// puzzles never moves a date's.
pub const DAILY_PUZZLES: usize = 150 * 7;
/// How many lines follow those. It is a constant so that the page can know without the catalogue.
pub const EXTRA_PUZZLES: u16 = 350;
/// The day of the first line: Monday 30 November 2026.
const FIRST_DAY: i64 = 20_787;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleId {
    /// Days since 1 January 1970.
    Day(i32),
    /// Counted from 1.
    Extra(u16),
}

impl PuzzleId {
    pub fn look_up(self) -> Option<Puzzle> {
        let line = match self {
            PuzzleId::Day(day) => {
                (i64::from(day) - FIRST_DAY).rem_euclid(DAILY_PUZZLES as i64) as usize
            }
            PuzzleId::Extra(number) => DAILY_PUZZLES + usize::from(number.checked_sub(1)?),
        };
        PUZZLES.lines().nth(line)?.parse().ok()
    }
}
