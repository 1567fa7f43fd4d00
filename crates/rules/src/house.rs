use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Side;

const LETTERS: &str = "ABCDEFabcdef";

/// One of the twelve houses. A move is named by the house that it empties.
///
/// ```
/// # use oware_rules::*;
/// let house = House::try_from('c')?;
/// assert_eq!((house.side(), house.column()), (Side::North, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub struct House(u8);

impl House {
    /// Every house in sowing order, from `A` to `f`.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(letters(House::all()), "ABCDEFabcdef");
    /// ```
    pub fn all() -> impl DoubleEndedIterator<Item = House> + Clone {
        (0..12).map(House)
    }

    /// One side's houses in sowing order.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(letters(House::row(Side::North)), "abcdef");
    /// ```
    pub fn row(side: Side) -> impl DoubleEndedIterator<Item = House> + Clone {
        (0..6).map(move |column| House::new(side, column))
    }

    /// The house `column` places along a side's row, counted from 0. Columns wrap after 5.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(House::new(Side::North, 1).letter(), 'b');
    /// ```
    pub fn new(side: Side, column: usize) -> House {
        House(side as u8 * 6 + (column % 6) as u8)
    }

    /// The house at this place in sowing order. Places wrap after 11.
    #[inline]
    pub fn at(index: usize) -> House {
        House((index % 12) as u8)
    }

    /// The house with this letter: `A`–`F` or `a`–`f`.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(House::from_letter('F'), Some(House::new(Side::South, 5)));
    /// assert_eq!(House::from_letter('G'), None);
    /// ```
    pub fn from_letter(letter: char) -> Option<House> {
        LETTERS.find(letter).map(|index| House(index as u8))
    }

    /// Its letter.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(House::new(Side::South, 5).letter(), 'F');
    /// ```
    pub fn letter(self) -> char {
        LETTERS.as_bytes()[self.index()].into()
    }

    /// Its place in sowing order, 0 to 11.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(House::try_from('b')?.index(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its place in its own row, 0 to 5.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(House::try_from('b')?.column(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn column(self) -> usize {
        self.index() % 6
    }

    /// The side whose row it is in. [`Position::owner`](crate::Position::owner) says who plays it.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(House::try_from('b')?.side(), Side::North);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn side(self) -> Side {
        if self.0 < 6 { Side::South } else { Side::North }
    }

    /// The house that is sown after this one.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(House::try_from('f')?.next().letter(), 'A');
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next(self) -> House {
        House(if self.0 == 11 { 0 } else { self.0 + 1 })
    }

    /// The house that is sown before this one.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(House::try_from('a')?.previous().letter(), 'F');
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn previous(self) -> House {
        House((self.0 + 11) % 12)
    }

    /// The house across the board: `a` faces `F`.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(House::try_from('B')?.facing().letter(), 'e');
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
