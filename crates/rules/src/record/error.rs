use std::{error::Error, fmt};

use super::{MAX_NESTING, MAX_PLIES};
use crate::{PositionError, ReplayError};

/// Why a text is not a record.
///
/// ```
/// # use oware_rules::record::*;
/// let error = read(b"F f *\nF f F").unwrap_err();
/// assert_eq!(error.to_string(), "in game 2, move 2, F, is an empty house");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    /// Which game of the file is at fault, counted from 1.
    pub game: usize,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a record.
///
/// ```
/// # use oware_rules::record::*;
/// assert_eq!(read(b"F { f").unwrap_err().cause, Cause::Unmatched('{'));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The file is over [`MAX_BYTES`](super::MAX_BYTES).
    TooBig,
    /// The game is over [`MAX_PLIES`].
    TooLong,
    /// Variations nest beyond [`MAX_NESTING`].
    TooDeep,
    /// There are no tags and no moves.
    Empty,
    /// This bracket has no partner.
    Unmatched(char),
    /// A line starts like a tag, but is not one, or cannot be used. A reason may follow the
    /// text, on a second line.
    BadTag(String),
    /// This stands where a move should. A reason may follow the text, on a second line.
    NotAMove(String),
    /// A move number skips or goes back.
    Misnumbered {
        /// The number that is written.
        found: usize,
        /// The number that should be there.
        due: usize,
    },
    /// The record is of some other game.
    Variant,
    /// Its starting position is wrong.
    Position(PositionError),
    /// One of its moves is illegal.
    Move(ReplayError),
}

/// The start of some text, safe to quote in a one-line message.
pub(super) fn excerpt(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    line.chars().take(24).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}

/// An excerpt, and what is wrong with it where the cause's usual words would mislead.
pub(super) fn explained(text: &str, reason: &str) -> String {
    format!("{}\n{reason}", excerpt(text))
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.game > 1 {
            write!(f, "in game {}, ", self.game)?;
        }
        match &self.cause {
            Cause::TooBig => write!(f, "the file is larger than 1 MB"),
            Cause::TooLong => write!(f, "the game is longer than {MAX_PLIES} plies"),
            Cause::TooDeep => write!(f, "variations are nested more than {MAX_NESTING} deep"),
            Cause::Empty => write!(f, "there is no game in it"),
            Cause::Unmatched(bracket) => write!(f, "a \"{bracket}\" has no partner"),
            Cause::BadTag(text) => {
                let usual = (text.as_str(), "is not written like [Name \"value\"]");
                let (tag, reason) = text.split_once('\n').unwrap_or(usual);
                write!(f, "the tag {tag} {reason}")
            }
            Cause::NotAMove(text) => {
                let usual = (text.as_str(), "is not a move; moves are A to F and a to f");
                let (word, reason) = text.split_once('\n').unwrap_or(usual);
                write!(f, "\"{word}\" {reason}")
            }
            Cause::Misnumbered { found, due } => {
                write!(f, "move number {found} stands where number {due} should come")
            }
            Cause::Variant => write!(f, "the variant is not Oware Abapa, Nam-nam or Ouril"),
            Cause::Position(error) => error.fmt(f),
            Cause::Move(error) => error.fmt(f),
        }
    }
}

impl Error for RecordError {}
