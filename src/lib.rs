//! The Leptos app: screens and components over the state in `oware_play`.

pub mod browser;
pub mod components;
pub mod context;
pub mod screens;
mod shell;
pub mod words;

pub use shell::{Screens, Shell};
