use std::cmp::Ordering;

use crate::{BySide, Position, Side};

/// Why a game ended, or a round of Nam-nam.
///
/// ```
/// # use oware_rules::*;
/// let position: Position = "1-1-0-0-0-0-0-0-0-0-0-0-23-23-S".parse()?;
/// assert_eq!(Game::new(position).outcome().map(|end| end.ending), Some(Ending::CannotFeed));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A side captured 25 seeds or more.
    Majority,
    /// The mover had no legal move. In play that means an empty row which no house reaches.
    CannotFeed,
    /// A position occurred for the third time.
    Repetition,
    /// A round ended when one side took the last eight seeds.
    LastEight,
    /// A side has the houses that win Nam-nam.
    Houses,
}

/// How a game ended, and its score after any sweep.
///
/// ```
/// # use oware_rules::*;
/// let position: Position = "0-0-0-0-4-0-1-5-2-0-6-2-2-26-S".parse()?;
/// let score = BySide { south: 2, north: 26 };
/// assert_eq!(Game::new(position).outcome(), Some(Outcome { ending: Ending::Majority, score }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Why it ended.
    pub ending: Ending,
    /// The final score: seeds, or in Nam-nam houses.
    pub score: BySide<u8>,
}

impl Outcome {
    /// The outcome of a game that ends in `position`. Only a majority skips the sweep, in which
    /// each side keeps the seeds in its own row.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S".parse()?;
    /// assert_eq!(Outcome::new(Ending::Repetition, position).score.to_string(), "25-23");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(ending: Ending, position: Position) -> Outcome {
        let score = match ending {
            _ if ending == Ending::Majority || ending == Ending::Houses && position.is_won() => {
                position.score()
            }
            _ if position.rules().has_rounds() => position.houses_won(),
            _ => position.kept(),
        };
        Outcome { ending, score }
    }

    /// The side with the higher score, or `None` for a draw.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(Outcome::new(Ending::Repetition, Position::START).winner(), None);
    /// ```
    pub fn winner(&self) -> Option<Side> {
        match self.score.south.cmp(&self.score.north) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }
}
