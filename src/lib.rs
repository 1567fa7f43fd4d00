//! The Leptos app. It only draws the state in `oware_play`, and passes the player's actions on.

mod board;
mod browser;
mod components;
mod context;
mod frame;
mod screens;
mod shell;

pub use screens::ALL;
pub use shell::{Screens, Shell};
