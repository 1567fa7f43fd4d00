use serde::{Deserialize, Serialize};

use crate::Mode;

/// The player's preferences. A field that a save lacks takes its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub pace: Pace,
    pub sound: bool,
    /// The first tap on a house previews it, and the second plays it.
    pub confirm_moves: bool,
    pub previews: bool,
    pub numerals: bool,
    pub theme: Theme,
    /// The game that a visit opens on.
    pub last_mode: Mode,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            pace: Pace::Normal,
            sound: true,
            confirm_moves: false,
            previews: true,
            numerals: true,
            theme: Theme::System,
            last_mode: Mode::Campaign,
        }
    }
}

/// How fast seeds are sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    /// Seeds appear where they end up.
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// Help during play. In the campaign either costs a star, as a hint does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Aids {
    /// Marks the mover's houses that could be captured.
    pub threats: bool,
    /// Against the computer, asks before a move that gives away a capture.
    pub guard: bool,
    /// In a game it overrules these, and takes away previews, numerals, hints and undo.
    pub tournament: bool,
}

impl Aids {
    pub fn any(self) -> bool {
        (self.threats || self.guard) && !self.tournament
    }
}
