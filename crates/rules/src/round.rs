//! Nam-nam's rounds: whose houses are whose, and how seeds become houses.

use crate::{BySide, House, Position, PositionError, Side};

impl House {
    /// Its owner while South has this many houses. Those that are won are the next in sowing order.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let souths = |count| letters(House::all().filter(|it| it.owner(count) == Side::South));
    /// assert_eq!([4, 7].map(souths), ["CDEF", "ABCDEFa"]);
    /// ```
    #[inline]
    pub fn owner(self, south_houses: u8) -> Side {
        let first = 6_u8.saturating_sub(south_houses);
        if (self.index() as u8).wrapping_sub(first) < south_houses {
            Side::South
        } else {
            Side::North
        }
    }
}

impl Position {
    /// The same seeds in a round of Nam-nam in which South has this many houses, from 1 to 11.
    /// Other rules have no rounds, and are left as they are.
    pub fn in_round(self, south_houses: u8, opener: Side) -> Result<Position, PositionError> {
        match south_houses {
            _ if !self.rules.has_rounds() => Ok(self),
            1..=11 => Ok(Position { south_houses, opener, ..self }),
            _ => Err(PositionError::Malformed),
        }
    }

    /// Whose house it is. Only in Nam-nam can that differ from its row.
    #[inline]
    pub fn owner(&self, house: House) -> Side {
        house.owner(self.south_houses)
    }

    /// A side's houses, in the order of their letters.
    pub fn houses(&self, side: Side) -> impl DoubleEndedIterator<Item = House> + Clone + use<> {
        let south_houses = self.south_houses;
        House::all().filter(move |house| house.owner(south_houses) == side)
    }

    /// How many each side has.
    pub fn owned(&self) -> BySide<u8> {
        BySide { south: self.south_houses, north: 12 - self.south_houses }
    }

    /// Who opened this round of Nam-nam.
    pub fn opener(&self) -> Side {
        self.opener
    }

    /// The houses that each side would have if the round ended here. A four that is split goes to
    /// whoever holds more of it, or else to the opener.
    pub fn houses_won(&self) -> BySide<u8> {
        let south = (self.kept().south + 1 + u8::from(self.opener == Side::South)) / 4;
        BySide { south, north: 12 - south }
    }

    /// The start of the round after one that ends here. `None` if that ends the game.
    pub fn next_round(&self) -> Option<Position> {
        let (BySide { south, north }, turn) = (self.houses_won(), !self.opener);
        (self.rules.has_rounds() && south.max(north) < self.rules.goal() && !self.is_won())
            .then(|| Position { south_houses: south, ..Position::opening(turn).under(self.rules) })
    }
}
