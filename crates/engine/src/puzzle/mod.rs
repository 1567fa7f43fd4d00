//! Puzzles: a position, a goal and a few moves in which to meet it. The daily puzzle, the
//! trainer, the course and a player's own mistakes are all made of them. The solver is always South.

mod daily;
mod notation;
mod search;
mod trainer;

pub use daily::{DAILY_PUZZLES, daily, extras};
use oware_rules::{Game, House, Side, Sowing};
pub use search::Line;
use serde::{Deserialize, Serialize};
pub use trainer::{EXTRAS_AFTER, Graded, Wish, catalog};

use crate::coach::tactics::crossing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// This many seeds or more.
    Capture(u8),
    /// Capture this many more than the defender, whose last reply counts.
    Gain(u8),
    /// Let the defender capture nothing.
    Hold,
    /// Keep every seed at home until the defender sends one across.
    Outwait,
    Win,
    /// End the game without losing it.
    Draw,
    /// Play one of these houses, a bit for each from `A`.
    OneOf(u16),
}

impl Goal {
    pub fn one_of(houses: impl Iterator<Item = House>) -> Goal {
        Goal::OneOf(houses.map(|house| 1 << house.index()).sum())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    /// The solver moves at the end of this game. Its moves matter only to repetition.
    pub setting: Game,
    pub goal: Goal,
    /// How many of the solver's moves it may take.
    pub moves: u8,
}

impl Puzzle {
    pub fn new(setting: Game, goal: Goal, moves: u8) -> Puzzle {
        Puzzle { setting, goal, moves }
    }

    /// The longest that a try can last.
    pub fn plies(&self) -> usize {
        let ends_on_our_move = matches!(self.goal, Goal::Capture(_) | Goal::OneOf(_));
        (2 * usize::from(self.moves)).saturating_sub(ends_on_our_move.into())
    }

    /// The moves of `game`, a try at this puzzle, that follow its setting.
    pub fn tried<'a>(&self, game: &'a Game) -> &'a [Sowing] {
        game.sowings().get(self.setting.plies()..).unwrap_or_default()
    }

    /// What a side has captured in a try.
    pub fn taken(&self, game: &Game, side: Side) -> u8 {
        game.position().trays()[side].saturating_sub(self.setting.position().trays()[side])
    }

    /// Whether a try has met the goal. `None` while it goes on.
    pub fn verdict(&self, game: &Game) -> Option<bool> {
        // A damaged save could otherwise have the search look far beyond the puzzle's moves.
        if game.plies() < self.setting.plies() {
            return Some(false);
        }
        let (tried, outcome) = (self.tried(game), game.outcome());
        let (ours, theirs) = (self.taken(game, Side::South), self.taken(game, Side::North));
        let at_the_end =
            |is_met| (tried.len() >= self.plies() || outcome.is_some()).then_some(is_met);
        let winner = outcome.map(|it| it.winner());
        match self.goal {
            Goal::Capture(seeds) if ours >= seeds => Some(true),
            Goal::Capture(_) => at_the_end(false),
            Goal::Gain(seeds) => at_the_end(ours >= theirs.saturating_add(seeds)),
            Goal::Hold if theirs > 0 => Some(false),
            Goal::Hold => at_the_end(true),
            Goal::Outwait => match tried.iter().find(|it| crossing(it) > 0) {
                Some(first) => Some(first.origin().side() == Side::North),
                None => at_the_end(false),
            },
            Goal::Win => at_the_end(winner == Some(Some(Side::South))),
            Goal::Draw => at_the_end(winner.is_some_and(|it| it != Some(Side::North))),
            Goal::OneOf(houses) => {
                at_the_end(tried.first().is_some_and(|it| houses >> it.origin().index() & 1 == 1))
            }
        }
    }

    /// Every move at the end of a try after which the goal can be forced.
    pub fn answers(&self, game: &Game) -> Vec<House> {
        game.legal_moves().filter(|&house| self.can_be_met(&game.followed_by(&[house]))).collect()
    }
}
