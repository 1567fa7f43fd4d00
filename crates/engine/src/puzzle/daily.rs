//! The daily puzzles. `oware puzzles` writes their file.

use super::Puzzle;
use crate::Data;

/// The first this many lines are the daily cycle, for good.
pub const DAILY_PUZZLES: usize = 150 * 7;
/// The day of the first line: Monday 30 November 2026.
const FIRST_DAY: i64 = 20_787;

/// The puzzle of a day, counted from 1 January 1970.
pub fn daily(day: i32) -> Option<Puzzle> {
    let line = (i64::from(day) - FIRST_DAY).rem_euclid(DAILY_PUZZLES as i64);
    Data::Daily.lines().nth(line as usize)?.parse().ok()
}

/// The lines after the daily cycle. The trainer's generator grades them.
pub fn extras() -> impl Iterator<Item = Puzzle> {
    Data::Daily.lines().skip(DAILY_PUZZLES).filter_map(|line| line.parse().ok())
}
