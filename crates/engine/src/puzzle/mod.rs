//! Puzzles, and perfect play in them. The solver is always South.

mod catalog;

use std::{fmt, str::FromStr};

pub use catalog::{DAILY_PUZZLES, EXTRA_PUZZLES, PuzzleId, catalog};
use oware_rules::{Game, House, Position, Side};
use serde::{Deserialize, Serialize};

/// Keeps an exhaustive search quick, whatever a save asks for.
const MAX_MOVES: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// This many seeds or more.
    Capture(u8),
    Win,
}

/// Written as the position, then the goal: `… capture 5 in 2`, or `… win in 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    pub start: Position,
    pub aim: Aim,
    /// How many of the solver's moves it may take.
    pub moves: u8,
}

/// What best play by both sides comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub moves: Vec<House>,
    pub meets_goal: bool,
    /// The solver's seeds since the puzzle's start.
    pub captured: u8,
}

impl Puzzle {
    /// The longest that a try can last. A win may come with the defender's last reply.
    pub fn plies(&self) -> usize {
        (2 * usize::from(self.moves)).saturating_sub(usize::from(self.aim != Aim::Win))
    }

    pub fn captured(&self, game: &Game) -> u8 {
        game.position().trays().south.saturating_sub(self.start.trays().south)
    }

    pub fn is_met(&self, game: &Game) -> bool {
        match self.aim {
            Aim::Capture(seeds) => self.captured(game) >= seeds,
            Aim::Win => game.outcome().is_some_and(|end| end.winner() == Some(Side::South)),
        }
    }

    /// Whether a try has come to its end, one way or the other.
    pub fn is_finished(&self, game: &Game) -> bool {
        game.plies() >= self.plies() || self.is_met(game) || game.is_over()
    }

    /// Best play on from `game`, a try at this puzzle. The defender stops the goal if it can,
    /// or else delays it, and gives up as few seeds as possible.
    pub fn best_line(&self, game: &Game) -> Line {
        let mut game = game.clone();
        let mut moves = Vec::new();
        while let (_, Some(house)) = self.search(&mut game, i32::MIN + 1, i32::MAX) {
            _ = game.play(house);
            moves.push(house);
        }
        Line { moves, meets_goal: self.is_met(&game), captured: self.captured(&game) }
    }

    /// The score for the side to move, and its best move.
    fn search(&self, game: &mut Game, mut alpha: i32, beta: i32) -> (i32, Option<House>) {
        if self.is_finished(game) {
            let speed = if self.is_met(game) { 100 - game.plies() as i32 } else { 0 };
            let score = 100 * speed + i32::from(self.captured(game));
            return (if game.position().turn() == Side::South { score } else { -score }, None);
        }
        let mut best = None;
        for house in game.legal_moves() {
            _ = game.play(house);
            let score = -self.search(game, -beta, -alpha).0;
            game.undo();
            if score > alpha {
                (alpha, best) = (score, Some(house));
            }
            if alpha >= beta {
                break;
            }
        }
        (alpha, best)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.aim {
            Aim::Capture(seeds) => write!(f, "{} capture {seeds} in {}", self.start, self.moves),
            Aim::Win => write!(f, "{} win in {}", self.start, self.moves),
        }
    }
}

impl FromStr for Puzzle {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Puzzle, Self::Err> {
        let read = || {
            let (start, aim, moves) = match text.split(' ').collect::<Vec<_>>()[..] {
                [start, "capture", n, "in", moves] => (start, Aim::Capture(n.parse().ok()?), moves),
                [start, "win", "in", moves] => (start, Aim::Win, moves),
                _ => return None,
            };
            let start =
                start.parse().ok().filter(|start: &Position| start.turn() == Side::South)?;
            let moves = moves.parse().ok().filter(|moves| (1..=MAX_MOVES).contains(moves))?;
            Some(Puzzle { start, aim, moves })
        };
        read().ok_or("not a puzzle")
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> String {
        puzzle.to_string()
    }
}

impl TryFrom<String> for Puzzle {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Puzzle, Self::Error> {
        text.parse()
    }
}
