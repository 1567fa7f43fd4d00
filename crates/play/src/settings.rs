//! The player's preferences.

use serde::{Deserialize, Serialize};

use crate::{
    Context,
    store::{Kind, Save},
};

/// A field that a save lacks takes its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub pace: Pace,
    pub sound: bool,
    pub vibration: bool,
    /// The opponents greet the player, and remark on the game.
    pub remarks: bool,
    /// The first tap on a house previews it, and the second plays it.
    pub confirm_moves: bool,
    pub previews: bool,
    pub numerals: bool,
    pub theme: Theme,
    /// Marks the houses that are in danger, and asks before a move that gives away a capture.
    pub warnings: bool,
    /// In a game it takes away previews, numerals, warnings, hints and undo.
    pub tournament: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            pace: Pace::Normal,
            sound: true,
            vibration: true,
            remarks: true,
            confirm_moves: false,
            previews: true,
            numerals: true,
            theme: Theme::System,
            warnings: false,
            tournament: false,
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

/// The code of the language that the player has chosen over the browser's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language(pub Option<String>);

/// `site/start.js` reads its theme.
impl Save for Settings {
    const KEY: &str = "settings";
    const KIND: Kind = Kind::Setting;
}

/// `site/start.js` reads it too.
impl Save for Language {
    const KEY: &str = "language";
    const KIND: Kind = Kind::Setting;
}

impl Context {
    pub fn settings(&self) -> Settings {
        *self.store.get()
    }
}
