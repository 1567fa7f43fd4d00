//! The whole product without a screen.
//!
//! [`App`] holds all state. An [`Event`] changes it, and whatever must happen outside (storage,
//! searches, the clock, random seeds) goes through a [`Host`]. [`playback`] lays animation over the result.

mod app;
mod archive;
mod calendar;
mod host;
mod ladder;
pub mod lessons;
mod matches;
pub mod playback;
pub mod puzzles;
mod route;
mod saves;
mod settings;
mod strength;
pub mod study;
mod zip;

pub use app::{Activity, App, Event, HintState};
pub use archive::{ARCHIVE_SIZE, Archive, Archived};
pub use calendar::{Day, Moment};
pub use host::{Host, Notice, StoreError};
pub use ladder::{Ladder, Record};
pub use matches::{CAMPAIGN_HINTS, Match, Mode, Recap, Setup, Verdict};
pub use route::{HelpPage, Route};
pub use saves::{Backup, BackupError, SaveKind};
pub use settings::{Pace, Settings, Theme};
pub use strength::Strength;
pub use zip::zip;
