use std::iter;

use crate::{BySide, Ending, Gesture, House, Position, Side, game::FINAL_OCCURRENCE, hand};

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
    drops: u16,
    /// A bit for each house whose seeds go to a side.
    taken: BySide<u16>,
    grand_slam: bool,
    round_ending: Option<Ending>,
}

impl Sowing {
    pub(crate) fn trace(before: Position, origin: House) -> Sowing {
        let (mut landing, mut drops, mut taken, mut grand_slam) =
            (origin, 0_u16, BySide::<u16>::default(), false);
        let after = hand::sow(before, origin, &mut |gesture| match gesture {
            Gesture::Drop(house) => (landing, drops) = (house, drops.saturating_add(1)),
            Gesture::Take(house, side) => taken[side] |= 1 << house.index(),
            Gesture::Spare => grand_slam = true,
            Gesture::Lift(_) | Gesture::TakeRest(_) => {}
        });
        let after = after.unwrap_or(before);
        let is_stuck = before.rules.has_rounds() && after.legal_moves().next().is_none();
        let round_ending = is_stuck
            .then(|| if after.in_play() == 0 { Ending::LastEight } else { Ending::CannotFeed });
        Sowing { before, after, origin, landing, drops, taken, grand_slam, round_ending }
    }

    /// The same in a game, where `occurrence` tells how often its position will then have come up.
    pub(crate) fn in_history(mut self, occurrence: impl FnOnce() -> usize) -> Sowing {
        if self.before.rules.has_rounds() && occurrence() >= FINAL_OCCURRENCE {
            self.round_ending = Some(Ending::Repetition);
        }
        self
    }

    /// Who plays it.
    pub fn mover(&self) -> Side {
        self.before.turn
    }

    /// Whether it leaves the other side no seeds, so that the turn does not pass.
    pub fn moves_again(&self) -> bool {
        self.after.turn == self.mover() && self.round_ending.is_none() && !self.after.is_won()
    }

    /// Why it ends a round of Nam-nam, if it does.
    pub fn round_ending(&self) -> Option<Ending> {
        self.round_ending
    }

    /// Whether another round follows it.
    pub fn starts_round(&self) -> bool {
        self.next() != self.after
    }

    /// The position that play goes on from: the one that it leaves, or the next round's first.
    pub fn next(&self) -> Position {
        self.round_ending.and_then(|_| self.after.next_round()).unwrap_or(self.after)
    }

    /// All that the hand does, in order.
    pub fn gestures(&self) -> Vec<Gesture> {
        let mut all = Vec::new();
        hand::sow(self.before, self.origin, &mut |gesture| all.push(gesture));
        all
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

    /// The position that it leaves, before any sweep or new round.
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
        let skipped = Some(self.origin).filter(|_| !self.before.rules.has_rounds());
        let onwards = iter::successors(Some(self.origin.next()), |house| Some(house.next()));
        onwards.filter(move |&house| Some(house) != skipped).take(self.drops.into())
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
        if self.before.rules.has_rounds() {
            let is_four = house == self.landing && self.after.seeds(house) == 0;
            return if is_four { 4 } else { self.after.seeds(house) };
        }
        let kept = if house == self.origin { 0 } else { self.before.seeds(house) };
        kept + self.drops().filter(|&drop| drop == house).count() as u8
    }

    /// The houses that the mover captures, from the landing house backwards.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-0-2-1-2-3-0-0-0-20-20-S".parse()?;
    /// let sowing = position.sow(House::new(Side::South, 5))?;
    /// assert_eq!(letters(sowing.captures()), "ba");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn captures(&self) -> impl Iterator<Item = House> + use<> {
        self.taken_by(self.mover())
    }

    /// The same for either side. In Nam-nam a move can make fours for the other.
    pub fn taken_by(&self, side: Side) -> impl Iterator<Item = House> + use<> {
        let taken = self.taken[side];
        let houses = hand::backwards(self.landing).filter(move |it| taken >> it.index() & 1 == 1);
        houses.take(taken.count_ones() as usize)
    }

    /// The seeds that it puts in a side's tray.
    pub fn gain(&self, side: Side) -> u8 {
        self.after.trays[side] - self.before.trays[side]
    }

    /// The mover's gain, less the other side's.
    pub fn net(&self) -> i32 {
        i32::from(self.captured()) - i32::from(self.gain(!self.mover()))
    }

    /// The number of seeds that the mover captures.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-0-2-1-2-3-0-0-0-20-20-S".parse()?;
    /// let sowing = position.sow(House::new(Side::South, 5))?;
    /// assert_eq!(sowing.captured(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn captured(&self) -> u8 {
        self.gain(self.mover())
    }

    /// Whether it would have captured the whole opposing row, and so captures nothing. Only Abapa has that rule.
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
