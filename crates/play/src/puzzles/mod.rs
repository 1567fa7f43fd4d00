//! The daily puzzle, its streak, and the puzzles that are played just for fun.

mod attempt;
mod streak;

pub use attempt::{Attempt, Standing};
use oware_engine::puzzle::{EXTRA_PUZZLES, PuzzleId};
use serde::{Deserialize, Serialize};
use streak::Solve;
pub use streak::Streak;

use crate::{
    Day, Moment,
    saves::{Merge, Wreck},
};

/// Of the attempts that are finished or untouched, this many are kept: other tabs may show them.
const SPARE_ATTEMPTS: usize = 16;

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
    /// The attempts that those two displaced, oldest first.
    #[serde(default)]
    earlier: Vec<Attempt>,
}

pub(crate) fn is_to_come(id: PuzzleId, now: Moment) -> bool {
    matches!(id, PuzzleId::Day(day) if Day(day) > now.day())
}

impl Puzzles {
    pub fn attempt(&self, desk: Desk) -> Option<&Attempt> {
        match desk {
            Desk::Daily => self.daily.as_ref(),
            Desk::Other(id) => self.attempts().find(|attempt| attempt.id() == id),
        }
    }

    pub fn streak(&self, now: Moment) -> Streak {
        // While yesterday's puzzle can still be finished, no day has been missed.
        let unfinished = self.attempts().filter(|attempt| self.is_in_hand(attempt, now));
        let since = unfinished.map(Attempt::opened).min_by_key(|opened| opened.minute);
        Streak::of(&self.on_the_day, since.unwrap_or(now))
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

    /// The next extra puzzle after `current` that has been neither solved nor revealed, or simply
    /// the next if they all have. After the last comes the first.
    pub fn next_extra(&self, current: PuzzleId) -> PuzzleId {
        let passed = if let PuzzleId::Extra(number) = current { number % EXTRA_PUZZLES } else { 0 };
        let after = |steps| PuzzleId::Extra((passed + steps) % EXTRA_PUZZLES + 1);
        (0..EXTRA_PUZZLES).map(after).find(|&id| self.mark(id).is_none()).unwrap_or(after(0))
    }

    /// Today's puzzle, unless the player is in the middle of one that can still count.
    pub(crate) fn daily_id(&self, now: Moment) -> PuzzleId {
        let in_hand = self.daily.as_ref().filter(|attempt| self.is_in_hand(attempt, now));
        in_hand.map_or(PuzzleId::Day(now.day().0), Attempt::id)
    }

    /// How many puzzles have been solved or revealed.
    pub(crate) fn marked(&self) -> usize {
        self.on_the_day.len() + self.solved.len() + self.revealed.len()
    }

    /// Merges a backup's results, and takes up its attempts where none is begun here.
    pub(crate) fn restore(&mut self, backup: &Puzzles) {
        let is_begun_there =
            |id| backup.attempt(Desk::Other(id)).is_some_and(Attempt::is_under_way);
        self.discard(|ours| !ours.is_under_way() && !ours.is_done() && is_begun_there(ours.id()));
        if let (None, Some(theirs)) = (&self.daily, &backup.daily)
            && self.attempt(Desk::Other(theirs.id())).is_none()
        {
            self.daily = Some(theirs.clone());
        }
        self.merge(backup);
    }

    /// Stores an attempt, and notes what it has come to.
    pub(crate) fn keep(&mut self, mut attempt: Attempt, now: Moment) {
        attempt.touch(now);
        let (id, in_time) = (attempt.id(), attempt.is_in_time(now));
        match (attempt.standing(), id) {
            _ if self.mark(id).is_some() => {}
            (Standing::Revealing | Standing::Revealed, _) => self.revealed.push(id),
            (Standing::Solved, PuzzleId::Day(day)) if in_time => {
                self.on_the_day.push(Solve { day: Day(day), opened: attempt.opened() });
            }
            (Standing::Solved, _) => self.solved.push(id),
            _ => {}
        }
        let is_daily = in_time || self.daily.as_ref().is_some_and(|daily| daily.id() == id);
        self.discard(|old| old.id() == id);
        let desk = if is_daily { &mut self.daily } else { &mut self.other };
        self.earlier.extend(desk.replace(attempt));
        let old = ..self.earlier.len().saturating_sub(SPARE_ATTEMPTS);
        self.earlier.extract_if(old, |it| !it.is_under_way() && !it.is_in_time(now)).for_each(drop);
    }

    fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.daily.iter().chain(&self.other).chain(&self.earlier)
    }

    fn is_in_hand(&self, attempt: &Attempt, now: Moment) -> bool {
        attempt.is_under_way()
            && attempt.is_in_time(now)
            && !is_to_come(attempt.id(), now)
            && self.mark(attempt.id()).is_none()
    }

    fn discard(&mut self, unwanted: impl Fn(&Attempt) -> bool) {
        self.daily.take_if(|attempt| unwanted(attempt));
        self.other.take_if(|attempt| unwanted(attempt));
        self.earlier.retain(|attempt| !unwanted(attempt));
    }
}

impl Merge for Puzzles {
    fn salvage(wreck: &mut Wreck) -> Puzzles {
        Puzzles { on_the_day: wreck.take(), earlier: wreck.take(), ..Puzzles::default() }
    }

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
        for theirs in other.attempts().filter(|theirs| theirs.is_under_way()) {
            if self.attempt(Desk::Other(theirs.id())).is_none() && self.mark(theirs.id()).is_none()
            {
                self.earlier.push(theirs.clone());
            }
        }
    }
}
