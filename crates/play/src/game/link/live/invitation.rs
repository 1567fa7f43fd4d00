//! The link that invites a friend, or carries a player's seat to another device. It names no host.

use oware_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    Route,
    board::Name,
    game::{
        TimeControl,
        link::packing::{pack, unpack},
    },
};

/// A secret, or the public half of one. The page's library makes them.
pub type Key = [u8; 32];

/// What a seat signs with, and what it is known by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    pub private: Key,
    pub public: Key,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// Whoever has it can read the game.
    pub secret: Key,
    /// The public key of the player who invites, and plays South.
    pub host: Key,
    pub name: Name,
    pub rules: Rules,
    pub clock: Option<TimeControl>,
}

/// The format's version, the invitation's fields, and the keys of a seat that is being carried.
type Written = (u8, Key, Key, Name, Rules, Option<[u8; 3]>, Option<Keys>);

impl Invitation {
    pub fn route(&self) -> Route {
        self.with_seat(None)
    }

    pub(super) fn with_seat(&self, seat: Option<Keys>) -> Route {
        let clock = self.clock.map(TimeControl::numbers);
        let written: Written = (1, self.secret, self.host, self.name, self.rules, clock, seat);
        Route::Live(pack(&written))
    }

    pub(super) fn unpack(packed: &str) -> Option<(Invitation, Option<Keys>)> {
        let (1, secret, host, name, rules, clock, seat): Written = unpack(packed)? else {
            return None;
        };
        let clock = clock.map_or(Some(None), |it| TimeControl::new(it).map(Some))?;
        Some((Invitation { secret, host, name, rules, clock }, seat))
    }
}
