//! Games that are played for real: a match, its clock and its help, the link that carries one, and
//! what it counts for.

pub mod campaign;
mod clock;
mod commentary;
mod finished;
mod finishing;
pub mod history;
pub mod link;
pub mod matches;
mod playing;
pub mod rating;
mod recap;
mod referee;
mod remarks;
mod restore;
mod scores;
mod strength;
mod terms;
mod timeline;
mod timing;

pub use clock::{TimeControl, reading};
pub(crate) use commentary::{Comment, Commentator, Counsel, introduce};
pub use finished::Finished;
pub(crate) use history::Games;
pub use link::LinkGames;
pub use playing::Playing;
pub use rating::Ratings;
pub use recap::{Recap, well_done};
pub use referee::NewGame;
pub use scores::Scores;
pub use strength::Strength;
pub use terms::Terms;
pub use timing::Timed;

/// For fields that a save leaves out while they are empty.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
