//! The trainer's puzzles. `oware drills trainer` writes their file. Links and saves go by line
//! number, so only add to its end.

use std::fmt;

use oorandom::Rand32;
use oware_rules::{BySide, Game, House, Position, SEEDS, Side};
use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::{Data, coach::Idea};

/// Extra puzzle `n`, as old links and saves name it, is the trainer's `EXTRAS_AFTER + n`.
pub const EXTRAS_AFTER: u16 = 3158;
/// A house or a tray is one digit in this base, which is a third smaller to download.
const BASE: u32 = 36;
/// Puzzles whose ratings are this close to what is wanted may come in any order.
const SPREAD: u32 = 150;

/// One of the trainer's puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Graded {
    /// Its line, counted from 1.
    pub number: u16,
    pub puzzle: Puzzle,
    /// `None` if it passes no idea's test.
    pub idea: Option<Idea>,
    /// An opponent of this rating solves it half of the time.
    pub rating: u16,
}

/// What the next puzzle should be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    Number(u16),
    /// One that is not among `seen`, until all have been.
    Near {
        rating: u16,
        idea: Option<Idea>,
        seen: Vec<u16>,
        seed: u32,
    },
}

pub fn catalog() -> impl Iterator<Item = Graded> {
    Data::Trainer.lines().zip(1..).filter_map(|(line, number)| Graded::read(line, number))
}

impl Graded {
    /// It has no number until it is in the catalogue.
    pub fn new(puzzle: Puzzle, idea: Option<Idea>, rating: u16) -> Graded {
        Graded { number: 0, puzzle, idea, rating }
    }

    pub(crate) fn read(line: &str, number: u16) -> Option<Graded> {
        let [digits, idea, goal, rating] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let seeds: Vec<u8> =
            digits.chars().filter_map(|it| Some(it.to_digit(BASE)? as u8)).collect();
        let [houses @ .., south] = <[u8; 13]>::try_from(&seeds[..]).ok()?;
        let trays = BySide { south, north: SEEDS.checked_sub(seeds.iter().sum())? };
        let puzzle =
            Puzzle::with_goal(Game::new(Position::new(houses, trays, Side::South).ok()?), goal)?;
        Some(Graded { number, puzzle, idea: Idea::with_id(idea), rating: rating.parse().ok()? })
    }
}

/// Its line in the catalogue.
impl fmt::Display for Graded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Puzzle { setting, goal, moves } = &self.puzzle;
        let position = setting.position();
        for seeds in House::all().map(|it| position.seeds(it)).chain([position.trays().south]) {
            write!(f, "{}", char::from_digit(seeds.into(), BASE).ok_or(fmt::Error)?)?;
        }
        write!(f, "\t{}\t{goal} in {moves}\t{}", self.idea.map_or("-", Idea::id), self.rating)
    }
}

impl Wish {
    /// `None` if there is no such puzzle.
    pub fn pick(&self) -> Option<Graded> {
        match self {
            Wish::Number(number) => catalog().find(|it| it.number == *number),
            Wish::Near { rating, idea, seen, seed } => {
                let mut rng = Rand32::new((*seed).into());
                catalog().filter(|it| idea.is_none() || *idea == it.idea).min_by_key(|it| {
                    let distance =
                        u32::from(it.rating.abs_diff(*rating)) + rng.rand_range(0..SPREAD);
                    (seen.contains(&it.number), seen.last() == Some(&it.number), distance)
                })
            }
        }
    }
}
