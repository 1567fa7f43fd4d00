//! The whole product without a screen.
//!
//! [`App`] holds all state, and hands each action to one of the [`activities`]. Whatever must happen
//! outside (storage, searches, the clock, random seeds) goes through a [`Host`]. [`playback`] lays
//! animation over the result.

pub mod activities;
mod app;
mod archive;
mod calendar;
mod host;
pub mod import;
pub mod lessons;
mod matches;
pub mod playback;
mod progress;
pub mod puzzles;
mod route;
mod saves;
mod settings;
pub mod study;
pub mod table;
mod zip;

pub use activities::HintState;
pub use app::{Activity, App, Event};
pub use archive::{ARCHIVE_SIZE, Archive, Archived};
pub use calendar::{Day, Moment};
pub use host::{Host, Notice, StoreError};
pub use matches::{CAMPAIGN_HINTS, Match, Mode, Recap, Setup, Verdict};
pub use progress::{Ladder, Record, Strength};
pub use route::{HelpPage, Route};
pub use saves::{Additions, Backup, BackupError, RestoreError, SaveKind};
pub use settings::{Pace, Settings, Theme};
pub use zip::zip;
