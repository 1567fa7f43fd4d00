//! The evaluation: one-hot house and tray counts, one hidden layer, and a score.

use wide::{i16x8, i32x4};

use crate::board::Board;

pub const INPUTS: usize = 12 * 24 + 2 * 25;
pub const HIDDEN: usize = 64;
pub const WEIGHTS: usize = (INPUTS + 1) * HIDDEN;
pub const SCALE: i32 = 256;

pub struct Network {
    rows: Vec<[i16x8; HIDDEN / 8]>,
}

#[inline]
pub fn inputs(board: Board, mut active: impl FnMut(usize)) {
    for (side, row) in [board.mine, board.theirs].into_iter().enumerate() {
        for column in 0..6 {
            active((side * 6 + column) * 24 + usize::from(row.seeds(column).min(23)));
        }
        active(12 * 24 + side * 25 + usize::from(row.tray().min(24)));
    }
}

impl Network {
    pub fn shipped() -> Network {
        Network::from_bytes(include_bytes!("../../../../assets/ananse.bin"))
    }

    pub fn from_bytes(bytes: &[u8]) -> Network {
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut lanes = |_| i16x8::from_array(std::array::from_fn(|_| weights.next().unwrap_or(0)));
        Network { rows: (0..=INPUTS).map(|_| std::array::from_fn(&mut lanes)).collect() }
    }

    #[inline]
    pub fn evaluate(&self, board: Board) -> i32 {
        let mut hidden = [i16x8::ZERO; HIDDEN / 8];
        inputs(board, |input| hidden.iter_mut().zip(&self.rows[input]).for_each(|(h, w)| *h += *w));
        let products =
            hidden.iter().zip(&self.rows[INPUTS]).map(|(h, w)| h.max(i16x8::ZERO).dot(*w));
        products.fold(i32x4::ZERO, |sum, product| sum + product).reduce_add() / SCALE
    }
}
