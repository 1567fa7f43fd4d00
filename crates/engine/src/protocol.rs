//! The messages between the page and the worker.

use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

use crate::{
    Limits, Proof, Report, Rung,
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
    /// What does Ananse play, within these limits?
    Play { game: Game, limits: Limits, seed: u32 },
    /// What are every legal move's winning chance and best line?
    Compare { game: Game, limits: Limits },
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
    Report(Report),
    Hint(Hint),
    Puzzle(Puzzle),
    Line(Line),
    /// The game is over, or there is no such puzzle.
    Nothing,
}

/// The move that the strongest player would choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub house: House,
    /// Present only when the result is forced.
    pub proof: Option<Proof>,
}
