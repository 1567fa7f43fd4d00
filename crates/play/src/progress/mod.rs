//! What the player has achieved, and how strong the opponents are.

mod ladder;
mod steps;
mod strength;

pub use ladder::{Ladder, Record};
pub(crate) use steps::Steps;
pub use strength::Strength;
