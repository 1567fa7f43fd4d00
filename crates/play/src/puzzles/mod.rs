//! The daily puzzle, its streak, and the puzzles that are played just for fun.

mod attempt;
mod streak;

pub use attempt::{Attempt, Standing};
use oware_engine::puzzle::PuzzleId;
use serde::{Deserialize, Serialize};
use streak::Solve;
pub use streak::Streak;

use crate::{Day, Moment, saves::Merge};

/// A daily puzzle counts for its own date if it is solved this soon after it was opened.
const GRACE_MINUTES: i32 = 24 * 60;

/// Which attempt is on the board. Playing an old puzzle never disturbs today's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Desk {
    Daily,
    Other(PuzzleId),
}

/// What became of one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Solved on its day, so it counts towards a streak.
    OnTheDay,
    Solved,
    Revealed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzles {
    on_the_day: Vec<Solve>,
    solved: Vec<PuzzleId>,
    revealed: Vec<PuzzleId>,
    daily: Option<Attempt>,
    other: Option<Attempt>,
}

impl Puzzles {
    pub fn attempt(&self, desk: Desk) -> Option<&Attempt> {
        match desk {
            Desk::Daily => self.daily.as_ref(),
            Desk::Other(id) => self.other.as_ref().filter(|attempt| attempt.id() == id),
        }
    }

    pub fn streak(&self, now: Moment) -> Streak {
        // While yesterday's puzzle can still be finished, no day has been missed.
        let unfinished = self.daily.as_ref().filter(|attempt| attempt.is_in_hand(now));
        Streak::of(&self.on_the_day, unfinished.map_or(now, Attempt::opened))
    }

    pub fn mark(&self, id: PuzzleId) -> Option<Mark> {
        if self.on_the_day.iter().any(|solve| PuzzleId::Day(solve.day.0) == id) {
            Some(Mark::OnTheDay)
        } else if self.solved.contains(&id) {
            Some(Mark::Solved)
        } else {
            self.revealed.contains(&id).then_some(Mark::Revealed)
        }
    }

    /// The first extra puzzle that has been neither solved nor revealed, beyond `current`.
    pub fn next_extra(&self, current: PuzzleId) -> PuzzleId {
        let passed = if let PuzzleId::Extra(number) = current { number } else { 0 };
        let mut extras = (passed.saturating_add(1)..=u16::MAX).map(PuzzleId::Extra);
        extras.find(|&id| self.mark(id).is_none()).unwrap_or(PuzzleId::Extra(1))
    }

    /// Clears away another day's daily puzzle, unless the player is in the middle of it.
    pub(crate) fn turn_the_day(&mut self, now: Moment) {
        let today = PuzzleId::Day(now.day().0);
        self.daily.take_if(|attempt| attempt.id() != today && !attempt.is_in_hand(now));
    }

    /// Merges a backup's results, and takes up its attempts where none is begun here.
    pub(crate) fn restore(&mut self, backup: &Puzzles) {
        self.merge(backup);
        for (ours, theirs) in [(&mut self.daily, &backup.daily), (&mut self.other, &backup.other)] {
            if theirs.is_some() && ours.as_ref().is_none_or(|ours| ours.game().plies() == 0) {
                ours.clone_from(theirs);
            }
        }
    }

    /// Puts an attempt on its desk, and notes what it has come to.
    pub(crate) fn keep(&mut self, desk: Desk, attempt: Attempt, now: Moment) {
        let (id, opened) = (attempt.id(), attempt.opened());
        match (attempt.standing(), id) {
            _ if self.mark(id).is_some() => {}
            (Standing::Revealing | Standing::Revealed, _) => self.revealed.push(id),
            (Standing::Solved, PuzzleId::Day(day))
                if desk == Desk::Daily
                    && (now.day() <= Day(day) || now.minutes_since(opened) <= GRACE_MINUTES) =>
            {
                self.on_the_day.push(Solve { day: Day(day), opened });
            }
            (Standing::Solved, _) => self.solved.push(id),
            _ => {}
        }
        *if desk == Desk::Daily { &mut self.daily } else { &mut self.other } = Some(attempt);
    }
}

impl Merge for Puzzles {
    fn merge(&mut self, other: &Puzzles) {
        for solve in &other.on_the_day {
            if self.on_the_day.iter().all(|known| known.day != solve.day) {
                self.on_the_day.push(*solve);
            }
        }
        for (ours, theirs) in
            [(&mut self.solved, &other.solved), (&mut self.revealed, &other.revealed)]
        {
            for id in theirs {
                if !ours.contains(id) {
                    ours.push(*id);
                }
            }
        }
    }
}
