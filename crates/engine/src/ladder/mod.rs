//! The opponents. Rungs 1 to 11 have fixed depths, so they play alike on every device.

mod equal;
mod evaluation;
mod search;

use std::{
    fmt,
    str::FromStr,
    sync::{Arc, OnceLock},
};

use oorandom::Rand32;
use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

pub use equal::{Anchor, Equal};
use search::score_moves;

use crate::{
    Limits, Thought,
    ananse::{Ananse, network::Network},
    chance::{dice, pick},
};

const UNTIMED: Limits = Limits { nodes: Some(20_000), ..Limits::NONE };

/// How a rung plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// How far it looks ahead.
    pub plies: u8,
    /// How many of every hundred moves are slips.
    pub slips: u32,
}

const STYLES: [Style; 11] = [
    Style { plies: 1, slips: 40 },
    Style { plies: 1, slips: 15 },
    Style { plies: 2, slips: 60 },
    Style { plies: 2, slips: 30 },
    Style { plies: 3, slips: 26 },
    Style { plies: 3, slips: 10 },
    Style { plies: 4, slips: 10 },
    Style { plies: 5, slips: 12 },
    Style { plies: 6, slips: 4 },
    Style { plies: 7, slips: 0 },
    Style { plies: 9, slips: 0 },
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
    pub fn style(self) -> Option<Style> {
        STYLES.get(usize::from(self.0) - 1).copied()
    }
}

impl Style {
    /// The move that this style plays, or `None` if the game is over.
    pub fn choose(self, game: &Game, seed: u64) -> Option<House> {
        self.choose_among(game, seed, &Vec::from_iter(game.legal_moves()))
    }

    fn choose_among(self, game: &Game, seed: u64, legal: &[House]) -> Option<House> {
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

/// Anyone that the engine can play as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    /// Takes the biggest capture on offer. A stand-in for a beginner.
    Greedy,
    Rung(Rung),
}

impl Opponent {
    /// Its move, or `None` if the game is over. The same seed and game give the same move,
    /// so Ananse is held to a node count here. [`crate::Engine`] gives it its full second.
    pub fn choose(self, game: &Game, seed: u64) -> Option<House> {
        self.choose_among(game, seed, &Vec::from_iter(game.legal_moves()))
    }

    /// Its move if it may only play one of `houses`, or `None` if none of them is legal.
    pub fn choose_among(self, game: &Game, seed: u64, houses: &[House]) -> Option<House> {
        let legal: Vec<House> = game.legal_moves().filter(|house| houses.contains(house)).collect();
        match self {
            Opponent::Rung(rung) => match rung.style() {
                Some(style) => style.choose_among(game, seed, &legal),
                None => untimed_ananse(game, seed, &legal, UNTIMED),
            },
            Opponent::Greedy => {
                let sowings = legal.into_iter().flat_map(|house| game.preview(house));
                let captures = sowings.map(|sowing| (sowing.origin(), sowing.captured().into()));
                best(&mut dice(seed, game), captures.collect())
            }
        }
    }
}

fn untimed_ananse(game: &Game, seed: u64, houses: &[House], limits: Limits) -> Option<House> {
    static NETWORK: OnceLock<Arc<Network>> = OnceLock::new();
    let ananse = &mut Ananse::new(NETWORK.get_or_init(|| Network::shipped().into()).clone(), 14);
    Thought::play_among(ananse, game, houses, limits, seed, 0.0).finish(ananse).best()
}

/// The move with the highest score. Ties are broken at random.
fn best(rng: &mut Rand32, scored: Vec<(House, i32)>) -> Option<House> {
    let top = scored.iter().map(|&(_, score)| score).max()?;
    pick(rng, scored.into_iter().filter(|&(_, score)| score == top).map(|(house, _)| house))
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

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Opponent::Greedy => f.write_str("greedy"),
            Opponent::Rung(rung) => write!(f, "{}", rung.0),
        }
    }
}

impl FromStr for Opponent {
    type Err = String;

    fn from_str(text: &str) -> Result<Opponent, String> {
        if text == "greedy" {
            return Ok(Opponent::Greedy);
        }
        let rung = text.parse().ok().and_then(Rung::new).map(Opponent::Rung);
        rung.ok_or_else(|| format!("expected greedy, or a rung from 1 to {}", Rung::TOP.0))
    }
}
