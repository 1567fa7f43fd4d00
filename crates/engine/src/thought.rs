//! One search by Ananse, held to its limits, that can pause and carry on.

use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

use crate::{
    Proof,
    ananse::{Ananse, Purpose, Score, Variation},
    chance::{dice, pick},
    prove,
};

/// Scores this close count as equal: about three points of winning chance.
const EQUAL: i32 = 20;
/// Reading a browser's clock is slow.
const NODES_BETWEEN_LOOKS: u64 = 256;

/// Few enough that looking for a proof never holds up the next request for long.
pub(crate) const PROOF_NODES: u64 = 300_000;
/// The prover's share of a smaller limit. The browser's 900 ms earn all of `PROOF_NODES`.
const PROOF_NODES_PER_MILLI: u64 = 334;
const NODES_PER_PROOF_NODE: u64 = 5;
/// A proved move is searched only to give it a line.
const PROVED_DEPTH: u8 = 12;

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

    /// `None` for a search to a depth or without end, which is wanted for its own sake.
    fn proof_nodes(self) -> Option<u64> {
        let by_time = self.millis.map(|millis| u64::from(millis) * PROOF_NODES_PER_MILLI);
        let by_nodes = self.nodes.map(|nodes| u64::from(nodes) / NODES_PER_PROOF_NODE);
        let share = by_time.into_iter().chain(by_nodes).min()?;
        self.depth.is_none().then_some(share.min(PROOF_NODES))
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
    proof: Option<Proof>,
}

impl Thought {
    /// The one way in which Ananse chooses a move: at once if it is forced, by a proof if there is
    /// one, and by `seed` among equally good openings.
    pub fn play(ananse: &mut Ananse, game: &Game, limits: Limits, seed: u64, now: f64) -> Thought {
        Thought::play_among(ananse, game, &Vec::from_iter(game.legal_moves()), limits, seed, now)
    }

    /// As [`Thought::play`], if it may only play one of `houses`.
    pub fn play_among(
        ananse: &mut Ananse,
        game: &Game,
        houses: &[House],
        limits: Limits,
        seed: u64,
        now: f64,
    ) -> Thought {
        let forced = game.legal_moves().count() == 1;
        // A proof is exact about repetition, so it gives the quickest win or longest defence.
        let proof = limits.proof_nodes().filter(|_| !forced).and_then(|nodes| prove(game, nodes));
        if let Some(proof) = proof.filter(|proof| houses.contains(&proof.house())) {
            let limits = Limits { depth: Some(PROVED_DEPTH), ..limits };
            let thought = Thought::new(ananse, game, Purpose::Play, limits, now);
            ananse.restrict_to(&[proof.house()]);
            return Thought { proof: Some(proof), ..thought };
        }
        let varied = game.start().is_opening() && game.plies() < limits.varied_plies;
        let purpose = if varied { Purpose::Compare } else { Purpose::Play };
        let thought = Thought::new(ananse, game, purpose, limits, now);
        ananse.restrict_to(houses);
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
        Thought::carry_on(limits, now)
    }

    /// Goes on from wherever the last search stopped.
    pub(crate) fn carry_on(limits: Limits, now: f64) -> Thought {
        Thought { limits, started: now, dice: None, forced: false, proof: None }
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

    /// Searches to its limit of depth or nodes, with no clock.
    pub fn finish(&self, ananse: &mut Ananse) -> Report {
        while self.work(ananse, &|| 0.0, &|_| false) != Progress::Done {}
        self.report(ananse)
    }

    pub fn report(&self, ananse: &Ananse) -> Report {
        let mut variations = ananse.variations();
        if let (Some(proof), Some(proved)) = (self.proof, variations.first_mut()) {
            proved.score = Score::proved(proof);
        }
        if let (Some(mut dice), Some(best)) = (self.dice, variations.first()) {
            let equals =
                variations.iter().take_while(|other| best.score.0 - other.score.0 <= EQUAL);
            let chosen = pick(&mut dice, 0..equals.count()).unwrap_or(0);
            variations[..=chosen].rotate_right(1);
        }
        Report { depth: ananse.depth(), nodes: ananse.nodes(), variations }
    }
}
