//! Everything that searches: the opponents, hints, proofs and puzzles.
//!
//! The page sends a [`Request`] to the worker and gets a [`Reply`]. The command line calls the
//! same code directly.

pub mod ananse;
mod board;
mod chance;
pub mod coach;
mod data;
pub mod ending;
mod engine;
mod guide;
pub mod ladder;
mod opponent;
mod perft;
mod proof;
mod protocol;
pub mod puzzle;
mod thought;

pub use board::{Board, Node};
pub use chance::{pick, random_opening};
pub use data::Data;
pub use engine::{ANANSE_LIMITS, Engine};
pub use ladder::Rung;
pub use opponent::Opponent;
pub use perft::perft;
pub use proof::{Proof, prove};
pub use protocol::{Answer, Hint, Question, Reply, Request};
pub use thought::{Limits, Progress, Report, Thought};
