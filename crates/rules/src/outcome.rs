use std::cmp::Ordering;

use crate::{BySide, Position, Side};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A side captured 25 seeds or more.
    Majority,
    /// The mover had no legal move. In play that means an empty row which no house reaches.
    CannotFeed,
    /// A position occurred for the third time.
    Repetition,
}

/// How a game ended, and its score after any sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Why it ended.
    pub ending: Ending,
    /// The final score.
    pub score: BySide<u8>,
}

impl Outcome {
    /// The outcome of a game that ends in `position`. Only a majority skips the sweep, in which
    /// each side keeps the seeds in its own row.
    pub fn new(ending: Ending, position: Position) -> Outcome {
        let swept = |side| if ending == Ending::Majority { 0 } else { position.row_seeds(side) };
        Outcome { ending, score: BySide::from_fn(|side| position.trays()[side] + swept(side)) }
    }

    /// The side with more seeds, or `None` for a draw.
    pub fn winner(&self) -> Option<Side> {
        match self.score.south.cmp(&self.score.north) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }
}
