//! Campaign progress, for each rule set. Only results are stored; unlocks, stars and tallies follow from them.

use std::{collections::HashMap, rc::Rc};

use oware_engine::{Opponent, Rung};
use oware_rules::Rules;
use serde::{Deserialize, Serialize};

use super::{matches::Match, restore};
use crate::{
    Context, Venue,
    board::Verdict,
    route::save_id,
    say,
    store::{Additions, Backup, Save, Store, Wreck},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    results: Vec<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct GameResult {
    /// The game's id, which tells it from every other.
    game: u32,
    rung: Rung,
    verdict: Verdict,
    stars: u8,
}

/// The player's games against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// The most that any one game earned.
    pub stars: u8,
}

impl Campaign {
    /// The highest rung that can be played: one above the highest that has been beaten.
    pub fn reach(&self) -> Rung {
        let wins = self.results.iter().filter(|result| result.verdict == Verdict::Win);
        wins.map(|win| win.rung.above().unwrap_or(win.rung)).max().unwrap_or(Rung::FIRST)
    }

    pub fn tally(&self, rung: Rung) -> Tally {
        let results = || self.results.iter().filter(|result| result.rung == rung);
        let count = |verdict| results().filter(|result| result.verdict == verdict).count();
        Tally {
            wins: count(Verdict::Win),
            draws: count(Verdict::Draw),
            losses: count(Verdict::Loss),
            stars: results().map(|result| result.stars.min(3)).max().unwrap_or(0),
        }
    }

    /// Every opponent's stars together.
    pub fn stars(&self) -> usize {
        Rung::all().map(|rung| usize::from(self.tally(rung).stars)).sum()
    }

    /// The opponent that a game has beaten, if it was the campaign's.
    pub fn beaten(played: &Match) -> Option<Rung> {
        played
            .rung()
            .filter(|_| played.venue == Venue::Campaign && played.verdict() == Some(Verdict::Win))
    }

    /// Whether a game is the player's only win over its opponent.
    pub fn is_first_win(&self, played: &Match) -> bool {
        Campaign::beaten(played).is_some_and(|it| self.tally(it).wins == 1)
    }

    pub fn is_untouched(&self) -> bool {
        self.results.is_empty()
    }

    /// What a game's result means for the player's record, if that needs saying.
    pub fn epilogue(played: &Match) -> Option<String> {
        Some(say!(match played.earlier_verdict() {
            Some(Verdict::Win) => "recap.win-stands",
            Some(_) => "recap.draw-stands",
            None if Campaign::beaten(played) == Some(Rung::TOP) => "recap.complete",
            None => return None,
        }))
    }

    /// Each opponent's rating and how the game went, from the bottom of the ladder up. A win with
    /// help counts as a draw.
    pub(crate) fn record(&self) -> Vec<(u16, Verdict)> {
        let mut results = self.results.clone();
        results.sort_unstable_by_key(|it| (it.rung, it.game));
        let ratings = Vec::from_iter(Rung::all().map(|it| Opponent::Rung(it).rating()));
        let weigh = |it: GameResult| {
            let best = if it.stars < 3 { Verdict::Draw } else { Verdict::Win };
            (ratings[usize::from(it.rung.number()) - 1], it.verdict.min(best))
        };
        results.into_iter().map(weigh).collect()
    }

    /// Counts a game if it has finished.
    pub(super) fn count(&mut self, played: &Match) {
        let (Some(rung), Some(verdict)) = (played.rung(), played.verdict()) else { return };
        let stars = if verdict == Verdict::Win { played.stars_at_stake() } else { 0 };
        self.merge(&Campaign {
            results: vec![GameResult { game: played.id(), rung, verdict, stars }],
        });
    }
}

impl Save for Campaign {
    const KEY: &str = "ladder";

    /// A game that is undone and finished again still counts once, with its best result.
    fn merge(&mut self, other: &Campaign) {
        let key = |result: &GameResult| (result.game, result.rung.number());
        let mut unmet: HashMap<_, _> = other.results.iter().map(|new| (key(new), new)).collect();
        for old in &mut self.results {
            if let Some(new) = unmet.remove(&key(old))
                && (new.verdict, new.stars) > (old.verdict, old.stars)
            {
                *old = *new;
            }
        }
        self.results.extend(other.results.iter().filter_map(|new| unmet.remove(&key(new))));
    }

    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![("backup.results", self.results.len()), ("backup.stars", self.stars())]
    }

    fn restore(store: &mut Store, backup: &Backup, additions: &mut Additions) {
        let ids = restore::ids_here(store, backup);
        for id in Campaign::ids() {
            let mut theirs = backup.get_at::<Campaign>(&id);
            for result in &mut theirs.results {
                result.game =
                    ids.get(&(Venue::Campaign, result.game)).copied().unwrap_or(result.game);
            }
            additions.absorb(store, &id, &theirs);
        }
    }

    fn ids() -> Vec<String> {
        Rules::SETS.map(|it| save_id(it).into()).into()
    }

    fn salvage(wreck: &mut Wreck) -> Campaign {
        Campaign { results: wreck.take() }
    }
}

impl Context {
    pub fn campaign(&self, rules: Rules) -> Rc<Campaign> {
        self.store.get_at(save_id(rules))
    }
}
