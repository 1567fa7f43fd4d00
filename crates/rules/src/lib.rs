//! The rules of Oware Abapa: positions, sowing, whole games and their notation.
//!
//! ```
//! use oware_rules::{Game, Position, Side};
//!
//! let game = Game::replay(Position::START, "FfBe")?;
//! assert_eq!(game.position().turn(), Side::South);
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), oware_rules::ReplayError>(())
//! ```
#![warn(missing_docs)]

mod game;
mod house;
mod notation;
mod outcome;
mod position;
pub mod record;
mod side;
mod sowing;
pub mod tree;

pub use game::Game;
pub use house::House;
pub use notation::{ReplayError, letters};
pub use outcome::{Ending, Outcome};
pub use position::{IllegalMove, MAJORITY, Position, PositionError, SEEDS};
pub use side::{BySide, Side};
pub use sowing::Sowing;
