//! Everything that searches: the opponents, hints, proofs and puzzles.
//!
//! The page sends a [`Request`] to the worker and gets a [`Reply`]. The command line calls the
//! same code directly.

pub mod ananse;
mod board;
mod chance;
mod hint;
pub mod ladder;
mod perft;
mod proof;
mod protocol;
pub mod puzzle;

pub use board::Board;
pub use chance::{pick, random_opening};
pub use hint::{Hint, hint};
pub use ladder::{Opponent, Rung};
pub use perft::perft;
pub use proof::{Proof, prove};
pub use protocol::{Answer, Question, Reply, Request};
