//! Fits the scale of ratings, and measures the opponent who plays at any point on it.

use std::io::{self, Write};

use anyhow::Result;
use clap::Subcommand;
use oware_engine::{Opponent, Rung};
use oware_rules::Rules;

use crate::{
    arena::{Arena, Tally, openings},
    simulation,
};

const FIRST_RUNGS_RATING: f64 = 500.0;
/// Ananse's depths, from just above the Master.
const DEPTHS: [u8; 6] = [3, 5, 7, 9, 11, 14];
const STEP: u16 = 200;
/// The fit that made the shipped ratings.
const FIT_GAMES: u32 = 400;
const FIT_SEED: u64 = 1;
/// A small part of what Ananse searches in a browser, so its rating is a floor.
const ANANSE_LIMITS: &str = "nodes 100000";

#[derive(Subcommand)]
pub enum Ratings {
    /// Play each measured player against the two above it, and print assets/ratings.tsv
    Fit {
        #[arg(long, default_value_t = FIT_GAMES, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
        games: u32,
        #[arg(long, default_value_t = FIT_SEED)]
        seed: u64,
    },
    /// Play the rated opponent against each rung, and against itself 200 points lower
    Measure {
        #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
        games: u32,
        #[arg(long, default_value_t = 2026)]
        seed: u64,
    },
    /// Rate players of known strength, and count the games until each is within 100 points
    Simulate {
        /// Of each strength
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=100_000))]
        players: u64,
        #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u16).range(1..))]
        games: u16,
        #[arg(long, default_value_t = 2026)]
        seed: u32,
    },
}

impl Ratings {
    pub fn run(self) -> Result<()> {
        match self {
            Ratings::Fit { games, seed } => fit(games, seed),
            Ratings::Measure { games, seed } => measure(games, seed),
            Ratings::Simulate { players, games, seed } => {
                simulation::run(players, games.into(), seed.into())
            }
        }
    }
}

fn play(arena: Arena) -> Result<Tally> {
    Ok(Tally::for_player(&arena.play()?))
}

fn fit(games: u32, seed: u64) -> Result<()> {
    let rungs = Rung::all().filter(|&rung| rung <= Rung::MASTER).map(Opponent::Rung);
    let anchors: Vec<_> =
        [Opponent::Random].into_iter().chain(rungs).chain(DEPTHS.map(Opponent::Depth)).collect();
    let mut scores = Vec::new();
    for (low, weaker) in anchors.iter().enumerate() {
        for (high, stronger) in anchors.iter().enumerate().skip(low + 1).take(2) {
            let tally =
                play(Arena::between(&stronger.to_string(), &weaker.to_string(), games, seed))?;
            scores.push((high, low, tally.score));
        }
    }
    let ratings = most_likely(anchors.len(), &scores);
    let mut rated: Vec<_> = anchors.iter().map(Opponent::to_string).zip(ratings.clone()).collect();
    let (ananse, (deepest, below)) =
        (Rung::ANANSE.number().to_string(), rated[rated.len() - 1].clone());
    let arena = Arena::between(&ananse, &deepest, games.div_ceil(4) * 2, seed);
    rated.push((ananse, below + play(Arena { go: ANANSE_LIMITS.into(), ..arena })?.elo()));
    for (player, rating) in rated {
        writeln!(io::stdout(), "{player}\t{:.0}", rating - ratings[1] + FIRST_RUNGS_RATING)?;
    }
    Ok(())
}

/// The Elo ratings that best explain each pairing's score.
fn most_likely(players: usize, scores: &[(usize, usize, f64)]) -> Vec<f64> {
    let mut ratings = vec![0.0; players];
    for _ in 0..50_000 {
        for &(first, second, score) in scores {
            let expected = 1.0 / (1.0 + 10_f64.powf((ratings[second] - ratings[first]) / 400.0));
            ratings[first] += 10.0 * (score - expected);
            ratings[second] -= 10.0 * (score - expected);
        }
    }
    ratings
}

fn measure(games: u32, seed: u64) -> Result<()> {
    let rated = |rating| Opponent::Ata(rating).to_string();
    let rungs = Opponent::measured().filter(|(anchor, _)| matches!(anchor, Opponent::Rung(_)));
    let rungs = rungs.map(|(rung, rating)| (rated(rating), rung.to_string()));
    let steps =
        Opponent::ATA_RATINGS.step_by(STEP.into()).skip(1).map(|it| (rated(it), rated(it - STEP)));
    for (player, opponent) in rungs.chain(steps) {
        let without = Vec::from_iter(
            openings(FIT_SEED, Rules::Abapa).into_iter().take(FIT_GAMES as usize / 2),
        );
        let tally = play(Arena { without, ..Arena::between(&player, &opponent, games, seed) })?;
        let (score, elo) = (100.0 * tally.score, tally.elo());
        writeln!(io::stdout(), "{player}\t{opponent}\t{score:.1}\t{elo:.0}")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn three_to_one_is_191_points() {
        let ratings = super::most_likely(3, &[(1, 0, 0.75), (2, 1, 0.75), (2, 0, 0.9)]);
        assert_eq!([1, 2].map(|it| (ratings[it] - ratings[0]).round()), [191.0, 382.0]);
    }
}
