//! What a search needs of a position. Each search is written once, over [`Node`].

mod packed;
mod plain;

use oware_rules::{Game, House, Position};
pub use packed::Board;
pub use plain::Plain;

use crate::ananse::network::{Network, Opinion};

/// Calls a generic function with the kind of node that suits some rules.
macro_rules! by_rules {
    ($rules:expr, $($function:ident).+($($argument:expr),*)) => {
        if $rules == oware_rules::Rules::Abapa {
            $($function).+::<$crate::board::Board>($($argument),*)
        } else {
            $($function).+::<$crate::board::Plain>($($argument),*)
        }
    };
}
pub(crate) use by_rules;

/// Sorts a root's scored moves. It is not generic, since each copy of a sort adds to the download.
pub(crate) fn rank(moves: &mut [(House, i32)], key: &dyn Fn(House, i32) -> (i32, usize)) {
    moves.sort_by_key(|&(house, score)| key(house, score));
}

/// In [`Node::worth`] a captured seed is this many at home. Those only break ties, until late in a game.
const CAPTURED_SEED: i32 = 24;

/// A position, as its mover sees it. Moves are slots. The default occurs in no game.
pub trait Node: Copy + Default + PartialEq + From<Position> + Into<Board> {
    /// About how many of Abapa's positions could be searched in the time of one.
    const COST: u64;

    fn slot(house: House) -> usize;

    /// The legal moves; none if the game or the round is over. Repetition is the caller's concern.
    fn moves(self) -> Moves;

    fn is_over(self) -> bool {
        self.moves().is_empty()
    }

    /// Plays a legal move.
    fn play(self, slot: usize) -> Self;

    /// Whether the move that led to `child` leaves the same side to move.
    fn keeps_turn(self, child: Self) -> bool;

    /// The seeds that it captured, less any that it gave to the other side.
    fn net(self, child: Self) -> i32;

    /// Whether it changed a tray, so that no earlier position can recur.
    fn captures(self, child: Self) -> bool;

    /// The ladder's evaluation. Changing it changes every rung's measured strength.
    fn worth(self) -> i32;

    /// The score if play stops here: `win`, 0 or `-win`, or less than those if another round follows.
    fn final_worth(self, win: i32) -> i32;

    /// Ananse's evaluation.
    fn judge(self, network: &Network) -> Opinion;

    fn doubt(opinion: &Opinion, slot: usize) -> u8;

    /// Makes a move the least doubted.
    fn favour(opinion: &mut Opinion, slot: usize);

    /// Well mixed in its high bits.
    fn hash(self) -> u64;

    /// How often `self` stands in `earlier`, the nodes that led to it since the last capture.
    fn occurrences_in(self, earlier: &[Self]) -> usize;

    /// Those nodes for a game, oldest first, without the current one.
    fn history(game: &Game) -> Vec<Self> {
        let mut nodes: Vec<Self> = game.repeatable().map(Self::from).collect();
        nodes.reverse();
        nodes
    }

    /// The legal moves in a good order to search: a remembered one, captures, then the rest.
    fn promising_moves(self, remembered: Option<usize>) -> impl Iterator<Item = usize> {
        let captures = move |&slot: &usize| self.net(self.play(slot)) > 0;
        let others = self.moves().filter(move |&slot| Some(slot) != remembered);
        let quiet = others.clone().filter(move |slot| !captures(slot));
        remembered.into_iter().chain(others.filter(captures)).chain(quiet)
    }

    /// The sign that turns `child`'s scores into this node's, and the window to search it with.
    #[inline(always)]
    fn view(self, child: Self, [alpha, beta]: [i32; 2]) -> (i32, [i32; 2]) {
        if self.keeps_turn(child) { (1, [alpha, beta]) } else { (-1, [-beta, -alpha]) }
    }
}

/// A set of slots, iterated from the lowest. Each has the top bit of a field of `width` bits.
#[derive(Clone, Copy)]
pub struct Moves {
    bits: u64,
    width: usize,
}

impl Moves {
    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    #[inline]
    pub fn remove(&mut self, slot: usize) {
        self.bits &= !(1 << (self.width - 1) << (self.width * slot));
    }

    pub fn len(self) -> usize {
        self.bits.count_ones() as usize
    }
}

impl Iterator for Moves {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let slot = (!self.is_empty()).then(|| self.bits.trailing_zeros() as usize / self.width)?;
        self.bits &= self.bits - 1;
        Some(slot)
    }
}
