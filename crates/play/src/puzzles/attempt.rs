use oware_engine::puzzle::{Line, Puzzle, PuzzleId};
use oware_rules::{Game, House, Side};
use serde::{Deserialize, Serialize};

use crate::{Day, Moment};

/// A daily puzzle counts for its own date if it is solved this soon after it was open on that date.
const GRACE_MINUTES: i32 = 24 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    YourMove,
    /// The engine is choosing the defence.
    Defending,
    /// The last try fails. With it, this many seeds are the most that can be had.
    Refuted {
        most: u8,
    },
    Solved,
    /// The engine is finding the solution.
    Revealing,
    Revealed,
}

/// One puzzle on the board, and the moves tried so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    id: PuzzleId,
    puzzle: Puzzle,
    game: Game,
    refuted: Option<u8>,
    showing_solution: bool,
    opened: Moment,
    /// When it was last open on its own date.
    touched: Moment,
    /// Whether a move was made and taken back.
    #[serde(default)]
    retried: bool,
    /// How often that was before it was first solved.
    #[serde(default)]
    misses: u8,
    #[serde(default)]
    was_done: bool,
}

impl Attempt {
    pub(crate) fn new(id: PuzzleId, puzzle: Puzzle, now: Moment) -> Attempt {
        let game = puzzle.setting.clone();
        Attempt {
            id,
            puzzle,
            game,
            refuted: None,
            showing_solution: false,
            opened: now,
            touched: now,
            retried: false,
            misses: 0,
            was_done: false,
        }
    }

    pub fn id(&self) -> PuzzleId {
        self.id
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn standing(&self) -> Standing {
        let finished = self.puzzle.verdict(&self.game).is_some();
        if self.showing_solution {
            if finished { Standing::Revealed } else { Standing::Revealing }
        } else if self.puzzle.verdict(&self.game) == Some(true) {
            Standing::Solved
        } else if finished || self.refuted.is_some() {
            Standing::Refuted {
                most: self.refuted.unwrap_or(self.puzzle.taken(&self.game, Side::South)),
            }
        } else if self.game.position().turn() == Side::South {
            Standing::YourMove
        } else {
            Standing::Defending
        }
    }

    /// How many tries the first solution took.
    pub fn tries(&self) -> usize {
        usize::from(self.misses) + 1
    }

    pub fn is_done(&self) -> bool {
        matches!(self.standing(), Standing::Solved | Standing::Revealed)
    }

    pub(super) fn opened(&self) -> Moment {
        self.opened
    }

    /// Whether solving it now would be in time for the streak.
    pub fn is_in_time(&self, now: Moment) -> bool {
        let is_recent = |then: Moment| {
            self.is_dated(then.day()) && (0..=GRACE_MINUTES).contains(&now.minutes_since(then))
        };
        self.is_dated(now.day()) || is_recent(self.opened) || is_recent(self.touched)
    }

    /// Whether the player is in the middle of it.
    pub(super) fn is_under_way(&self) -> bool {
        (self.retried || self.game.plies() > 0) && !self.is_done()
    }

    pub(super) fn touch(&mut self, now: Moment) {
        if self.is_dated(now.day()) {
            self.touched = now;
            if !self.is_dated(self.opened.day()) {
                self.opened = now;
            }
        }
    }

    fn is_dated(&self, day: Day) -> bool {
        self.id == PuzzleId::Day(day.0)
    }

    pub(crate) fn sow(&mut self, house: House) {
        if self.standing() == Standing::YourMove {
            _ = self.game.play(house);
        }
    }

    /// Takes the engine's best line: all of it for a solution, or else just the defence.
    pub(crate) fn follow(&mut self, line: &Line) {
        let shown = if self.showing_solution { line.moves.len() } else { 1 };
        line.moves.iter().take(shown).for_each(|&house| _ = self.game.play(house));
        self.refuted = (!line.meets_goal).then_some(line.captured);
    }

    /// Takes back the solver's last move, or starts a finished puzzle afresh.
    pub(crate) fn retry(&mut self) {
        self.was_done |= self.is_done();
        self.misses = self.misses.saturating_add((!self.was_done && self.game.plies() > 0).into());
        self.retried = !self.is_done() && self.is_under_way();
        let plies = if self.is_done() { 0 } else { self.game.plies().saturating_sub(1) / 2 * 2 };
        (self.game, self.refuted, self.showing_solution) = (self.game.until(plies), None, false);
    }

    pub(crate) fn reveal(&mut self) {
        (self.game, self.refuted, self.showing_solution) = (self.game.until(0), None, true);
    }
}
