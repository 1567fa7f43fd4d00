//! Game records: OGN, the format of Aualé, and the looser forms that people bring.
//!
//! ```
//! use oware_rules::record;
//!
//! let records = record::read(b"1. F f 2. B e")?;
//! assert_eq!(records[0].game.letters(), "FfBe");
//! assert!(records[0].to_string().starts_with("[Variant \"Oware Abapa\"]"));
//! # Ok::<(), record::RecordError>(())
//! ```

mod asides;
mod branches;
pub(crate) mod commands;
mod decode;
mod error;
mod history;
mod movetext;
mod numbering;
mod playstrategy;
mod reader;
mod replay;
mod result;
mod scan;
mod semicolon;
mod sequence;
mod signs;
mod start;
mod tags;
mod title;
mod word;
mod writer;

pub use decode::decode;
pub use error::{Cause, RecordError};
pub use reader::{read, read_to_the_end, read_trees, read_trees_to_the_end};
pub(crate) use tags::is_known;

use crate::Game;

/// The most bytes that [`read`] accepts.
///
/// ```
/// # use oware_rules::record::*;
/// let file = vec![b' '; MAX_BYTES + 1];
/// assert_eq!(read(&file).unwrap_err().cause, Cause::TooBig);
/// ```
pub const MAX_BYTES: usize = 1 << 20;
/// The most moves in one game.
///
/// ```
/// # use oware_rules::record::*;
/// let moves = "F".repeat(MAX_PLIES + 1);
/// assert_eq!(read(moves.as_bytes()).unwrap_err().cause, Cause::TooLong);
/// ```
pub const MAX_PLIES: usize = 20_000;
/// The deepest that variations may nest.
///
/// ```
/// # use oware_rules::record::*;
/// let brackets = "(".repeat(MAX_NESTING + 1);
/// assert_eq!(read(brackets.as_bytes()).unwrap_err().cause, Cause::TooDeep);
/// ```
pub const MAX_NESTING: usize = 32;

/// A game and what was written about it. `Display` writes it as OGN.
///
/// ```
/// # use oware_rules::record::*;
/// let record = read(b"F {bold} f")?.remove(0);
/// assert_eq!(record.comments, [(1, "bold".into())]);
/// assert!(record.to_string().contains("1. F { bold } f"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The start and the moves.
    pub game: Game,
    /// Names and values, without `Variant`, `Houses` and `FEN`, which follow from the game.
    pub tags: Vec<(String, String)>,
    /// Each comment, after the number of moves that came before it.
    pub comments: Vec<(usize, String)>,
}

impl Record {
    /// A tag's value, unless it is missing or unknown.
    ///
    /// ```
    /// # use oware_rules::record::*;
    /// let record = read(br#"[South "Ama"] [North "?"] F f"#)?.remove(0);
    /// assert_eq!((record.tag("South"), record.tag("North")), (Some("Ama"), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|value| tags::is_known(value))
    }
}
