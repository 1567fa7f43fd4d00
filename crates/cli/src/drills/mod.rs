//! Finds the trainer's puzzles, the course's exercises and the endings.

mod course;
mod endings;
mod grade;
mod recipe;
mod theme;
mod trainer;

use anyhow::Result;
use clap::Subcommand;
use oorandom::Rand32;
use oware_engine::{Opponent, Rung, pick, random_opening};
use oware_rules::{Game, Rules};

#[derive(Subcommand)]
pub enum Drills {
    /// Mine and rate puzzles from played games, and print assets/trainer.tsv
    Trainer {
        /// The most games to look through. A rare kind may still be short of its share.
        #[arg(long, default_value_t = 24_000)]
        games: u64,
        /// The most lines to add from assets/puzzles.txt, after its daily cycle
        #[arg(long, default_value_t = 350)]
        extras: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Choose each lesson's example and exercises, and print assets/course.tsv
    Course {
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Find and prove endings, and print assets/endings.tsv
    Endings {
        /// In each family
        #[arg(long, default_value_t = 12)]
        count: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

impl Drills {
    pub fn run(self) -> Result<()> {
        match self {
            Drills::Trainer { games, extras, seed } => trainer::run(games, extras, seed),
            Drills::Course { seed } => course::run(seed),
            Drills::Endings { count, seed } => endings::run(count, seed),
        }
    }
}

/// A game between middling players, who leave tactics on the board.
fn played_game(rng: &mut Rand32, random_plies: usize) -> Game {
    let rung = pick(rng, (3..=8).filter_map(Rung::new)).unwrap_or(Rung::ELDER);
    let (mut game, seed) = (random_opening(Rules::Abapa, rng, random_plies), rng.rand_u32().into());
    while let Some(house) = Opponent::Rung(rung).choose(&game, seed)
        && game.play(house).is_ok()
    {}
    game
}
