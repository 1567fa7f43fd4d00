use crate::{Mode, Setup, route::split, say};

/// Where a game is played. Each venue keeps its own unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Venue {
    Campaign,
    Practice,
    TwoPlayers,
    /// Against the opponent who plays at any rating.
    Equal,
}

/// The choices that start a game at any venue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NewGame {
    Usual(Setup),
    Against(u16),
}

impl Venue {
    pub const ALL: [Venue; 4] = [Venue::Campaign, Venue::Practice, Venue::TwoPlayers, Venue::Equal];

    /// The mode whose rules it follows.
    pub fn mode(self) -> Mode {
        [Mode::Campaign, Mode::Practice, Mode::TwoPlayers, Mode::Practice][self as usize]
    }

    /// The key of its name.
    pub fn key(self) -> &'static str {
        ["mode.campaign", "mode.practice", "mode.two-players", "mode.equal"][self as usize]
    }

    pub fn name(self) -> String {
        say!(self.key())
    }

    /// The address of its board.
    pub fn hash(self) -> &'static str {
        ["#/play", "#/practice", "#/two-players", "#/equal"][self as usize]
    }

    /// The venue whose board an address opens. The bare address resumes the `last`. It needs none
    /// of the other readers, so a first game need not wait for them.
    pub fn at(hash: &str, last: Venue) -> Option<Venue> {
        match split(hash).0 {
            "" => Some(last),
            path => Venue::ALL.into_iter().find(|venue| split(venue.hash()).0 == path),
        }
    }
}

impl NewGame {
    pub fn venue(self) -> Venue {
        match self {
            NewGame::Usual(setup) => setup.mode.into(),
            NewGame::Against(_) => Venue::Equal,
        }
    }
}

impl From<Mode> for Venue {
    fn from(mode: Mode) -> Venue {
        Venue::ALL[mode as usize]
    }
}

impl From<Setup> for NewGame {
    fn from(setup: Setup) -> NewGame {
        NewGame::Usual(setup)
    }
}
