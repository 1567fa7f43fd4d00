//! Campaign progress. Only results are stored; unlocks, stars and records follow from them.

use oware_engine::Rung;
use serde::{Deserialize, Serialize};

use crate::{Match, Verdict, saves::Merge};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    results: Vec<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct GameResult {
    /// The game's seed, which tells it from every other.
    game: u32,
    rung: Rung,
    verdict: Verdict,
    stars: u8,
}

/// The player's games against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// The most that any one game earned.
    pub stars: u8,
}

impl Ladder {
    /// The highest rung that can be played: one above the highest that has been beaten.
    pub fn reach(&self) -> Rung {
        let wins = self.results.iter().filter(|result| result.verdict == Verdict::Win);
        wins.map(|win| win.rung.above().unwrap_or(win.rung)).max().unwrap_or(Rung::FIRST)
    }

    pub fn record(&self, rung: Rung) -> Record {
        let results = || self.results.iter().filter(|result| result.rung == rung);
        let count = |verdict| results().filter(|result| result.verdict == verdict).count();
        Record {
            wins: count(Verdict::Win),
            draws: count(Verdict::Draw),
            losses: count(Verdict::Loss),
            stars: results().map(|result| result.stars.min(3)).max().unwrap_or(0),
        }
    }

    /// Counts a game if it has finished.
    pub(crate) fn count(&mut self, played: &Match) {
        let (Some(rung), Some(verdict)) = (played.rung(), played.verdict()) else { return };
        let stars = if verdict == Verdict::Win { played.stars_at_stake() } else { 0 };
        self.add(GameResult { game: played.seed(), rung, verdict, stars });
    }

    /// A game that is undone and finished again still counts once, with its best result.
    fn add(&mut self, new: GameResult) {
        match self.results.iter_mut().find(|old| (old.game, old.rung) == (new.game, new.rung)) {
            Some(old) if (new.verdict, new.stars) > (old.verdict, old.stars) => *old = new,
            Some(_) => {}
            None => self.results.push(new),
        }
    }
}

impl Merge for Ladder {
    fn merge(&mut self, other: &Ladder) {
        other.results.iter().for_each(|&result| self.add(result));
    }
}
