//! The neural network: sparse inputs, two hidden layers, and a score and a liking for each move.
//!
//! It is all integer arithmetic, so SIMD and scalar builds agree to the last bit.

use std::{array, error::Error, fmt};

use wide::{bytemuck::cast, i16x8, i32x4};

use crate::{
    Data,
    board::{Board, Node},
};

/// The inputs for one side: each house's count, its tray, its row's total, and each capture that
/// it has ready.
const TRAY: usize = 6 * 32;
const TOTAL: usize = TRAY + 25;
const CAPTURES: usize = TOTAL + 32;
const SIDE: usize = CAPTURES + 6 * 8;

pub const INPUTS: usize = 2 * SIDE;
pub const FIRST: usize = 128;
pub const SECOND: usize = 32;
/// A liking for each column, the score, and one spare to fill a vector.
pub const OUTPUTS: usize = 8;
pub const SCORE: usize = 6;
/// Weights and activations are stored in 256ths.
pub const SCALE: i32 = 1 << SHIFT;
const SHIFT: i32 = 8;
const BYTES: usize = 2 * (INPUTS * FIRST + (FIRST + 1) * SECOND + (SECOND + 1) * OUTPUTS);

/// Calls `active` with each input that is on. The mover's side comes first.
#[inline(always)]
pub fn inputs(board: Board, mut active: impl FnMut(usize)) {
    for (side, board) in [(0, board), (SIDE, board.passed())] {
        let row = board.mine;
        active(side + TRAY + usize::from(row.tray().min(24)));
        active(side + TOTAL + usize::from(row.total().min(31)));
        for column in 0..6 {
            active(side + 32 * column + usize::from(row.seeds(column).min(31)));
            if let Some(size) = board.gain(board.play(column)).checked_sub(2) {
                active(side + CAPTURES + 8 * column + usize::from(size.min(7)));
            }
        }
    }
}

/// The network's view of a board, for the mover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Opinion {
    /// The log-odds of winning, in 256ths.
    pub score: i16,
    /// How much less likely each legal move is to be best than the favourite: a log, in 16ths.
    pub doubts: [u8; 6],
}

pub struct Network {
    first: Box<[[i16x8; FIRST / 8]; INPUTS]>,
    second: Layer<{ FIRST / 2 }, { SECOND / 4 }>,
    output: Layer<{ SECOND / 2 }, { OUTPUTS / 4 }>,
}

/// A dense layer. Inputs go in pairs and outputs in fours, which is the shape of a SIMD dot product.
struct Layer<const PAIRS: usize, const FOURS: usize> {
    weights: [[i16x8; FOURS]; PAIRS],
    biases: [i32x4; FOURS],
}

/// Weights that are cut short, or run on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongSize(usize);

impl fmt::Display for WrongSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the weights have {} bytes, not {BYTES}", self.0)
    }
}

impl Error for WrongSize {}

impl Network {
    pub fn shipped() -> Network {
        Network::read(Data::Weights.bytes())
    }

    /// Reads little-endian `i16`s: layer by layer, a row of weights for each input. The later
    /// layers end with a row of biases.
    pub fn try_from_bytes(bytes: &[u8]) -> Result<Network, WrongSize> {
        (bytes.len() == BYTES).then(|| Network::read(bytes)).ok_or(WrongSize(bytes.len()))
    }

    fn read(bytes: &[u8]) -> Network {
        let mut pairs = bytes.as_chunks().0.iter();
        let mut next = || pairs.next().map_or(0, |&pair| i16::from_le_bytes(pair));
        let mut first = Box::new([[i16x8::ZERO; FIRST / 8]; INPUTS]);
        first.as_flattened_mut().fill_with(|| i16x8::from_array(array::from_fn(|_| next())));
        Network { first, second: Layer::read(&mut next), output: Layer::read(&mut next) }
    }

    pub fn judge(&self, board: Board) -> Opinion {
        let (mut active, mut count) = ([0; 32], 0);
        inputs(board, |input| {
            active[count % 32] = input;
            count += 1;
        });
        // Half at a time, so that the sums stay in registers.
        let half = |offset: usize| {
            let mut sums = [i16x8::ZERO; FIRST / 16];
            for &input in &active[..count] {
                sums.iter_mut().zip(&self.first[input][offset..]).for_each(|(sum, w)| *sum += *w);
            }
            sums.map(|sum| sum.max(i16x8::ZERO))
        };
        let first: [i32x4; FIRST / 8] = cast([half(0), half(FIRST / 16)]);

        // Most of the first layer is silent, and can be skipped.
        let silent = first
            .iter()
            .rev()
            .fold(0, |mask, pairs| mask << 4 | u64::from(pairs.simd_eq(i32x4::ZERO).to_bitmask()));
        let second = self.second.apply(&cast(first), !silent);
        let second: [[i32x4; 2]; SECOND / 8] = cast(second);
        let second = second.map(|eight| i16x8::from_i32x8_saturate(cast(eight)).max(i16x8::ZERO));
        let output: [i32; OUTPUTS] =
            cast(self.output.apply(&cast(second), (1 << (SECOND / 2)) - 1));

        let favourite = board.moves().map(|column| output[column]).max().unwrap_or(0);
        Opinion {
            score: output[SCORE].clamp(-8_000, 8_000) as i16,
            doubts: array::from_fn(|column| {
                ((favourite - output[column]) >> 4).clamp(0, 255) as u8
            }),
        }
    }
}

impl<const PAIRS: usize, const FOURS: usize> Layer<PAIRS, FOURS> {
    fn read(next: &mut impl FnMut() -> i16) -> Self {
        let mut row = || -> [[i16; 4]; FOURS] { array::from_fn(|_| array::from_fn(|_| next())) };
        let weights = array::from_fn(|_| {
            let pair = [row(), row()];
            array::from_fn(|four| i16x8::from_array(array::from_fn(|i| pair[i % 2][four][i / 2])))
        });
        let biases = row().map(|four| i32x4::from_array(four.map(|bias| i32::from(bias) * SCALE)));
        Layer { weights, biases }
    }

    /// `live` has a bit for each pair of inputs that may be other than zero.
    #[inline(always)]
    fn apply(&self, pairs: &[i32; PAIRS], mut live: u64) -> [i32x4; FOURS] {
        let mut sums = self.biases;
        while live != 0 {
            let index = live.trailing_zeros() as usize % PAIRS;
            live &= live - 1;
            let pair: i16x8 = cast(i32x4::splat(pairs[index]));
            sums.iter_mut().zip(&self.weights[index]).for_each(|(sum, w)| *sum += pair.dot(*w));
        }
        sums.map(|sum| sum >> SHIFT)
    }
}
