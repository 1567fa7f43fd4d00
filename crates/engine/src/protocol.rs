//! The messages between the page and the worker.

use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

use crate::{
    Limits, Opponent, Proof, Report,
    coach::{Finding, Task},
    ending::Share,
    puzzle::{Graded, Line, Puzzle, Wish},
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
    Move { game: Game, opponent: Opponent, seed: u32 },
    /// What does Ananse play, within these limits?
    Play { game: Game, limits: Limits, seed: u32 },
    /// What are every legal move's winning chance and best line?
    Compare { game: Game, limits: Limits },
    /// What should the side to move play?
    Hint(Game),
    /// What would the guide tell a beginner to play?
    Suggest(Game),
    /// What is the best move, if the result can be proved?
    Finish(Game),
    /// What is the puzzle of this day, counted from 1 January 1970?
    Daily(i32),
    /// Which of the trainer's puzzles comes next?
    Pick(Wish),
    /// How does this try at a puzzle go on, with best play?
    Solve(Puzzle, Game),
    /// What does this piece of a review find?
    Coach(Task),
    /// What can be proved of each of these moves?
    Prove(Game, Vec<House>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// To `Move`, `Suggest` and `Finish`.
    Move(House),
    /// To `Play` and `Compare`.
    Report(Report),
    Hint(Hint),
    /// To `Daily`.
    Puzzle(Puzzle),
    /// To `Pick`.
    Graded(Graded),
    /// To `Solve`.
    Line(Line),
    /// To `Coach`.
    Finding(Finding),
    /// To `Prove`: each proved move, its result for the mover, and the plies that it may take.
    Proofs(Vec<(House, (Share, u8))>),
    /// The game is over, or there is no such puzzle or proof.
    Nothing,
}

/// The move that the strongest player would choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub house: House,
    /// Present only when the result is forced.
    pub proof: Option<Proof>,
}
