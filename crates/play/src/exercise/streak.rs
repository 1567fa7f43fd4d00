use serde::{Deserialize, Serialize};

use crate::{Day, Time};

/// Clocks go forward by up to this many minutes, and that skips no date.
const SUMMER_TIME: i16 = 60;

/// A daily puzzle that was solved on its day. Streaks are worked out from these and never
/// stored, so no reading of the clock can wipe one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    pub day: Day,
    pub opened: Time,
}

impl Solve {
    /// Whether no day has been missed by `later`. Flying east can skip a date, so the time zone
    /// of this solve gets a say too.
    fn reaches(&self, later: Time) -> bool {
        let has_flown = later.offset.saturating_sub(self.opened.offset) > SUMMER_TIME;
        let offset = if has_flown { self.opened.offset } else { later.offset };
        Time { offset, ..later }.day() <= self.day.plus(1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

impl Streak {
    pub(super) fn of(solves: &[Solve], now: Time) -> Streak {
        let mut solves = solves.to_vec();
        solves.sort_by_key(|solve| solve.day);
        let runs = || solves.chunk_by(|solve, next| solve.reaches(next.opened));
        // With the clock set back, a run can seem to end in the future. It is still alive.
        let alive = runs().filter(|run| run.last().is_some_and(|last| last.reaches(now)));
        Streak {
            current: alive.map(<[_]>::len).max().unwrap_or(0),
            best: runs().map(<[_]>::len).max().unwrap_or(0),
        }
    }
}
