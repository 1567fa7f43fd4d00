use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

use crate::{Proof, ladder::score_moves, prove};

/// Deeper than the Master.
const PLIES: u8 = 13;
const PROOF_NODES: u64 = 2_000_000;

/// The move that the strongest player would choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub house: House,
    /// Present only when the result is forced.
    pub proof: Option<Proof>,
}

/// Advice for the side to move, or `None` if the game is over.
pub fn hint(game: &Game) -> Option<Hint> {
    let proof = prove(game, PROOF_NODES);
    let house = match proof {
        Some(proof) => proof.house(),
        None => score_moves(game, PLIES).first()?.0,
    };
    Some(Hint { house, proof })
}
