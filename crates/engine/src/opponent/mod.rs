//! Anyone that the engine can play as, and how each chooses a move.

mod name;
mod rating;

use std::sync::{Arc, OnceLock};

use oware_rules::{Game, House, Rules};
use serde::{Deserialize, Serialize};

use crate::{
    Limits, Rung, Thought,
    ananse::{Ananse, network::Network},
    chance::{best, dice},
    ladder::Style,
};

const ALWAYS_SLIPS: Style = Style { plies: 1, slips: 100 };
/// Keeps Ata's choice of player apart from that player's own slips.
const SALT: u64 = 0x0a7e;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Opponent {
    /// Any legal house.
    Random,
    /// Takes the biggest capture on offer. A stand-in for a beginner.
    Greedy,
    Rung(Rung),
    /// Ananse, held to this depth.
    Depth(u8),
    /// Plays at this rating. Each move is made by one of the two measured players on either side
    /// of it, so its errors are theirs: a reply overlooked, or a horizon a little short.
    Ata(u16),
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
            _ if legal.is_empty() => None,
            Opponent::Random => ALWAYS_SLIPS.choose_among(game, seed, &legal),
            Opponent::Greedy => {
                let sowings = legal.into_iter().flat_map(|house| game.preview(house));
                let captures = sowings.map(|sowing| (sowing.origin(), sowing.captured().into()));
                best(&mut dice(seed, game), captures.collect())
            }
            Opponent::Rung(rung) => match rung.style(game.rules()) {
                Some(style) => style.choose_among(game, seed, &legal),
                None => untimed_ananse(game, seed, &legal, untimed(game.rules())),
            },
            Opponent::Depth(depth) => {
                let limits = Limits { depth: Some(depth), varied_plies: 4, ..Limits::NONE };
                untimed_ananse(game, seed, &legal, limits)
            }
            Opponent::Ata(rating) => stand_in(rating, game, seed)?.choose_among(game, seed, &legal),
        }
    }

    /// Whether any of its moves may be Ananse's.
    pub(crate) fn uses_network(self) -> bool {
        match self {
            Opponent::Random | Opponent::Greedy => false,
            Opponent::Rung(rung) => rung == Rung::ANANSE,
            Opponent::Depth(_) => true,
            Opponent::Ata(rating) => {
                let stronger = Opponent::measured().find(|it| it.1 >= rating);
                stronger.is_none_or(|it| it.0.uses_network())
            }
        }
    }
}

/// Who makes this move for Ata. The nearer a player's rating, the more often it is chosen.
fn stand_in(rating: u16, game: &Game, seed: u64) -> Option<Opponent> {
    let below = Opponent::measured().take_while(|it| it.1 <= rating).last();
    let above = Opponent::measured().find(|it| it.1 > rating);
    let Some(((weaker, low), (stronger, high))) = below.zip(above) else {
        return Some(below.or(above)?.0);
    };
    let roll = dice(seed ^ SALT, game).rand_range(low.into()..high.into());
    Some(if roll < rating.into() { stronger } else { weaker })
}

/// Its network learned Abapa, so elsewhere it needs more nodes, though fewer than a second gives.
fn untimed(rules: Rules) -> Limits {
    Limits { nodes: Some(if rules == Rules::Abapa { 20_000 } else { 200_000 }), ..Limits::NONE }
}

fn untimed_ananse(game: &Game, seed: u64, houses: &[House], limits: Limits) -> Option<House> {
    static NETWORK: OnceLock<Arc<Network>> = OnceLock::new();
    let table_bits = if game.rules() == Rules::Abapa { 14 } else { 17 };
    let ananse =
        &mut Ananse::new(NETWORK.get_or_init(|| Network::shipped().into()).clone(), table_bits);
    Thought::play_among(ananse, game, houses, limits, seed, 0.0).finish(ananse).best()
}
