use std::ops::{Index, IndexMut};

use oware_engine::Opponent;
use oware_rules::{Side, record::Record};
use serde::{Deserialize, Serialize};

use super::{Name, opponents};
use crate::{say, words::Value};

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// A person at this device.
    Here(Name),
    /// A person at another. Like the computer, they are waited for.
    Away(Name),
    Computer(Opponent),
    /// Whatever answers in a lesson or a puzzle.
    Defender,
}

/// South, then North.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players(pub [Player; 2]);

impl Player {
    pub const NAMELESS: Player = Player::Here(Name::NONE);

    pub fn is_here(self) -> bool {
        matches!(self, Player::Here(_))
    }

    /// Empty unless it is a person who has given one.
    pub fn name(self) -> Name {
        if let Player::Here(name) | Player::Away(name) = self { name } else { Name::NONE }
    }
}

impl Players {
    pub const TWO_PEOPLE: Players = Players([Player::NAMELESS; 2]);

    /// The people that a record names.
    pub fn of(record: &Record) -> Players {
        let name =
            |tag| record.tag(tag).filter(|it| ![tag, "Player"].contains(it)).map(Name::shortened);
        Players(["South", "North"].map(|tag| Player::Here(name(tag).unwrap_or_default())))
    }

    /// The reader has one side, and this player the other.
    pub fn you_and(other: Player, you: Side) -> Players {
        let mut players = Players([other; 2]);
        players[you] = Player::NAMELESS;
        players
    }

    pub fn exercise(you: Side) -> Players {
        Players::you_and(Player::Defender, you)
    }

    /// The reader's side, unless both are played here, or neither.
    pub fn you(self) -> Option<Side> {
        self.waited_for().map(|side| !side).filter(|&side| self[side].is_here())
    }

    /// The side that nobody at this board plays.
    pub fn waited_for(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| !self[side].is_here())
    }

    pub fn opponent(self) -> Option<Opponent> {
        self.0
            .into_iter()
            .find_map(|it| if let Player::Computer(opponent) = it { Some(opponent) } else { None })
    }

    pub fn is_you(self, side: Side) -> bool {
        self.you() == Some(side)
    }

    pub fn names(self) -> [Name; 2] {
        self.0.map(Player::name)
    }

    /// What a side is called on the board.
    pub fn name(self, side: Side) -> String {
        match self[side] {
            _ if self.is_you(side) => say!("seat.you"),
            Player::Computer(opponent) => opponents::name(opponent).into(),
            Player::Here(name) | Player::Away(name) if !name.is_empty() => name.into(),
            Player::Away(_) if self.you().is_some() => say!("seat.friend"),
            _ => say!(if side == Side::South { "seat.south" } else { "seat.north" }),
        }
    }

    /// For a sentence's `{who}`.
    pub fn who(self, side: Side) -> Value {
        if self.is_you(side) { Value::You } else { self.name(side).into() }
    }

    /// The side whose row is nearest.
    pub fn facing(self, is_flipped: bool) -> Side {
        if is_flipped != self.is_you(Side::North) { Side::North } else { Side::South }
    }
}

impl Default for Players {
    fn default() -> Players {
        Players::TWO_PEOPLE
    }
}

impl Index<Side> for Players {
    type Output = Player;

    fn index(&self, side: Side) -> &Player {
        &self.0[side as usize]
    }
}

impl IndexMut<Side> for Players {
    fn index_mut(&mut self, side: Side) -> &mut Player {
        &mut self.0[side as usize]
    }
}
