//! Glicko-2 ratings. Only dated results are stored, so two copies merge into one rating.

use std::{cmp::Ordering, collections::HashSet};

use oware_engine::Opponent;
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use super::{campaign::Campaign, matches::Match};
use crate::{
    Context,
    board::Verdict,
    say,
    store::{Save, Wreck},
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

/// What a rating rests on. The save of this name is for games, and the trainer has one of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ratings {
    /// The campaign's record as it stood at the first result.
    record: Vec<(u16, Verdict)>,
    /// Oldest first. Only the first result of a game or a puzzle counts.
    results: Vec<Dated>,
}

/// A rating, and how it came to be.
#[derive(Clone, Debug, Default, PartialEq)]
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

    /// With no separator, and as an estimate while it is provisional.
    pub fn text(self) -> String {
        let key = if self.is_provisional() { "rating.unsure" } else { "rating.sure" };
        say!(key, rating = self.points().to_string())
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

impl Ratings {
    /// Ata, at the player's own rating.
    pub fn equal(cx: &Context) -> Opponent {
        Opponent::ata(Career::of_games(cx).rating.points().into())
    }

    pub fn verdict(&self, id: u32) -> Option<Verdict> {
        self.results.iter().find(|it| it.1 == id).map(|it| it.3)
    }

    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.results.iter().map(|&(_, id, ..)| id)
    }

    /// With no results, it follows the campaign.
    pub fn career(&self, cx: &Context) -> Career {
        let step = |rating: Rating, (against, verdict)| {
            rating.after(against, verdict).doubted(FROM_THE_RECORD)
        };
        let mut rating = self.record(cx).into_iter().fold(Rating::default(), step);
        let (mut points, mut since) = (vec![rating.points()], u64::MAX);
        for &(seconds, _, against, verdict) in &self.results {
            (rating, since) = (rating.rested(since, seconds).after(against, verdict), seconds);
            points.push(rating.points());
        }
        Career {
            rating: rating.rested(since, cx.now.millis() / 1_000),
            points,
            ids: self.ids().collect(),
        }
    }

    /// These with one more result, which comes last whatever the clock says.
    pub(crate) fn with(&self, id: u32, against: u16, verdict: Verdict, cx: &Context) -> Ratings {
        let earliest = self.results.last().map_or(0, |last| last.0.saturating_add(1));
        let new = self
            .verdict(id)
            .is_none()
            .then(|| (earliest.max(cx.host.millis() / 1_000), id, against, verdict));
        Ratings {
            record: self.record(cx),
            results: self.results.iter().copied().chain(new).collect(),
        }
    }

    pub(super) fn count(played: &Match, cx: &mut Context) {
        if let Some((opponent, verdict)) = played.players.opponent().zip(played.verdict()) {
            let ratings =
                cx.store.get::<Ratings>().with(played.seed, opponent.rating(), verdict, cx);
            cx.store.change(|it| *it = ratings);
        }
    }

    fn record(&self, cx: &Context) -> Vec<(u16, Verdict)> {
        if self.results.is_empty() {
            cx.store.get::<Campaign>().record()
        } else {
            self.record.clone()
        }
    }
}

impl Save for Ratings {
    const KEY: &str = "rating";

    fn merge(&mut self, other: &Ratings) {
        let start =
            |it: &Ratings| (it.results.is_empty(), it.results.first().copied(), it.record.clone());
        if start(other) < start(self) {
            self.record.clone_from(&other.record);
        }
        let mut seen = HashSet::new();
        self.results.extend(&other.results);
        self.results.sort_unstable();
        self.results.retain(|&(_, id, ..)| seen.insert(id));
    }

    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![("backup.rated", self.results.len())]
    }

    fn salvage(wreck: &mut Wreck) -> Ratings {
        Ratings { results: wreck.take(), record: wreck.take() }
    }
}

impl Career {
    pub fn of_games(cx: &Context) -> Career {
        cx.store.get::<Ratings>().career(cx)
    }

    /// How many results it rests on.
    pub fn results(&self) -> usize {
        self.ids.len()
    }

    /// A sentence with `{rating}` and `{change}` about one game or puzzle, if that was rated.
    pub fn change(&self, key: &str, id: u32) -> Option<String> {
        let at = self.ids.iter().position(|&known| known == id)?;
        let (before, after) = (self.points[at], self.points[at + 1]);
        let sign = match after.cmp(&before) {
            Ordering::Less => "−",
            Ordering::Equal => "",
            Ordering::Greater => "+",
        };
        Some(say!(
            key,
            rating = after.to_string(),
            change = format!("{sign}{}", after.abs_diff(before))
        ))
    }

    /// What one game did to the rating, if it was rated.
    pub fn after_game(&self, played: &Match) -> Option<String> {
        let key = match self.rating.is_provisional() {
            _ if self.ids.last() != Some(&played.seed) => "recap.rating-then",
            true => "recap.provisional",
            false => "recap.rating",
        };
        self.change(key, played.seed)
    }

    /// What the rating for games rests on.
    pub fn basis(&self) -> String {
        say!(
            if self.rating.is_provisional() { "rating.provisional" } else { "rating.settled" },
            n = self.results()
        )
    }
}
