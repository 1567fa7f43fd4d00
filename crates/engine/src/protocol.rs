//! The messages between the page and the worker.

use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

use crate::{Hint, Opponent, Rung, hint};

/// A question about a game. Its reply carries the same id, so a stale one can be dropped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub id: u32,
    pub game: Game,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// What does this opponent play?
    Move { rung: Rung, seed: u32 },
    /// What should the side to move play?
    Hint,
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
    /// The game is over, so the question has no answer.
    Nothing,
}

impl Request {
    /// Does the search. Only the worker calls this; the page never searches.
    pub fn answer(&self) -> Reply {
        let answer = match self.question {
            Question::Move { rung, seed } => {
                Opponent::Rung(rung).choose(&self.game, seed.into()).map(Answer::Move)
            }
            Question::Hint => hint(&self.game).map(Answer::Hint),
        };
        Reply { id: self.id, answer: answer.unwrap_or(Answer::Nothing) }
    }
}
