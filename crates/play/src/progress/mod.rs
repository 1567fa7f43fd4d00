//! What the player has achieved, and how strong the opponents are.

mod ladder;
mod mistakes;
mod passed;
mod rating;
mod steps;
mod strength;
mod training;

pub use ladder::{Ladder, Record};
pub(crate) use mistakes::Mistake;
pub use mistakes::{Cost, Mistakes};
pub(crate) use passed::Passed;
pub use rating::{Career, Rating};
pub(crate) use rating::{RatedGames, Results};
pub(crate) use steps::Steps;
pub use strength::Strength;
pub(crate) use training::Training;
