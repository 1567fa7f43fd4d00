//! An opponent of any rating. Each move is made by one of the two measured players on either side
//! of that rating, so its errors are theirs: a reply overlooked, or a horizon a little short.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

use super::{Rung, Style, untimed_ananse};
use crate::{Limits, chance::dice};

/// `oware ratings fit` writes it: each measured player and its rating, from the weakest up.
const RATINGS: &str = include_str!("../../../../assets/ratings.tsv");
/// Keeps the choice of player apart from that player's own slips.
const SALT: u64 = 0x0a7e;
const A_LITTLE: i32 = 100;

/// A player whose strength has been measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// Any legal house.
    Random,
    /// One of the rungs below Ananse.
    Rung(Rung),
    /// Ananse, held to this depth.
    Depth(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u16", try_from = "u16")]
pub struct Equal(u16);

/// Each line's player and rating.
fn ratings() -> impl Iterator<Item = (&'static str, u16)> {
    let cells = RATINGS.split_terminator('\n').filter_map(|line| line.split_once('\t'));
    cells.filter_map(|(player, rating)| Some((player, rating.parse().ok()?)))
}

impl Rung {
    /// On the scale where the first rung is 500.
    pub fn rating(self) -> u16 {
        ratings().find(|it| it.0.parse() == Ok(self.0)).map_or(0, |it| it.1)
    }

    /// The one whose rating is nearest.
    pub fn rated(rating: u16) -> Rung {
        Rung::all().min_by_key(|rung| rung.rating().abs_diff(rating)).unwrap_or(Rung::FIRST)
    }
}

impl Anchor {
    pub fn measured() -> impl Iterator<Item = (Anchor, u16)> {
        ratings().filter_map(|(anchor, rating)| Some((anchor.parse().ok()?, rating)))
    }

    /// Its move if it may only play one of `houses`, or `None` if none of them is legal.
    pub fn choose_among(self, game: &Game, seed: u64, houses: &[House]) -> Option<House> {
        let legal: Vec<House> = game.legal_moves().filter(|house| houses.contains(house)).collect();
        match self {
            _ if legal.is_empty() => None,
            Anchor::Random => Style { plies: 1, slips: 100 }.choose_among(game, seed, &legal),
            Anchor::Rung(rung) => rung.style()?.choose_among(game, seed, &legal),
            Anchor::Depth(depth) => {
                let limits = Limits { depth: Some(depth), varied_plies: 4, ..Limits::NONE };
                untimed_ananse(game, seed, &legal, limits)
            }
        }
    }
}

impl Equal {
    pub const RATINGS: RangeInclusive<u16> = 200..=3000;

    pub fn new(rating: u16) -> Option<Equal> {
        Equal::RATINGS.contains(&rating).then_some(Equal(rating))
    }

    pub fn nearest(rating: i32) -> Equal {
        let (low, high) = Equal::RATINGS.into_inner();
        Equal(rating.clamp(low.into(), high.into()) as u16)
    }

    pub fn rating(self) -> u16 {
        self.0
    }

    pub fn easier(self) -> Equal {
        Equal::nearest(i32::from(self.0) - A_LITTLE)
    }

    pub fn harder(self) -> Equal {
        Equal::nearest(i32::from(self.0) + A_LITTLE)
    }

    /// Its move, or `None` if the game is over.
    pub fn choose(self, game: &Game, seed: u64) -> Option<House> {
        self.choose_among(game, seed, &Vec::from_iter(game.legal_moves()))
    }

    /// Its move if it may only play one of `houses`. The same seed and game give the same move.
    pub fn choose_among(self, game: &Game, seed: u64, houses: &[House]) -> Option<House> {
        let (weaker, stronger): (Vec<_>, _) = Anchor::measured().partition(|it| it.1 <= self.0);
        let (below, above) = (weaker.last().copied(), stronger.first().copied());
        let anchor = match (below, above) {
            (Some((weaker, low)), Some((stronger, high))) => {
                let roll = dice(seed ^ SALT, game).rand_range(low.into()..high.into());
                if roll < self.0.into() { stronger } else { weaker }
            }
            _ => below.or(above)?.0,
        };
        anchor.choose_among(game, seed, houses)
    }
}

impl From<Equal> for u16 {
    fn from(equal: Equal) -> u16 {
        equal.0
    }
}

impl TryFrom<u16> for Equal {
    type Error = &'static str;

    fn try_from(rating: u16) -> Result<Equal, Self::Error> {
        Equal::new(rating).ok_or("no such rating")
    }
}

impl fmt::Display for Anchor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Anchor::Random => f.write_str("random"),
            Anchor::Rung(rung) => write!(f, "{}", rung.number()),
            Anchor::Depth(depth) => write!(f, "depth-{depth}"),
        }
    }
}

impl FromStr for Anchor {
    type Err = ();

    fn from_str(text: &str) -> Result<Anchor, ()> {
        let rung = || text.parse().ok().and_then(Rung::new).filter(|&it| it <= Rung::MASTER);
        let depth = || text.strip_prefix("depth-")?.parse().ok().filter(|&depth| depth > 0);
        let random = (text == "random").then_some(Anchor::Random);
        random.or_else(|| rung().map(Anchor::Rung)).or_else(|| depth().map(Anchor::Depth)).ok_or(())
    }
}

impl FromStr for Equal {
    type Err = String;

    fn from_str(text: &str) -> Result<Equal, String> {
        let (low, high) = Equal::RATINGS.into_inner();
        let equal = text.parse().ok().and_then(Equal::new);
        equal.ok_or_else(|| format!("expected a rating from {low} to {high}"))
    }
}
