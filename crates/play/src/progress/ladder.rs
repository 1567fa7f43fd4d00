//! Campaign progress. Only results are stored; unlocks, stars and records follow from them.

use std::collections::HashMap;

use oware_engine::{Opponent, Rung};
use serde::{Deserialize, Serialize};

use crate::{
    Match, Verdict,
    saves::{Merge, Wreck},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    results: Vec<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct GameResult {
    /// The game's id, which tells it from every other.
    game: u32,
    rung: Rung,
    verdict: Verdict,
    stars: u8,
    /// It was played since there have been ratings, so it is no part of where one starts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    recent: bool,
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

    /// How many games have been counted.
    pub(crate) fn games(&self) -> usize {
        self.results.len()
    }

    /// Every opponent's stars together.
    pub(crate) fn stars(&self) -> usize {
        Rung::all().map(|rung| usize::from(self.record(rung).stars)).sum()
    }

    /// Each opponent's rating and how the game went, from the bottom of the ladder up. A win with
    /// help counts as a draw.
    pub(crate) fn before_ratings(&self) -> Vec<(u16, Verdict)> {
        let mut early: Vec<_> = self.results.iter().filter(|result| !result.recent).collect();
        early.sort_by_key(|it| (it.rung, it.game));
        let ratings: Vec<u16> = Rung::all().map(|rung| Opponent::Rung(rung).rating()).collect();
        let weigh = |it: &GameResult| {
            let best = if it.stars < 3 { Verdict::Draw } else { Verdict::Win };
            (ratings[usize::from(it.rung.number()) - 1], it.verdict.min(best))
        };
        early.into_iter().map(weigh).collect()
    }

    pub(crate) fn stars_for(&self, played: &Match) -> u8 {
        let is_its = |it: &&GameResult| (it.game, Some(it.rung)) == (played.id(), played.rung());
        self.results.iter().find(is_its).map_or(0, |result| result.stars)
    }

    /// Counts a game if it has finished.
    pub(crate) fn count(&mut self, played: &Match) {
        let (Some(rung), Some(verdict)) = (played.rung(), played.verdict()) else { return };
        let stars = if verdict == Verdict::Win { played.stars_at_stake() } else { 0 };
        let results = vec![GameResult { game: played.id(), rung, verdict, stars, recent: true }];
        self.merge(&Ladder { results });
    }

    pub(crate) fn renamed(&self, new_id: impl Fn(u32) -> u32) -> Ladder {
        let rename = |result: &GameResult| GameResult { game: new_id(result.game), ..*result };
        Ladder { results: self.results.iter().map(rename).collect() }
    }
}

/// A game that is undone and finished again still counts once, with its best result.
impl Merge for Ladder {
    fn salvage(wreck: &mut Wreck) -> Ladder {
        Ladder { results: wreck.take() }
    }

    fn merge(&mut self, other: &Ladder) {
        let key = |result: &GameResult| (result.game, result.rung.number());
        let mut unmet: HashMap<_, _> = other.results.iter().map(|new| (key(new), new)).collect();
        for old in &mut self.results {
            if let Some(new) = unmet.remove(&key(old))
                && (new.verdict, new.stars) > (old.verdict, old.stars)
            {
                *old = GameResult { recent: old.recent, ..*new };
            }
        }
        self.results.extend(other.results.iter().filter_map(|new| unmet.remove(&key(new))));
    }
}
