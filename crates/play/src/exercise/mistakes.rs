//! The moments from the player's reviewed games, which come back until they have been put right.

use std::cmp::Ordering;

use oware_engine::{
    coach::{Coaching, Idea, Moment},
    puzzle::{Goal, Puzzle},
};
use oware_rules::House;
use serde::{Deserialize, Serialize};

use super::idea_name;
use crate::{
    Day,
    game::Finished,
    say,
    store::{Save, Wreck},
};

/// The days until a mistake returns, after it has been put right once and twice running. The
/// third time, it is learned.
const GAPS: [i32; 2] = [2, 7];
/// A trend compares this many of the latest games with as many before them.
const SPELL: usize = 10;
const SHORTEST_SPELL: usize = 2;

/// By game, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistakes(Vec<Reviewed>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Reviewed {
    /// The day and time at which it ended, and its id.
    game: (Day, Option<u64>, u32),
    mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    #[serde(rename = "drill")]
    pub puzzle: Puzzle,
    pub ply: usize,
    pub played: House,
    pub idea: Option<Idea>,
    /// The chance that it lost, in tenths of a point.
    cost: u16,
    /// Whether it was put right, on each day that it was tried.
    tries: Vec<(Day, bool)>,
}

/// What one idea has cost in the latest games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub idea: Idea,
    pub moments: usize,
    /// How the latest games compare with those before. `None` until there are enough.
    pub trend: Option<Ordering>,
}

impl Cost {
    /// The idea's name, and how it is going.
    pub fn text(self) -> (String, String) {
        let key = match self.trend {
            None => "you.moments",
            Some(Ordering::Less) => "you.fewer",
            Some(Ordering::Equal) => "you.as-many",
            Some(Ordering::Greater) => "you.more",
        };
        (idea_name(self.idea), say!(key, moments = say!("you.count", n = self.moments)))
    }
}

impl Mistakes {
    /// How many games have been reviewed.
    pub fn games(&self) -> usize {
        self.0.len()
    }

    /// How many of them [`Mistakes::costs`] goes by.
    pub fn recent_games(&self) -> usize {
        self.games().min(2 * SPELL)
    }

    pub fn count_due(&self, today: Day) -> usize {
        self.due(today).count()
    }

    /// The first day after `today` on which one comes back.
    pub fn next_due(&self, today: Day) -> Option<Day> {
        self.all().filter_map(|(_, it)| it.due()).filter(|&day| day > today).min()
    }

    /// The costliest idea first.
    pub fn costs(&self) -> Vec<Cost> {
        let last = |games: usize| &self.0[self.games() - games..];
        let spell = self.recent_games() / 2;
        let (before, latest) = last(2 * spell).split_at(spell);
        let mut costs = Vec::from(Idea::ALL.map(|idea| {
            let (moments, lost) = tally(last(self.recent_games()), idea);
            let trend = tally(latest, idea).0.cmp(&tally(before, idea).0);
            (lost, Cost { idea, moments, trend: (spell >= SHORTEST_SPELL).then_some(trend) })
        }));
        costs.sort_by_key(|&(lost, _)| std::cmp::Reverse(lost));
        costs.into_iter().map(|(_, cost)| cost).filter(|cost| cost.moments > 0).collect()
    }

    /// Each with the day of its game, the latest game's first.
    pub(crate) fn due(&self, today: Day) -> impl Iterator<Item = (Day, &Mistake)> {
        self.all().filter(move |(_, it)| it.due().is_some_and(|day| day <= today))
    }

    pub(crate) fn has(&self, own: &Finished) -> bool {
        self.0.iter().any(|it| it.game.2 == own.id())
    }

    /// A game's first review stands.
    pub(crate) fn keep(&mut self, own: &Finished, coaching: &Coaching, moments: &[Moment]) {
        let mistakes = moments.iter().map(|moment| Mistake::of(coaching, moment)).collect();
        self.merge(&Mistakes(vec![Reviewed { game: (own.day, own.millis, own.id()), mistakes }]));
    }

    /// The day on which a puzzle comes back, unless it is learned.
    pub(crate) fn returns(&self, puzzle: &Puzzle) -> Option<Day> {
        self.all().find(|(_, it)| it.puzzle == *puzzle)?.1.due()
    }

    /// A day's first try stands.
    pub(crate) fn note(&mut self, puzzle: &Puzzle, today: Day, is_right: bool) {
        let all = self.0.iter_mut().flat_map(|game| &mut game.mistakes);
        all.filter(|it| it.puzzle == *puzzle).for_each(|it| it.note((today, is_right)));
    }

    fn all(&self) -> impl Iterator<Item = (Day, &Mistake)> {
        self.0.iter().rev().flat_map(|it| it.mistakes.iter().map(|mistake| (it.game.0, mistake)))
    }
}

/// How many moments were about an idea, and the chance that they lost.
fn tally(games: &[Reviewed], idea: Idea) -> (usize, usize) {
    let all = games.iter().flat_map(|game| &game.mistakes).filter(|it| it.idea == Some(idea));
    (all.clone().count(), all.map(|it| usize::from(it.cost)).sum())
}

impl Mistake {
    fn of(coaching: &Coaching, moment: &Moment) -> Mistake {
        let (game, ply) = (coaching.game(), moment.ply - 1);
        let before = game.until(ply);
        let idea = moment.contrast.idea;
        // The move before it sets the scene. Only an ending needs those that might be repeated.
        let history =
            if idea == Some(Idea::Ending) { before.repeatable().count().max(1) } else { 1 };
        let strongest = coaching.examination(moment.ply).and_then(|it| it.strongest);
        let is_good = |&house: &_| coaching.is_as_good(moment, house) || Some(house) == strongest;
        let answers = before.legal_moves().filter(is_good).filter(|&it| it != moment.played);
        let goal = Goal::one_of(answers);
        Mistake {
            puzzle: Puzzle::new(game.between(ply.saturating_sub(history), ply), goal, 1),
            ply: moment.ply,
            played: moment.played,
            idea,
            cost: moment.gain(),
            tries: Vec::new(),
        }
    }

    /// `None` once it is learned.
    fn due(&self) -> Option<Day> {
        let Some(&(last, _)) = self.tries.last() else { return Some(Day(i32::MIN)) };
        let run = self.tries.iter().rev().take_while(|it| it.1).count();
        Some(last.plus(run.checked_sub(1).map_or(Some(1), |run| GAPS.get(run).copied())?))
    }

    fn note(&mut self, (day, is_right): (Day, bool)) {
        if let Err(place) = self.tries.binary_search_by_key(&day, |it| it.0) {
            self.tries.insert(place, (day, is_right));
        }
    }
}

impl Save for Mistakes {
    const KEY: &str = "mistakes";

    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![("backup.reviews", self.games())]
    }

    fn salvage(wreck: &mut Wreck) -> Mistakes {
        Mistakes(wreck.take())
    }

    fn merge(&mut self, other: &Mistakes) {
        for theirs in &other.0 {
            match self.0.binary_search_by_key(&theirs.game, |it| it.game) {
                Err(place) => self.0.insert(place, theirs.clone()),
                Ok(place) => {
                    for ours in &mut self.0[place].mistakes {
                        let same = theirs.mistakes.iter().find(|it| it.ply == ours.ply);
                        same.iter().flat_map(|it| &it.tries).for_each(|&tried| ours.note(tried));
                    }
                }
            }
        }
    }
}
