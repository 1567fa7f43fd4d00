//! One search by Ananse, held to its limits, that can pause and carry on.

use oware_rules::{Game, House, Position};
use serde::{Deserialize, Serialize};

use crate::{
    ananse::{Ananse, Purpose, Variation},
    chance::{dice, pick},
};

/// Scores this close count as equal: about three points of winning chance.
const EQUAL: i32 = 20;
/// Reading a browser's clock is slow.
const NODES_BETWEEN_LOOKS: u64 = 256;

/// A search stops at the first limit that it meets. With none, it runs until it is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Limits {
    pub millis: Option<u32>,
    pub depth: Option<u8>,
    pub nodes: Option<u32>,
    /// Time does not stop it before this depth.
    pub least_depth: u8,
    /// For this many plies from the usual start, it picks among equally good moves.
    pub varied_plies: usize,
}

impl Limits {
    pub const NONE: Limits =
        Limits { millis: None, depth: None, nodes: None, least_depth: 0, varied_plies: 0 };

    pub const fn millis(millis: u32) -> Limits {
        Limits { millis: Some(millis), ..Limits::NONE }
    }
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub depth: u8,
    pub nodes: u64,
    /// The move to play comes first. There are none if the game is over.
    pub variations: Vec<Variation>,
}

impl Report {
    pub fn best(&self) -> Option<House> {
        self.variations.first()?.moves.first().copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Paused,
    Deeper,
    Done,
}

pub struct Thought {
    limits: Limits,
    started: f64,
    /// Chooses among equal moves, if this is an opening.
    dice: Option<oorandom::Rand32>,
    forced: bool,
}

impl Thought {
    /// Chooses a move: at once if it is forced, and by `seed` among equally good openings.
    pub fn play(ananse: &mut Ananse, game: &Game, limits: Limits, seed: u64, now: f64) -> Thought {
        let usual_start = game.start() == Position::opening(game.start().turn());
        let varied = usual_start && game.plies() < limits.varied_plies;
        let purpose = if varied { Purpose::Compare } else { Purpose::Play };
        let thought = Thought::new(ananse, game, purpose, limits, now);
        let forced = game.legal_moves().count() == 1;
        Thought { dice: varied.then(|| dice(seed, game)), forced, ..thought }
    }

    /// Without a time limit it starts from an empty table, so it is the same on every device.
    pub fn new(
        ananse: &mut Ananse,
        game: &Game,
        purpose: Purpose,
        limits: Limits,
        now: f64,
    ) -> Thought {
        if limits.millis.is_none() {
            ananse.forget();
        }
        ananse.set_up(game, purpose);
        Thought { limits, started: now, dice: None, forced: false }
    }

    /// Searches until the next depth is done, a limit is met, or `pause` says so. `clock` is in
    /// milliseconds.
    pub fn work(
        &self,
        ananse: &mut Ananse,
        clock: &dyn Fn() -> f64,
        pause: &dyn Fn(f64) -> bool,
    ) -> Progress {
        let Limits { millis, depth, nodes, least_depth, .. } = self.limits;
        let is_spent = |depth: u8, searched: u64, now: f64| {
            nodes.is_some_and(|nodes| searched >= nodes.into())
                || depth >= least_depth
                    && millis.is_some_and(|millis| now - self.started >= millis.into())
        };
        let (reached, mut now) = (ananse.depth(), self.started);
        let deeper = ananse.deepen(&mut |searched| {
            if searched.is_multiple_of(NODES_BETWEEN_LOOKS) {
                now = clock();
            }
            is_spent(reached, searched, now) || pause(now)
        });
        if self.forced
            || deeper && ananse.is_settled()
            || depth.is_some_and(|depth| ananse.depth() >= depth)
            || is_spent(ananse.depth(), ananse.nodes(), clock())
        {
            Progress::Done
        } else if deeper {
            Progress::Deeper
        } else {
            Progress::Paused
        }
    }

    pub fn report(&self, ananse: &Ananse) -> Report {
        let mut variations = ananse.variations();
        if let (Some(mut dice), Some(best)) = (self.dice, variations.first()) {
            let equals =
                variations.iter().take_while(|other| best.score.0 - other.score.0 <= EQUAL);
            let chosen = pick(&mut dice, 0..equals.count()).unwrap_or(0);
            variations[..=chosen].rotate_right(1);
        }
        Report { depth: ananse.depth(), nodes: ananse.nodes(), variations }
    }
}
