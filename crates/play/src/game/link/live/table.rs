//! What a device keeps of an invitation once its player has agreed to connect. Rematches are played
//! at the same table.

use oware_rules::{Position, Side};
use serde::{Deserialize, Serialize};

use super::{Invitation, Key, Keys, Reaction};
use crate::{
    Venue,
    board::{Name, Player, Players},
    game::{clock::Clock, matches::Match},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::game::link) struct Table {
    pub invitation: Invitation,
    pub keys: Keys,
    /// Who has North's seat. Until the host has said, it is only a guess.
    pub guest: Option<Key>,
    /// The game on the board, counted from 0, and the last that the player has agreed to.
    pub round: u32,
    pub last_round: u32,
    /// The round and ply whose clock is running, and when that began by this device's date.
    pub clock_began: Option<(u32, usize, u64)>,
    /// When the player's last two moves were made, and the time that each left them.
    pub moved: [(u64, u32); 2],
    /// The player's last reaction and their count; and the count of the friend's that were shown.
    pub reaction: Option<(u32, Reaction)>,
    pub reactions_seen: u32,
    pub is_muted: bool,
    /// Its game was last opened as a game by link.
    pub is_by_link: bool,
    /// The player has given up waiting for a guest.
    pub is_withdrawn: bool,
    /// The seat has been carried here, and no relay has yet told of its game.
    pub is_arriving: bool,
    /// It goes up at each change, so that the later of two copies stands.
    pub revision: u32,
}

impl Table {
    pub fn new(invitation: Invitation, keys: Keys) -> Table {
        Table {
            invitation,
            keys,
            guest: None,
            round: 0,
            last_round: 0,
            clock_began: None,
            moved: [(0, 0); 2],
            reaction: None,
            reactions_seen: 0,
            is_muted: false,
            is_by_link: false,
            is_withdrawn: false,
            is_arriving: false,
            revision: 0,
        }
    }

    pub fn key_of(&self, side: Side) -> Option<Key> {
        if side == Side::South { Some(self.invitation.host) } else { self.guest }
    }

    pub fn side_of(&self, key: &Key) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.key_of(side) == Some(*key))
    }

    /// `None` for someone who watches, or has yet to find out.
    pub fn side(&self) -> Option<Side> {
        self.side_of(&self.keys.public)
    }

    /// The id of one of its games.
    pub fn id(&self, round: u32) -> u32 {
        rawzip::crc32(&self.invitation.host).wrapping_add(round)
    }

    /// One of its games, before the first move. The players take turns to open.
    pub fn fresh(&self, round: u32, names: [Name; 2]) -> Match {
        let start = Position::opening(Side::BOTH[round as usize % 2]).under(self.invitation.rules);
        let mut played =
            Match::new(Venue::Live, Players(names.map(Player::Away)), start, self.id(round));
        self.side().inspect(|&you| played.seat(you, names));
        (played.clock, played.link.is_arranged) = (self.invitation.clock.map(Clock::new), true);
        played
    }

    /// Whether another copy is the later. One with a seat comes after one without, unless that has
    /// lost it.
    pub fn is_before(&self, other: &Table) -> bool {
        if self.keys != other.keys {
            return (self.side().is_some(), self.keys.public)
                < (other.side().is_some(), other.keys.public);
        }
        (self.round, self.revision) < (other.round, other.revision)
    }
}
