//! An opponent of any rating. Each move is made by one of the two measured players on either side
//! of that rating, so its errors are theirs: a reply overlooked, or a horizon a little short.

use std::{
    fmt,
    ops::RangeInclusive,
    str::FromStr,
    sync::{Arc, OnceLock},
};

use oware_rules::{Game, House};

use super::{Rung, Style};
use crate::{
    Limits, Progress, Thought,
    ananse::{Ananse, network::Network},
    chance::dice,
};

/// `oware ratings fit` writes it: each measured player and its rating, from the weakest up.
const RATINGS: &str = include_str!("../../../../assets/ratings.tsv");
/// Keeps the choice of player apart from that player's own slips.
const SALT: u64 = 0x0a7e;

/// A player whose strength has been measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Anchor {
    /// Any legal house.
    Random,
    /// One of the rungs below Ananse.
    Rung(Rung),
    /// Ananse, held to this depth.
    Depth(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Equal(u16);

impl Anchor {
    pub fn measured() -> impl Iterator<Item = (Anchor, u16)> {
        RATINGS.lines().filter_map(|line| {
            let (anchor, rating) = line.split_once('\t')?;
            anchor.parse().ok().zip(rating.parse().ok())
        })
    }

    /// Its move if it may only play one of `houses`, or `None` if none of them is legal.
    pub fn choose_among(self, game: &Game, seed: u64, houses: &[House]) -> Option<House> {
        let legal: Vec<House> = game.legal_moves().filter(|house| houses.contains(house)).collect();
        match self {
            _ if legal.is_empty() => None,
            Anchor::Random => Style { plies: 1, slips: 100 }.choose_among(game, seed, &legal),
            Anchor::Rung(rung) => rung.style()?.choose_among(game, seed, &legal),
            Anchor::Depth(depth) => {
                static NETWORK: OnceLock<Arc<Network>> = OnceLock::new();
                let network = NETWORK.get_or_init(|| Network::shipped().into());
                let ananse = &mut Ananse::new(network.clone(), 14);
                let limits = Limits { depth: Some(depth), varied_plies: 4, ..Limits::NONE };
                let thought = Thought::play_among(ananse, game, &legal, limits, seed, 0.0);
                while thought.work(ananse, &|| 0.0, &|_| false) != Progress::Done {}
                thought.report(ananse).best()
            }
        }
    }
}

impl Equal {
    pub const RATINGS: RangeInclusive<u16> = 200..=3000;

    pub fn new(rating: u16) -> Option<Equal> {
        Equal::RATINGS.contains(&rating).then_some(Equal(rating))
    }

    pub fn rating(self) -> u16 {
        self.0
    }

    /// Its move if it may only play one of `houses`. The same seed and game give the same move.
    pub fn choose_among(self, game: &Game, seed: u64, houses: &[House]) -> Option<House> {
        let below = Anchor::measured().filter(|&(_, rating)| rating <= self.0).last();
        let above = Anchor::measured().find(|&(_, rating)| rating > self.0);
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
