//! The parts that screens are made of.

mod art;
pub mod board;
mod controls;
mod diagram;
mod dialog;
mod give_up;
mod guard;
mod move_list;
mod nav;
mod panel;
mod prose;
mod recap;
mod settings;
mod share;
mod status;
mod toll;
mod troubles;

pub use art::{Emblem, Icon, Stars, dot};
pub use controls::{Choice, Control, FilePicker};
pub use diagram::Diagram;
pub use dialog::Dialog;
pub use give_up::GiveUpDialog;
pub use guard::{Guard, Shield};
pub use move_list::{MoveList, Stepper};
pub use nav::{Menu, SiteNav, Tabs};
pub use panel::{Curtain, Panel, facts};
pub use prose::prose;
pub use recap::RecapPanel;
pub use settings::{OfflineNote, SettingsDialog};
pub use share::Share;
pub use status::{Status, StatusLine, Tone};
pub use toll::Toll;
pub use troubles::Troubles;
