use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// One of the two players. `!side` is the other.
///
/// ```
/// # use oware_rules::*;
/// assert_eq!(!Side::South, Side::North);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Owns `A`–`F`.
    South,
    /// Owns `a`–`f`.
    North,
}

impl Side {
    /// South, then North.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(Side::BOTH.map(|side| House::new(side, 0).letter()), ['A', 'a']);
    /// ```
    pub const BOTH: [Side; 2] = [Side::South, Side::North];
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }
}

/// A value for each side, indexed by [`Side`].
///
/// ```
/// # use oware_rules::*;
/// let mut wins = BySide { south: 0, north: 0 };
/// wins[Side::North] += 1;
/// assert_eq!(wins.north, 1);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySide<T> {
    /// South's value.
    pub south: T,
    /// North's value.
    pub north: T,
}

impl<T> BySide<T> {
    /// Asks `value` about each side.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let rows = BySide::from_fn(|side| letters(House::row(side)));
    /// assert_eq!(rows.north, "abcdef");
    /// ```
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        BySide { south: value(Side::South), north: value(Side::North) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::South => &self.south,
            Side::North => &self.north,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::South => &mut self.south,
            Side::North => &mut self.north,
        }
    }
}
