//! Ananse, the full engine: a principal-variation search over a neural evaluation.

pub mod network;
mod root;
mod search;
mod table;

pub use root::{Ananse, Purpose, Variation};
pub use search::Score;
