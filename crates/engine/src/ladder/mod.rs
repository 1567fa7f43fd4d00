//! The ladder. Rungs 1 to 11 have fixed depths, so they play alike on every device.

mod search;

use oware_rules::{Game, House, Rules};
use serde::{Deserialize, Serialize};

use search::score_moves;

use crate::chance::{best, dice, pick};

/// How a rung plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// How far it looks ahead.
    pub plies: u8,
    /// How many of every hundred moves are slips.
    pub slips: u32,
}

/// A rung looks as far ahead in every set, so what is said of its manner is true in each.
const PLIES: [u8; 11] = [1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 9];
/// For each of [`Rules::SETS`].
const SLIPS: [[u32; 11]; 3] = [
    [40, 15, 60, 30, 26, 10, 10, 12, 4, 0, 0],
    [49, 20, 80, 40, 36, 13, 20, 15, 11, 0, 0],
    [31, 2, 52, 8, 28, 2, 10, 5, 2, 0, 0],
];

/// A place on the ladder, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Rung(u8);

impl Rung {
    pub const FIRST: Rung = Rung(1);
    pub const ELDER: Rung = Rung(8);
    pub const MASTER: Rung = Rung(11);
    /// The Novice, Apprentice, Hunter, Elder and Master.
    pub const TITLED: [Rung; 5] = [Rung::FIRST, Rung(3), Rung(5), Rung::ELDER, Rung::MASTER];
    pub const ANANSE: Rung = Rung(12);
    pub const TOP: Rung = Rung::ANANSE;

    pub fn new(number: u8) -> Option<Rung> {
        (1..=Rung::TOP.0).contains(&number).then_some(Rung(number))
    }

    /// From the bottom up.
    pub fn all() -> impl DoubleEndedIterator<Item = Rung> {
        (1..=Rung::TOP.0).map(Rung)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn above(self) -> Option<Rung> {
        Rung::new(self.0 + 1)
    }

    pub fn below(self) -> Option<Rung> {
        Rung::new(self.0 - 1)
    }

    /// `None` for Ananse, which is the full engine.
    pub fn style(self, rules: Rules) -> Option<Style> {
        let at = usize::from(self.0) - 1;
        Some(Style { plies: *PLIES.get(at)?, slips: SLIPS[rules.index()][at] })
    }
}

impl Style {
    /// The move that this style plays, or `None` if the game is over.
    pub fn choose(self, game: &Game, seed: u64) -> Option<House> {
        self.choose_among(game, seed, &Vec::from_iter(game.legal_moves()))
    }

    pub(crate) fn choose_among(self, game: &Game, seed: u64, legal: &[House]) -> Option<House> {
        let rng = &mut dice(seed, game);
        if rng.rand_range(0..100) >= self.slips {
            best(rng, score_moves(game, legal, self.plies))
        } else if self.plies == 1 {
            pick(rng, legal.iter().copied())
        } else {
            // A human slip: the move looks good, but the reply to it was never considered.
            best(rng, score_moves(game, legal, 1))
        }
    }
}

impl From<Rung> for u8 {
    fn from(rung: Rung) -> u8 {
        rung.0
    }
}

impl TryFrom<u8> for Rung {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Rung, Self::Error> {
        Rung::new(number).ok_or("no such rung")
    }
}
