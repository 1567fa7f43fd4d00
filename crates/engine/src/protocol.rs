//! The messages between the page and the worker.

use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

use crate::{
    Hint, Opponent, Rung, hint,
    puzzle::{Line, Puzzle, PuzzleId},
};

/// Its reply carries the same id, so a stale one can be dropped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub id: u32,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// What does this opponent play?
    Move { game: Game, rung: Rung, seed: u32 },
    /// What should the side to move play?
    Hint(Game),
    /// Which puzzle is this?
    Puzzle(PuzzleId),
    /// How does this try at a puzzle go on, with best play?
    Line(Puzzle, Game),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(House),
    Hint(Hint),
    Puzzle(Puzzle),
    Line(Line),
    /// The game is over, or there is no such puzzle.
    Nothing,
}

impl Request {
    /// Does the search. Only the worker calls this; the page never searches.
    pub fn answer(&self) -> Reply {
        let answer = match &self.question {
            Question::Move { game, rung, seed } => {
                Opponent::Rung(*rung).choose(game, (*seed).into()).map(Answer::Move)
            }
            Question::Hint(game) => hint(game).map(Answer::Hint),
            Question::Puzzle(id) => id.look_up().map(Answer::Puzzle),
            Question::Line(puzzle, game) => Some(Answer::Line(puzzle.best_line(game))),
        };
        Reply { id: self.id, answer: answer.unwrap_or(Answer::Nothing) }
    }
}
