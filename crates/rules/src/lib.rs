//! The rules of Abapa, Nam-nam and Ouril: positions, sowing, whole games and their notation.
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
mod hand;
mod house;
mod notation;
mod outcome;
mod position;
pub mod record;
mod round;
mod rules;
mod side;
mod sowing;
pub mod tree;

pub use game::Game;
pub use hand::Gesture;
pub use house::House;
pub use notation::{ReplayError, letters};
pub use outcome::{Ending, Outcome};
pub use position::{IllegalMove, MAJORITY, Position, PositionError, SEEDS};
pub use rules::Rules;
pub use side::{BySide, Side};
pub use sowing::Sowing;
