use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Side;

const LETTERS: &str = "ABCDEFabcdef";

/// One of the twelve houses. A move is named by the house that it empties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct House(u8);

impl House {
    /// Every house in sowing order, from `A` to `f`.
    pub fn all() -> impl DoubleEndedIterator<Item = House> + Clone {
        (0..12).map(House)
    }

    /// One side's houses in sowing order.
    pub fn row(side: Side) -> impl DoubleEndedIterator<Item = House> + Clone {
        (0..6).map(move |column| House::new(side, column))
    }

    /// The house `column` places along a side's row, counted from 0. Columns wrap after 5.
    pub fn new(side: Side, column: usize) -> House {
        House(side as u8 * 6 + (column % 6) as u8)
    }

    /// The house with this letter: `A`–`F` or `a`–`f`.
    pub fn from_letter(letter: char) -> Option<House> {
        LETTERS.find(letter).map(|index| House(index as u8))
    }

    /// Its letter.
    pub fn letter(self) -> char {
        LETTERS.as_bytes()[self.index()].into()
    }

    /// Its place in sowing order, 0 to 11.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its place in its own row, 0 to 5.
    pub fn column(self) -> usize {
        self.index() % 6
    }

    /// Its owner.
    pub fn side(self) -> Side {
        if self.0 < 6 { Side::South } else { Side::North }
    }

    /// The house that is sown after this one.
    pub fn next(self) -> House {
        House((self.0 + 1) % 12)
    }

    /// The house that is sown before this one.
    pub fn previous(self) -> House {
        House((self.0 + 11) % 12)
    }

    /// The house across the board: `a` faces `F`.
    pub fn facing(self) -> House {
        House(11 - self.0)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Write::write_char(f, self.letter())
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<House> for char {
    fn from(house: House) -> char {
        house.letter()
    }
}

impl TryFrom<char> for House {
    type Error = &'static str;

    fn try_from(letter: char) -> Result<House, Self::Error> {
        House::from_letter(letter).ok_or("not a house")
    }
}
