//! What any board accepts.

mod keys;

pub use keys::shortcut;
