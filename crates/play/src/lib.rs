//! The whole product without a screen.
//!
//! [`App`] holds all state, and hands each action to one of the [`activities`]. Whatever must happen
//! outside (storage, searches, the clock, random seeds) goes through a [`Host`]. A [`table`] shows
//! the result, [`motion`] moves its seeds, and [`words`] says what is happening.

pub mod activities;
mod app;
mod archive;
mod calendar;
pub mod coach;
mod destination;
pub mod drills;
pub mod friends;
pub mod help;
mod host;
pub mod import;
pub mod lessons;
mod matches;
pub mod motion;
mod place;
pub mod playback;
mod progress;
pub mod puzzles;
mod route;
mod saves;
mod search;
mod settings;
pub mod study;
pub mod table;
pub mod words;
mod zip;

pub use activities::HintState;
pub use app::{Activity, App, Event};
pub use archive::{ARCHIVE_SIZE, Archive, Archived};
pub use calendar::{Day, Moment};
pub use destination::Destination;
pub use host::{Host, Notice, StoreError};
pub use matches::{
    CAMPAIGN_HINTS, Match, Mode, Name, NewGame, Recap, Seat, Seats, Setup, Stop, TimeControl,
    Venue, Verdict,
};
pub use place::Place;
pub use progress::{Career, Cost, Ladder, Mistakes, Rating, Record, Strength};
pub use route::{HelpPage, Route};
pub use saves::{Additions, Backup, BackupError, RestoreError, SaveKind};
pub use settings::{Aids, Pace, Settings, Theme};
pub use zip::zip;
