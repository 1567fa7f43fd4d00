//! What the engine has said of one position, and how much more it is to be asked.

use oware_engine::{Limits, Question, Report, ananse::Variation, ending::Share};
use oware_rules::{Game, House, Side};

use crate::{say, words::percent};

/// The first searches are short, so that there is soon something to see. Each carries on the last.
const MILLIS: [u32; 5] = [40, 120, 300, 600, 1_000];
const USUAL_SEARCHES: usize = 12;
const MORE_SEARCHES: usize = 30;
/// A proof cannot be interrupted, so it waits until the player has paused here.
const SEARCHES_BEFORE_PROOF: usize = 3;
/// In tenths of a point. Only a proof may claim more.
const SUREST: u32 = 990;
/// With this few seeds on the board, even a level position may be provable.
const FEW_SEEDS: u8 = 10;

/// A result for the mover, and the plies that it may take.
type Proof = (Share, u8);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Thinking {
    pub report: Option<Report>,
    done: usize,
    extra: usize,
    /// More time would add nothing.
    is_settled: bool,
    proofs: Option<Vec<(House, Proof)>>,
}

impl Thinking {
    pub fn is_thinking(&self) -> bool {
        self.done < USUAL_SEARCHES + self.extra && !self.is_settled
    }

    pub fn can_go_on(&self) -> bool {
        !self.is_thinking() && !self.is_settled
    }

    pub fn go_on(&mut self) {
        self.extra = (self.done + MORE_SEARCHES).saturating_sub(USUAL_SEARCHES);
    }

    pub fn question(&self, game: Game) -> Option<Question> {
        let limits = Limits::millis(MILLIS[self.done.min(MILLIS.len() - 1)]);
        self.is_thinking().then_some(Question::Compare { game, limits })
    }

    pub fn learn(&mut self, report: Report) {
        self.done += 1;
        self.is_settled |= self.report.as_ref() == Some(&report);
        if self.report.as_ref().is_none_or(|old| report.depth >= old.depth) {
            self.report = Some(report);
        }
    }

    /// The moves that look decided are put to the proof, once.
    pub fn proof_question(&self, game: Game) -> Option<Question> {
        let is_due = self.done >= SEARCHES_BEFORE_PROOF || self.is_settled;
        let report = self.report.as_ref().filter(|_| is_due && self.proofs.is_none())?;
        let seeds = game.position().in_play();
        let is_decided = |it: &&Variation| {
            seeds <= FEW_SEEDS || Side::BOTH.iter().any(|&side| chance(it, side) >= SUREST)
        };
        let decided = report.variations.iter().filter(is_decided);
        let houses: Vec<House> = decided.filter_map(|it| it.moves.first().copied()).collect();
        (!houses.is_empty()).then_some(Question::Prove(game, houses))
    }

    pub fn learn_proofs(&mut self, proofs: Vec<(House, Proof)>) {
        self.proofs = Some(proofs);
        self.is_settled |= self.variations().iter().all(|it| self.proof(it).is_some());
    }

    /// Best first. A proof outranks any estimate.
    pub fn variations(&self) -> Vec<&Variation> {
        let mut all = Vec::from_iter(self.report.iter().flat_map(|it| &it.variations));
        all.sort_by_key(|it| match self.proof(it) {
            Some((Share::Win, plies)) => i32::from(plies) - 1_000,
            Some((Share::Loss, plies)) => 1_000 - i32::from(plies),
            _ => 0,
        });
        all
    }

    /// The result of the position, if that is proved.
    pub fn result(&self) -> Option<Proof> {
        let all = self.variations();
        let is_certain = all.iter().all(|it| self.proof(it).is_some());
        self.proof(all.first()?).filter(|best| best.0 == Share::Win || is_certain)
    }

    /// What a move is worth to its player: in full, and briefly enough to lie on its house.
    pub fn worth(&self, variation: &Variation, side: Side) -> [String; 2] {
        let Some((share, plies)) = self.proof(variation) else {
            let chance = percent(chance(variation, side).clamp(1_000 - SUREST, SUREST));
            return [chance.clone(), chance];
        };
        let key = ["analysis.loses", "analysis.draws", "analysis.wins"][share as usize];
        [say!(key, n = plies.div_ceil(2)), say!(&format!("{key}-briefly"))]
    }

    fn proof(&self, variation: &Variation) -> Option<Proof> {
        let first = variation.moves.first()?;
        self.proofs.iter().flatten().find(|it| it.0 == *first).map(|it| it.1)
    }
}

/// A variation's winning chance for `side`, in tenths of a point.
pub(crate) fn chance(variation: &Variation, side: Side) -> u32 {
    let movers = (1000.0 * variation.score.chance()).round() as u32;
    if variation.mover == side { movers } else { 1000 - movers }
}
