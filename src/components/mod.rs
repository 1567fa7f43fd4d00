//! The small parts that screens are made of.

mod art;
mod buttons;
mod code;
mod diagram;
mod dialog;
mod fields;
mod guard;
mod prose;
mod share;

pub use art::{dot, emblem, icon, opponent_emblem, stars};
pub use buttons::{Button, icon_button, link, offer, offline_note, place_link, tabs};
pub use diagram::{diagram, feature};
pub use dialog::Dialog;
pub use fields::{choice, file_picker, number_field, search_field, select, switch, text_field};
pub use guard::{Guard, Shield};
pub use prose::{escaped, live_prose, prose, t};
pub use share::{Sender, save_button, share, share_link};
