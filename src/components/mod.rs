//! The parts that screens are made of.

mod art;
pub mod board;
mod controls;
mod diagram;
mod dialog;
mod give_up;
mod move_list;
mod nav;
mod panel;
mod prose;
mod recap;
mod settings;
mod share;
mod status;
mod troubles;

pub use art::{Emblem, Icon, Stars};
pub use controls::{Choice, Control, FilePicker};
pub use diagram::Diagram;
pub use dialog::Dialog;
pub use give_up::GiveUpDialog;
pub use move_list::{MoveList, Stepper};
pub use nav::{Menu, SiteNav, Tabs};
pub use panel::{Curtain, Panel, facts};
pub use prose::prose;
pub use recap::RecapPanel;
pub use settings::SettingsDialog;
pub use share::ShareDialog;
pub use status::{Status, StatusLine, Tone};
pub use troubles::Troubles;
