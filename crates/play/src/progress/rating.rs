//! Glicko-2 ratings. Only dated results are stored, so two copies merge into one rating.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use crate::{
    Ladder, SaveKind, Verdict,
    saves::{Merge, Shelved, Wreck},
};

const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 600.0, deviation: 500.0, volatility: 0.06 };
/// How sure we are of an opponent's or a puzzle's rating.
const MEASURED: f64 = 30.0;
/// A rating is provisional while its deviation is above this.
const SETTLED: f64 = 110.0;
/// A campaign record says how someone played once, so it leaves at least this much doubt.
const FROM_THE_RECORD: f64 = 200.0;
/// Wins alone say only that a player is stronger than this, so they leave at least this much doubt.
const WHILE_UNBEATEN: f64 = 280.0;
const LOWEST: f64 = 100.0;
const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;
/// After this long away, a rating is as unsure as it can be.
const LONGEST_ABSENCE: u64 = 1_200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
    has_only_won: bool,
}

/// The time in seconds, the game's seed or the puzzle's number, its rating, and how it went.
type Dated = (u64, u32, u16, Verdict);

/// Oldest first. Only the first result of a game or a puzzle counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Results(Vec<Dated>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RatedGames(pub Results);

/// A rating, and how it came to be.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Career {
    pub rating: Rating,
    /// The points at the start, and after each result.
    pub points: Vec<u16>,
    ids: Vec<u32>,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { glicko: NEWCOMER, has_only_won: true }
    }
}

impl Rating {
    pub fn points(self) -> u16 {
        self.glicko.rating.round() as u16
    }

    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > SETTLED
    }

    /// Each game is a rating period of its own.
    pub fn after(self, against: u16, verdict: Verdict) -> Rating {
        let opponent = Glicko2Rating { rating: against.into(), deviation: MEASURED, ..NEWCOMER };
        let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][verdict as usize];
        let (ours, _) = glicko2(&self.glicko, &opponent, &outcome, &Glicko2Config::new());
        let glicko = Glicko2Rating { rating: ours.rating.max(LOWEST), ..ours };
        let has_only_won = self.has_only_won && verdict == Verdict::Win;
        Rating { glicko, has_only_won }.doubted(if has_only_won { WHILE_UNBEATEN } else { 0.0 })
    }

    /// Where a player starts who climbed the ladder before there were ratings.
    pub(crate) fn from_record(ladder: &Ladder) -> Rating {
        let step = |rating: Rating, (against, verdict)| {
            rating.after(against, verdict).doubted(FROM_THE_RECORD)
        };
        ladder.before_ratings().into_iter().fold(Rating::default(), step)
    }

    /// Each whole day without a result is an empty period.
    fn rested(self, since: u64, until: u64) -> Rating {
        let days = (until.saturating_sub(since) / SECONDS_IN_A_DAY).min(LONGEST_ABSENCE);
        Rating { glicko: (0..days).fold(self.glicko, |rating, _| decay_deviation(&rating)), ..self }
    }

    fn doubted(mut self, at_least: f64) -> Rating {
        self.glicko.deviation = self.glicko.deviation.max(at_least);
        self
    }
}

impl Results {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, id: u32) -> bool {
        self.verdict(id).is_some()
    }

    pub fn verdict(&self, id: u32) -> Option<Verdict> {
        self.0.iter().find(|it| it.1 == id).map(|it| it.3)
    }

    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.0.iter().map(|&(_, id, ..)| id)
    }

    /// It comes last, whatever the clock says.
    pub fn add(&mut self, millis: u64, id: u32, against: u16, verdict: Verdict) {
        if !self.has(id) {
            let earliest = self.0.last().map_or(0, |last| last.0.saturating_add(1));
            self.0.push((earliest.max(millis / 1_000), id, against, verdict));
        }
    }

    pub fn career(&self, start: Rating, now_millis: u64) -> Career {
        let (mut rating, mut points, mut since) = (start, vec![start.points()], u64::MAX);
        for &(seconds, _, against, verdict) in &self.0 {
            (rating, since) = (rating.rested(since, seconds).after(against, verdict), seconds);
            points.push(rating.points());
        }
        Career {
            rating: rating.rested(since, now_millis / 1_000),
            points,
            ids: self.ids().collect(),
        }
    }
}

impl Career {
    /// How many results it rests on.
    pub fn results(&self) -> usize {
        self.ids.len()
    }

    /// Whether the rating is still as this game or puzzle left it.
    pub fn is_latest(&self, id: u32) -> bool {
        self.ids.last() == Some(&id)
    }

    /// The points before and after one game or puzzle, if that was rated.
    pub fn change(&self, id: u32) -> Option<[u16; 2]> {
        let at = self.ids.iter().position(|&known| known == id)?;
        Some([self.points[at], self.points[at + 1]])
    }
}

impl Merge for Results {
    fn salvage(wreck: &mut Wreck) -> Results {
        Results(wreck.take())
    }

    fn merge(&mut self, other: &Results) {
        let mut seen = HashSet::new();
        self.0.extend(&other.0);
        self.0.sort_by_key(|&(at, id, _, verdict)| (at, id, verdict));
        self.0.retain(|&(_, id, ..)| seen.insert(id));
    }
}

impl Merge for RatedGames {
    fn salvage(wreck: &mut Wreck) -> RatedGames {
        RatedGames(Results::salvage(wreck))
    }

    fn merge(&mut self, other: &RatedGames) {
        self.0.merge(&other.0);
    }
}

impl Shelved for RatedGames {
    const KEY: &'static str = "oware.rating";
    const KIND: SaveKind = SaveKind::Rating;
}
