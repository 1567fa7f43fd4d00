//! The whole product without a screen.
//!
//! [`App`] hands each action to the open [`Activity`]. Whatever must happen outside (storage,
//! searches, the clock, random seeds) goes through a [`Host`]. Each folder imports only from those
//! above it in this list, and holds its own activity, saves and sentences.

// What every feature stands on.
mod calendar;
pub mod words;

mod host;

pub mod route;
pub mod store;

mod activity;
mod settings;

pub mod board;

// The features.
pub mod game;

pub mod library;

pub mod analysis;

pub mod exercise;

pub mod review;

mod app;

pub use activity::{Activity, Context};
pub use app::App;
pub use calendar::{Day, Time};
pub use host::{Host, Notice, StoreError};
pub use route::{Mode, Route, Venue};
pub use settings::{Language, Pace, Settings, Theme};
