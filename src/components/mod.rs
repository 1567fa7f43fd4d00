//! The parts that screens are made of.

mod art;
pub mod board;
mod controls;
mod dialog;
mod give_up;
mod nav;
mod recap;
mod settings;
mod status;
mod troubles;

pub use art::{Emblem, Icon, Stars};
pub use controls::{Choice, Control};
pub use dialog::Dialog;
pub use give_up::GiveUpDialog;
pub use nav::{Menu, SiteNav};
pub use recap::RecapPanel;
pub use settings::SettingsDialog;
pub use status::{Status, StatusLine, Tone};
pub use troubles::Troubles;
