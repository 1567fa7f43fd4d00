use oware_engine::puzzle::{Line, Puzzle, PuzzleId};
use oware_rules::{Game, House, Side};
use serde::{Deserialize, Serialize};

use crate::Moment;

/// An unfinished puzzle that was touched this recently outlasts midnight, even across a reload.
const IN_HAND_MINUTES: i32 = 120;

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
    touched: Moment,
}

impl Attempt {
    pub(crate) fn new(id: PuzzleId, puzzle: Puzzle, now: Moment) -> Attempt {
        let game = Game::new(puzzle.start);
        Attempt {
            id,
            puzzle,
            game,
            refuted: None,
            showing_solution: false,
            opened: now,
            touched: now,
        }
    }

    pub fn id(&self) -> PuzzleId {
        self.id
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn standing(&self) -> Standing {
        let finished = self.puzzle.is_finished(&self.game);
        if self.showing_solution {
            if finished { Standing::Revealed } else { Standing::Revealing }
        } else if self.puzzle.is_met(&self.game) {
            Standing::Solved
        } else if finished || self.refuted.is_some() {
            Standing::Refuted { most: self.refuted.unwrap_or(self.puzzle.captured(&self.game)) }
        } else if self.game.position().turn() == Side::South {
            Standing::YourMove
        } else {
            Standing::Defending
        }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.standing(), Standing::Solved | Standing::Revealed)
    }

    pub(super) fn opened(&self) -> Moment {
        self.opened
    }

    pub(super) fn is_in_hand(&self, now: Moment) -> bool {
        (0..=IN_HAND_MINUTES).contains(&now.minutes_since(self.touched)) && !self.is_done()
    }

    pub(crate) fn touch(&mut self, now: Moment) {
        self.touched = now;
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
        let plies = if self.is_done() { 0 } else { self.game.plies().saturating_sub(1) / 2 * 2 };
        (self.game, self.refuted, self.showing_solution) = (self.game.until(plies), None, false);
    }

    pub(crate) fn reveal(&mut self) {
        (self.game, self.refuted, self.showing_solution) = (self.game.until(0), None, true);
    }
}
