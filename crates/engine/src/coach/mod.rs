//! A review for a player of some level: the chances between such players, and the few moments
//! that cost the most. `docs/review.md` has the method.

mod claim;
mod contrast;
mod count;
mod explain;
pub mod forced;
mod idea;
pub mod level;
mod look;
pub mod story;
pub mod tactics;
mod task;
mod trend;

use std::cmp::Reverse;

pub use claim::{Attack, Capture, Claim, Defence, Fact};
pub use contrast::{Contrast, Reason};
pub use idea::Idea;
pub use look::Move;
use oware_rules::{Game, House, Side};
use task::{CLOSE, WORTHWHILE};
pub use task::{Chances, Examination, Finding, Task};
pub use trend::{Fate, PlayOut, Trend};

use crate::{Rung, ananse::Ananse};

const MOMENTS: usize = 3;
/// The most moves that are examined, for each side.
const CANDIDATES: usize = 14;
const SURVEYED_AT_ONCE: usize = 6;
/// A task looks this many plies back for repetitions, so a long game's moves cost no more.
pub const MEMORY: usize = 100;
/// With this chance, in tenths of a point, a side is still in the game.
const ALIVE: u16 = 450;
/// A move cannot lose a game for good if the best one leaves less than this.
const HOPE: u16 = 300;

/// A move from which a player can learn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Counted from 1.
    pub ply: usize,
    pub side: Side,
    pub played: House,
    pub better: House,
    pub contrast: Contrast,
    /// The mover's chance after each of the two, in tenths of a point.
    pub chances: [u16; 2],
}

/// It fills in as its tasks are done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coaching {
    game: Game,
    winner: Option<Side>,
    level: Rung,
    surveyed: Vec<Chances>,
    /// The plies to examine, once the survey is over.
    candidates: Vec<usize>,
    examined: Vec<Examination>,
}

impl Coaching {
    pub fn new(game: Game, level: Rung) -> Coaching {
        Coaching {
            winner: game.outcome().and_then(|it| it.winner()),
            game,
            level: level::level_for(level),
            surveyed: Vec::new(),
            candidates: Vec::new(),
            examined: Vec::new(),
        }
    }

    /// For a game that the rules did not end, such as one that was resigned.
    pub fn won_by(self, winner: Option<Side>) -> Coaching {
        Coaching { winner: self.winner.or(winner), ..self }
    }

    /// Does every task, and tells `progress` of each.
    pub fn complete(&mut self, ananse: &mut Ananse, progress: &mut dyn FnMut(usize)) {
        while let Some(task) = self.task() {
            self.learn(task.run(ananse));
            progress(self.progress());
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    pub fn level(&self) -> Rung {
        self.level
    }

    pub fn is_complete(&self) -> bool {
        self.surveyed.len() >= self.game.plies() && self.examined.len() >= self.candidates.len()
    }

    /// From 0 to 100.
    pub fn progress(&self) -> usize {
        match (40 * self.examined.len()).checked_div(self.candidates.len()) {
            _ if self.is_complete() => 100,
            Some(examined) => 60 + examined,
            None => 60 * self.surveyed.len() / self.game.plies(),
        }
    }

    pub fn task(&self) -> Option<Task> {
        let (level, done) = (self.level, self.surveyed.len());
        let until = |ply: usize| self.game.recalled(ply, MEMORY);
        match SURVEYED_AT_ONCE.min(self.game.plies().saturating_sub(done)) {
            0 => Some(Task::Examine {
                game: until(*self.candidates.get(self.examined.len())?),
                level,
            }),
            plies => Some(Task::Survey { game: until(done + plies), plies, level }),
        }
    }

    pub fn learn(&mut self, finding: Finding) {
        match finding {
            Finding::Examined(examination) => self.examined.push(examination),
            Finding::Surveyed(chances) => {
                self.surveyed.extend(chances);
                if self.surveyed.len() >= self.game.plies() {
                    self.candidates = self.choose_candidates();
                }
            }
        }
    }

    /// The mover's chance if `house` is played as this ply, in tenths of a point.
    pub fn chance(&self, ply: usize, house: House) -> Option<u16> {
        let surveyed = self.surveyed.get(ply.checked_sub(1)?)?;
        let examined = self.examination(ply).and_then(|it| it.chances[house.index()]);
        examined.or(surveyed[house.index()])
    }

    /// A side's chance after this many plies, as far as the survey has come. Before the first, it
    /// is even at the usual start, and elsewhere the mean of the moves on offer.
    pub fn chance_at(&self, plies: usize, side: Side) -> Option<u16> {
        let house = self.played(plies.max(1))?;
        let movers = if plies > 0 {
            self.chance(plies, house)?
        } else if self.game.start().is_opening() {
            500
        } else {
            let all = self.surveyed.first()?.iter().flatten();
            all.clone().sum::<u16>().checked_div(all.count() as u16)?
        };
        Some(if self.mover(plies.max(1))? == side { movers } else { 1000 - movers })
    }

    /// Whether a move is about as good as the better one of a moment.
    pub fn is_as_good(&self, moment: &Moment, house: House) -> bool {
        self.chance(moment.ply, house).is_some_and(|it| it + CLOSE >= moment.chances[1])
    }

    /// A side's costliest moves, in the order played. The turning point is always among them.
    pub fn moments(&self, side: Side) -> Vec<Moment> {
        let (mut kept, turning) = (Vec::<Moment>::new(), self.turning_point());
        let mut all: Vec<Moment> = self.all_moments(side).collect();
        all.sort_by_key(|it| (Some(it.ply) != turning, Reverse(it.gain())));
        for moment in all {
            // A capture that stays on offer is missed again each turn, and is one lesson.
            let is_repeat = |it: &Moment| {
                it.ply.abs_diff(moment.ply) <= 4
                    && (it.better, it.contrast.idea) == (moment.better, moment.contrast.idea)
            };
            if kept.len() < MOMENTS && !kept.iter().any(is_repeat) {
                kept.push(moment);
            }
        }
        kept.sort_by_key(|it| it.ply);
        kept
    }

    /// The ply at which the game was lost for good: the loser's costliest moment from the last
    /// time that they stood about level. `None` if nobody lost, or no moment was to blame.
    pub fn turning_point(&self) -> Option<usize> {
        let (loser, since) = self.last_level()?;
        let late = self.all_moments(loser).filter(|it| it.ply >= since && it.chances[1] >= HOPE);
        late.min_by_key(|it| (it.chances[1] < ALIVE, Reverse(it.gain()))).map(|it| it.ply)
    }

    /// The loser, and the last ply after which they were still in the game. `None` too if they
    /// still were when it was stopped.
    fn last_level(&self) -> Option<(Side, usize)> {
        let (loser, plies) = (!self.winner?, self.game.plies());
        let is_alive = |&ply: &usize| self.chance_at(ply, loser) >= Some(ALIVE);
        let is_lost = self.game.is_over() || !is_alive(&plies);
        is_lost.then(|| (loser, (0..plies).rfind(is_alive).unwrap_or(0)))
    }

    /// The ply of a side's best move, if one was good and hard to find.
    pub fn best_move(&self, side: Side) -> Option<usize> {
        let finds = self.examinations(side).filter(|(_, it)| it.is_a_find);
        finds.map(|(ply, _)| ply).max_by_key(|&ply| self.margin(ply))
    }

    /// What the move played gained over the best of the others.
    fn margin(&self, ply: usize) -> Option<i32> {
        let played = self.played(ply)?;
        let others = House::all().filter(|&it| it != played);
        let rival = others.filter_map(|it| self.chance(ply, it)).max()?;
        Some(i32::from(self.chance(ply, played)?) - i32::from(rival))
    }

    fn played(&self, ply: usize) -> Option<House> {
        Some(self.game.sowings().get(ply.checked_sub(1)?)?.origin())
    }

    fn mover(&self, ply: usize) -> Option<Side> {
        Some(self.game.sowings().get(ply.checked_sub(1)?)?.mover())
    }

    /// The close look at this ply, if it had one.
    pub fn examination(&self, ply: usize) -> Option<&Examination> {
        self.examined.get(self.candidates.iter().position(|&it| it == ply)?)
    }

    fn examinations(&self, side: Side) -> impl Iterator<Item = (usize, &Examination)> {
        let all = self.candidates.iter().copied().zip(&self.examined);
        all.filter(move |&(ply, _)| self.mover(ply) == Some(side))
    }

    fn all_moments(&self, side: Side) -> impl Iterator<Item = Moment> {
        self.examinations(side).filter_map(move |(ply, examination)| {
            let contrast = examination.contrast.clone()?;
            let chance = |line: &[House]| self.chance(ply, *line.first()?);
            let chances = [chance(&contrast.played)?, chance(&contrast.better)?];
            let (played, better) = (*contrast.played.first()?, *contrast.better.first()?);
            Some(Moment { ply, side, played, better, contrast, chances })
        })
    }

    /// For each side: where it may have lost for good, its other big losses, and its best move.
    fn choose_candidates(&self) -> Vec<usize> {
        let (mut chosen, last_level) = (Vec::new(), self.last_level());
        // Nobody's first move is a lesson.
        let first = if self.game.start().is_opening() { 3 } else { 1 };
        let least = i32::from(WORTHWHILE) / 3;
        for side in Side::BOTH {
            let ours = (first..=self.game.plies()).filter(|&it| self.mover(it) == Some(side));
            let mut ranked: Vec<_> = ours.filter_map(|it| Some((self.margin(it)?, it))).collect();
            ranked.sort();
            let losses = ranked.iter().filter(|it| it.0 <= -least).map(|it| it.1);
            let is_late = |ply: &usize| last_level.is_some_and(|it| it.0 == side && *ply >= it.1);
            let mut plies: Vec<_> = losses.clone().filter(is_late).take(2).collect();
            let rest: Vec<_> = losses.filter(|ply| !plies.contains(ply)).collect();
            plies.extend(rest);
            plies.truncate(CANDIDATES - 1);
            let is_quiet =
                |it: &&(i32, usize)| it.0 >= least && self.game.sowings()[it.1 - 1].captured() == 0;
            plies.extend(ranked.iter().rfind(is_quiet).map(|it| it.1));
            chosen.extend(plies);
        }
        chosen
    }
}

impl Moment {
    pub fn gain(&self) -> u16 {
        self.chances[1].saturating_sub(self.chances[0])
    }
}
