use serde::{Deserialize, Serialize};

use crate::{Day, Moment};
use oware_engine::sort;

/// A daily puzzle that was solved on its day. Streaks are worked out from these and never
/// stored, so no reading of the clock can wipe one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    pub day: Day,
    pub opened: Moment,
}

impl Solve {
    /// Whether no day has been missed by `later`. Flying east can skip a date, so the time zone
    /// of this solve gets a say too.
    fn reaches(&self, later: Moment) -> bool {
        let back_there = Moment { offset: self.opened.offset, ..later };
        later.day().min(back_there.day()) <= self.day.plus(1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

impl Streak {
    pub(super) fn of(solves: &[Solve], now: Moment) -> Streak {
        let mut solves = solves.to_vec();
        sort(&mut solves, |solve| [solve.day.0.into(), 0]);
        let runs = || solves.chunk_by(|solve, next| solve.reaches(next.opened));
        // With the clock set back, a run can seem to end in the future. It is still alive.
        let alive = runs().filter(|run| run.last().is_some_and(|last| last.reaches(now)));
        Streak {
            current: alive.map(<[_]>::len).max().unwrap_or(0),
            best: runs().map(<[_]>::len).max().unwrap_or(0),
        }
    }
}
