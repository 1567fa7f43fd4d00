use oware_rules::Rules;
use serde::{Deserialize, Serialize};

use super::Route;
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

/// A venue's board for one rule set. Each keeps its own unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub venue: Venue,
    /// One of [`Rules::SETS`].
    pub rules: Rules,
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

    /// Ata is rated, and so plays only Abapa.
    pub fn under(self, rules: Rules) -> Mode {
        Mode { venue: self, rules: if self == Venue::Ata { Rules::Abapa } else { rules.set() } }
    }
}

impl Mode {
    pub fn boards() -> impl Iterator<Item = Mode> {
        let all = Rules::SETS
            .into_iter()
            .flat_map(|rules| Venue::BOARDS.map(|venue| Mode { venue, rules }));
        all.filter(|it| it.venue.under(it.rules) == *it)
    }

    /// Its save's.
    pub fn id(self) -> String {
        format!("{}.{}", self.venue.id(), save_id(self.rules)).trim_end_matches('.').into()
    }

    /// Abapa goes without saying.
    pub fn name(self) -> String {
        match self.rules {
            Rules::Abapa => self.venue.name(),
            rules => say!("games.more", details = rules.name(), more = self.venue.name()),
        }
    }

    pub fn route(self) -> Route {
        Route::Game(self.venue, self.rules)
    }
}

impl From<Venue> for Mode {
    fn from(venue: Venue) -> Mode {
        venue.under(Rules::Abapa)
    }
}

/// What tells one set's copy of a save from the others.
pub(crate) fn save_id(rules: Rules) -> &'static str {
    if rules == Rules::Abapa { "" } else { rules.id() }
}
