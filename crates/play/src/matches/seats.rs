use oware_engine::Rung;
use oware_rules::{BySide, Side};

use super::{Name, Sheet};
use crate::{
    say,
    words::{Value, opponents},
};

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seat {
    /// The person who is reading.
    You,
    /// A person known by their side.
    Person,
    Named(Name),
    /// A person who plays by link. Like the computer, they are waited for.
    Friend(Name),
    Opponent(Rung),
    Equal(u16),
    /// The computer, as it answers in a lesson or a puzzle.
    Defender,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats(pub BySide<Seat>);

impl Seats {
    pub const TWO_PEOPLE: Seats = Seats(BySide { south: Seat::Person, north: Seat::Person });
    pub const EXERCISE: Seats = Seats(BySide { south: Seat::You, north: Seat::Defender });

    /// With neither opponent, it is two people.
    pub fn against(rung: Option<Rung>, equal: Option<u16>) -> Seats {
        let north = equal.map(Seat::Equal).or(rung.map(Seat::Opponent));
        north.map_or(Seats::TWO_PEOPLE, |north| Seats(BySide { south: Seat::You, north }))
    }

    pub fn between(names: [Name; 2]) -> Seats {
        Seats::TWO_PEOPLE.named(&Sheet { names, ..Sheet::default() })
    }

    /// Gives people the names and the seats that a sheet has for them.
    pub(crate) fn named(mut self, sheet: &Sheet) -> Seats {
        for (side, name) in Side::BOTH.into_iter().zip(sheet.names) {
            match sheet.you {
                Some(you) => {
                    self.0[side] = if you == side { Seat::You } else { Seat::Friend(name) }
                }
                None if !name.is_empty() => self.0[side] = Seat::Named(name),
                None => {}
            }
        }
        self
    }

    pub fn is_you(self, side: Side) -> bool {
        self.0[side] == Seat::You
    }

    /// The side that nobody at this board plays.
    pub fn computer(self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&it| !matches!(self.0[it], Seat::You | Seat::Person | Seat::Named(_)))
    }

    pub fn name(self, side: Side) -> String {
        match (self.0[side], side) {
            (Seat::You, _) => say!("seat.you"),
            (Seat::Opponent(rung), _) => opponents::name(rung).into(),
            (Seat::Friend(name), _) if name.is_empty() => say!("seat.friend"),
            (Seat::Named(name) | Seat::Friend(name), _) => name.into(),
            (Seat::Equal(_), _) => opponents::EQUAL.into(),
            (_, Side::South) => say!("seat.south"),
            (_, Side::North) => say!("seat.north"),
        }
    }

    /// For a sentence's `{who}`.
    pub fn who(self, side: Side) -> Value {
        if self.is_you(side) { Value::You } else { self.name(side).into() }
    }
}
