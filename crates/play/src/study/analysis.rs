//! A free board: either side moves, and the engine comments on each position.

use oware_engine::{Limits, Question, Report};
use oware_rules::{Game, House};

/// Each search of a position is longer than the last. After the final one the engine rests.
const MILLIS: [u32; 7] = [40, 120, 300, 600, 1_200, 2_400, 4_800];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The game that was opened.
    game: Game,
    /// The moves being stepped through: the game, or a departure from it.
    line: Game,
    cursor: usize,
    report: Option<Report>,
    searches: usize,
}

impl Analysis {
    pub(crate) fn new(game: Game, cursor: usize) -> Analysis {
        let cursor = cursor.min(game.plies());
        Analysis { line: game.clone(), game, cursor, report: None, searches: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn line(&self) -> &Game {
        &self.line
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn shown(&self) -> Game {
        self.line.until(self.cursor)
    }

    /// The latest word on the position shown.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        self.searches < MILLIS.len() && !self.shown().is_over()
    }

    /// How many moves the line shares with the game, if it has left the game.
    pub fn departure(&self) -> Option<usize> {
        let shared = self.game.moves().zip(self.line.moves()).take_while(|(a, b)| a == b).count();
        (self.line != self.game && self.game.plies() > 0).then_some(shared)
    }

    pub(crate) fn question(&self) -> Option<Question> {
        let millis = *MILLIS.get(self.searches).filter(|_| self.is_thinking())?;
        Some(Question::Compare { game: self.shown(), limits: Limits::millis(millis) })
    }

    pub(crate) fn learn(&mut self, report: Report) {
        self.searches += 1;
        if self.report.as_ref().is_none_or(|old| report.depth >= old.depth) {
            self.report = Some(report);
        }
    }

    pub(crate) fn seek(&mut self, plies: usize) {
        let cursor = plies.min(self.line.plies());
        if cursor != self.cursor {
            self.cursor = cursor;
            self.forget();
        }
    }

    pub(crate) fn forget(&mut self) {
        (self.report, self.searches) = (None, 0);
    }

    pub(crate) fn sow(&mut self, house: House) {
        let mut shown = self.shown();
        if shown.play(house).is_ok() {
            if self.game.continues(&shown) {
                self.line = self.game.clone();
            } else if !self.line.continues(&shown) {
                self.line = shown;
            }
            self.seek(self.cursor + 1);
        }
    }

    pub(crate) fn return_to_game(&mut self) {
        if let Some(shared) = self.departure() {
            *self = Analysis::new(self.game.clone(), shared);
        }
    }
}
