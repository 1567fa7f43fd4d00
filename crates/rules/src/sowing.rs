use std::iter;

use crate::{House, Position};

/// Everything that one move does. Previews, animation and announcements all read this.
///
/// ```
/// # use oware_rules::*;
/// let position: Position = "0-0-0-0-0-2-1-2-3-0-0-0-20-20-S".parse()?;
/// let sowing = position.sow(House::new(Side::South, 5))?;
/// assert_eq!((sowing.landing().letter(), sowing.captured()), ('b', 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sowing {
    before: Position,
    after: Position,
    origin: House,
    landing: House,
    captured_houses: u8,
    grand_slam: bool,
}

impl Sowing {
    pub(crate) fn trace(before: Position, origin: House) -> Sowing {
        let mover = before.turn;
        let mut after = Position { turn: !mover, ..before };
        let mut landing = origin;
        after.houses[origin.index()] = 0;
        for house in path(origin, before.seeds(origin)) {
            after.houses[house.index()] += 1;
            landing = house;
        }

        let sown = after;
        let chain = backwards(landing)
            .take_while(|&house| house.side() != mover && matches!(sown.seeds(house), 2 | 3));
        let prize: u8 = chain.clone().map(|house| sown.seeds(house)).sum();
        let grand_slam = prize > 0 && prize == sown.row_seeds(!mover);
        let mut captured_houses = 0;
        if !grand_slam {
            for house in chain {
                after.houses[house.index()] = 0;
                captured_houses += 1;
            }
            after.trays[mover] += prize;
        }
        Sowing { before, after, origin, landing, captured_houses, grand_slam }
    }

    /// The position that the move is played in.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let sowing = Position::START.sow(House::new(Side::South, 5))?;
    /// assert_eq!(sowing.before(), Position::START);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn before(&self) -> Position {
        self.before
    }

    /// The position that it leaves, before any end-of-game sweep.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let sowing = Position::START.sow(House::new(Side::South, 5))?;
    /// assert_eq!(sowing.after().to_string(), "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn after(&self) -> Position {
        self.after
    }

    /// The house that is emptied.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let sowing = Position::START.sow(House::new(Side::South, 5))?;
    /// assert_eq!(sowing.origin().letter(), 'F');
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn origin(&self) -> House {
        self.origin
    }

    /// The house that takes the last seed.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let sowing = Position::START.sow(House::new(Side::South, 5))?;
    /// assert_eq!(sowing.landing().letter(), 'd');
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn landing(&self) -> House {
        self.landing
    }

    /// The house that each seed falls in, in order.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let sowing = Position::START.sow(House::new(Side::South, 5))?;
    /// assert_eq!(letters(sowing.drops()), "abcd");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn drops(&self) -> impl Iterator<Item = House> + use<> {
        path(self.origin, self.before.seeds(self.origin))
    }

    /// The seeds in a house once the last seed has fallen, before any capture.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-0-2-1-2-3-0-0-0-20-20-S".parse()?;
    /// let sowing = position.sow(House::new(Side::South, 5))?;
    /// assert_eq!(sowing.sown(sowing.landing()), 3);
    /// assert_eq!(sowing.after().seeds(sowing.landing()), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sown(&self, house: House) -> u8 {
        let kept = if house == self.origin { 0 } else { self.before.seeds(house) };
        kept + self.drops().filter(|&drop| drop == house).count() as u8
    }

    /// The captured houses, from the landing house backwards.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-0-2-1-2-3-0-0-0-20-20-S".parse()?;
    /// let sowing = position.sow(House::new(Side::South, 5))?;
    /// assert_eq!(letters(sowing.captures()), "ba");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn captures(&self) -> impl Iterator<Item = House> + use<> {
        backwards(self.landing).take(self.captured_houses.into())
    }

    /// The number of seeds captured.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-0-2-1-2-3-0-0-0-20-20-S".parse()?;
    /// let sowing = position.sow(House::new(Side::South, 5))?;
    /// assert_eq!(sowing.captured(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn captured(&self) -> u8 {
        let mover = self.origin.side();
        self.after.trays[mover] - self.before.trays[mover]
    }

    /// Whether it would have captured the whole opposing row, and so captures nothing.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-0-2-1-2-0-0-0-0-23-20-S".parse()?;
    /// let sowing = position.sow(House::new(Side::South, 5))?;
    /// assert!(sowing.is_grand_slam() && sowing.captured() == 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_grand_slam(&self) -> bool {
        self.grand_slam
    }
}

fn path(origin: House, seeds: u8) -> impl Iterator<Item = House> {
    iter::successors(Some(origin), |house| Some(house.next()))
        .filter(move |&house| house != origin)
        .take(seeds.into())
}

fn backwards(from: House) -> impl Iterator<Item = House> + Clone {
    iter::successors(Some(from), |house| Some(house.previous()))
}
