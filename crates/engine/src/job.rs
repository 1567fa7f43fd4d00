//! Work that is quick enough to do in one go, and the same on any device.

use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

use crate::{
    Opponent,
    ananse::Ananse,
    coach::{Finding, Task},
    ending::{Share, settle},
    puzzle::{Graded, Line, Puzzle, Wish},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Coach(Task),
    /// What does this opponent play, with this seed?
    Move(Opponent, Game, u32),
    /// Which of the trainer's puzzles comes next?
    Pick(Wish),
    /// How does this try at a puzzle go on, with best play?
    Solve(Puzzle, Game),
    /// What can be proved of each of these moves?
    Prove(Game, Vec<House>),
}

/// It is written as its contents alone, since whoever sent the job knows what to expect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Done {
    Coach(Finding),
    Move(Option<House>),
    Pick(Option<Graded>),
    Solve(Line),
    /// Each proved move, its result for the mover, and the plies that it may take.
    Prove(Vec<(House, (Share, u8))>),
}

impl Job {
    pub(crate) fn run(&self, ananse: &mut Ananse) -> Done {
        match self {
            Job::Coach(task) => Done::Coach(task.run(ananse)),
            Job::Move(opponent, game, seed) => Done::Move(opponent.choose(game, (*seed).into())),
            Job::Pick(wish) => Done::Pick(wish.pick()),
            Job::Solve(puzzle, game) => Done::Solve(puzzle.best_line(game)),
            Job::Prove(game, houses) => {
                Done::Prove(houses.iter().filter_map(|&it| Some((it, settle(game, it)?))).collect())
            }
        }
    }
}
