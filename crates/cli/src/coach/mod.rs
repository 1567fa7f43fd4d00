//! Fits the coach's curves, and measures its advice.

mod fit;
mod measure;
mod sample;

use anyhow::Result;
use clap::Subcommand;
use oware_engine::{Opponent, Rung, ananse::Ananse, coach::Coaching};
use oware_rules::{Game, Rules, Side};

use crate::{RuleSet, arena::LONGEST_GAME};

#[derive(Subcommand)]
pub enum Coach {
    /// Fit each level's curve to its own games, and print the table in assets/levels.tsv
    Fit {
        #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u32,
        #[command(flatten)]
        set: RuleSet,
    },
    /// Review a rung's games, and play its advice out
    Measure(measure::Measure),
    /// Review a rung's games, and print each moment's board and words
    Sample {
        #[arg(long, value_parser = level)]
        level: Rung,
        #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
        games: u32,
        #[arg(long, default_value_t = 1)]
        seed: u32,
        #[command(flatten)]
        set: RuleSet,
    },
}

impl Coach {
    pub fn run(self) -> Result<()> {
        match self {
            Coach::Fit { games, seed, set } => fit::run(games, seed, set.rules),
            Coach::Measure(measure) => measure.run(),
            Coach::Sample { level, games, seed, set } => sample::run(level, games, seed, set.rules),
        }
    }
}

/// Reads `--level`.
pub fn level(text: &str) -> Result<Rung, String> {
    let rung = text.parse().ok().and_then(Rung::new);
    rung.ok_or_else(|| format!("expected a rung from 1 to {}", Rung::TOP.number()))
}

/// The rung plays both sides to the end.
fn play_out(mut game: Game, rung: Rung, seed: u64) -> Game {
    while let Some(house) = Opponent::Rung(rung).choose(&game, seed)
        && game.play(house).is_ok()
        && game.plies() < LONGEST_GAME
    {}
    game
}

fn review_own_game(ananse: &mut Ananse, level: Rung, rules: Rules, seed: u64) -> Coaching {
    let mut coaching = Coaching::new(play_out(Game::under(rules), level, seed), level);
    coaching.complete(ananse, &mut |_| {});
    coaching
}

/// A draw is half.
fn points(game: &Game, side: Side) -> f32 {
    game.outcome().and_then(|it| it.winner()).map_or(0.5, |winner| f32::from(winner == side))
}

/// Far from the seeds that a review uses, and from those of any other run.
fn game_seed(run: u32, game: u32) -> u64 {
    (u64::from(run) + 1) << 32 | u64::from(game) << 12
}
