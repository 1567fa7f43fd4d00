use serde::{Deserialize, Serialize};

use crate::say;

/// Where a game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Venue {
    #[default]
    Campaign,
    Practice,
    TwoPlayers,
    /// Against the opponent who plays at any rating.
    #[serde(rename = "equal")]
    Ata,
    Link,
    Live,
}

impl Venue {
    pub const ALL: [Venue; 6] =
        [Venue::Campaign, Venue::Practice, Venue::TwoPlayers, Venue::Ata, Venue::Link, Venue::Live];
    /// Those that keep one unfinished game. There can be any number with friends elsewhere.
    pub const BOARDS: [Venue; 4] =
        [Venue::Campaign, Venue::Practice, Venue::TwoPlayers, Venue::Ata];

    /// The same in every language.
    pub fn id(self) -> &'static str {
        ["campaign", "practice", "two-players", "equal", "link", "live"][self as usize]
    }

    pub fn name(self) -> String {
        say!(&format!("venue.{}", self.id()))
    }
}
