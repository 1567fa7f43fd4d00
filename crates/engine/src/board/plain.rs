//! The rules' own position, for Nam-nam and Ouril. A slot is a house's index.

use oware_rules::{BySide, House, Position, Rules, SEEDS};

use super::{Board, CAPTURED_SEED, Moves, Node};
use crate::ananse::network::{Network, Opinion};

/// Twelve doubts are kept in six bytes, in steps of this much.
const DOUBT_STEP: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plain(Position);

impl Plain {
    fn lead(self, counts: BySide<u8>) -> i32 {
        i32::from(counts[self.0.turn()]) - i32::from(counts[!self.0.turn()])
    }
}

impl Default for Plain {
    fn default() -> Plain {
        Plain(Position::START)
    }
}

impl From<Position> for Plain {
    fn from(position: Position) -> Plain {
        Plain(position)
    }
}

/// It goes by rows, whoever owns them.
impl From<Plain> for Board {
    fn from(Plain(position): Plain) -> Board {
        position.into()
    }
}

impl Node for Plain {
    const COST: u64 = 6;

    fn slot(house: House) -> usize {
        house.index()
    }

    fn moves(self) -> Moves {
        Moves { bits: self.0.legal_moves().map(|house| 1 << house.index()).sum(), width: 1 }
    }

    fn is_over(self) -> bool {
        self.0.legal_moves().next().is_none()
    }

    fn play(self, slot: usize) -> Plain {
        Plain(self.0.after_unchecked(House::at(slot)))
    }

    fn keeps_turn(self, child: Plain) -> bool {
        self.0.turn() == child.0.turn()
    }

    fn net(self, child: Plain) -> i32 {
        self.lead(child.0.trays()) - self.lead(self.0.trays())
    }

    fn captures(self, child: Plain) -> bool {
        self.0.trays() != child.0.trays()
    }

    /// The seeds in play are expected to be shared as the houses are.
    fn worth(self) -> i32 {
        let (captured, due) =
            (self.lead(self.0.trays()), self.lead(self.0.owned()) * i32::from(self.0.in_play()));
        CAPTURED_SEED * captured + (CAPTURED_SEED - 1) * due / 12 + self.lead(self.0.kept())
            - captured
    }

    fn final_worth(self, win: i32) -> i32 {
        match self.0.next_round() {
            Some(next) => CAPTURED_SEED * i32::from(SEEDS / 12) * self.lead(next.owned()),
            None => win * self.lead(self.0.kept()).signum(),
        }
    }

    /// Ouril is near enough to Abapa for its network. Nam-nam is not, and is only counted.
    fn judge(self, network: &Network) -> Opinion {
        if self.0.rules() != Rules::Ouril {
            return Opinion { score: self.worth() as i16, ..Opinion::default() };
        }
        let Opinion { score, doubts } = network.judge(self.0.into());
        let pack = |doubt: u8| (doubt / DOUBT_STEP).min(15) * 0x11;
        Opinion { score, doubts: doubts.map(pack) }
    }

    fn doubt(opinion: &Opinion, slot: usize) -> u8 {
        (opinion.doubts[slot % 6] >> (slot / 6 * 4) & 15) * DOUBT_STEP
    }

    fn favour(opinion: &mut Opinion, slot: usize) {
        opinion.doubts = opinion.doubts.map(|pair| (pair & 0xf0).max(0x10) | (pair & 15).max(1));
        opinion.doubts[slot % 6] &= !(15 << (slot / 6 * 4));
    }

    fn hash(self) -> u64 {
        let round =
            4 * u64::from(self.0.owned().south) + 2 * self.0.opener() as u64 + self.0.turn() as u64;
        Board::from(self.0).hash() ^ round.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    /// A move is too slow to play twice, so the captures are all found first.
    fn promising_moves(self, remembered: Option<usize>) -> impl Iterator<Item = usize> {
        let rest = std::iter::once_with(move || {
            let mut quiet = self.moves();
            remembered.inspect(|&slot| quiet.remove(slot));
            let bits =
                quiet.filter(|&slot| self.net(self.play(slot)) > 0).map(|slot| 1 << slot).sum();
            let (captures, quiet) =
                (Moves { bits, ..quiet }, Moves { bits: quiet.bits & !bits, ..quiet });
            captures.chain(quiet)
        });
        remembered.into_iter().chain(rest.flatten())
    }

    fn occurrences_in(self, earlier: &[Plain]) -> usize {
        earlier.iter().filter(|&&it| it == self).count()
    }
}
