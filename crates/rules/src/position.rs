use crate::{BySide, House, Side, Sowing};

/// The seeds in a game.
pub const SEEDS: u8 = 48;
/// Captured seeds that win at once.
pub const MAJORITY: u8 = 25;

/// The houses, the trays and the side to move. It always holds 48 seeds.
///
/// A position has no history, so it knows nothing of repetition; [`Game`](crate::Game) does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) houses: [u8; 12],
    pub(crate) trays: BySide<u8>,
    pub(crate) turn: Side,
}

/// Why a setup or a text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    /// The text is not fourteen numbers and a side.
    Malformed,
    /// The seeds total this, not 48.
    SeedCount(u32),
}

/// Why a house cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The house belongs to the side that is waiting.
    WrongSide,
    /// The house has no seeds.
    EmptyHouse,
    /// The opposing row is empty, and this house does not reach it.
    MustFeed,
}

impl Position {
    /// Four seeds in every house, South to move.
    pub const START: Position = Position::opening(Side::South);

    /// Four seeds in every house, with `turn` to move.
    pub const fn opening(turn: Side) -> Position {
        Position { houses: [4; 12], trays: BySide { south: 0, north: 0 }, turn }
    }

    /// Checks a setup. `houses` runs from `A` to `f`.
    pub fn new(houses: [u8; 12], trays: BySide<u8>, turn: Side) -> Result<Self, PositionError> {
        let total: u32 = houses.into_iter().chain([trays.south, trays.north]).map(u32::from).sum();
        if total != u32::from(SEEDS) {
            return Err(PositionError::SeedCount(total));
        }
        Ok(Position { houses, trays, turn })
    }

    /// The same position for the mover, with the board turned if need be so that South moves.
    pub fn for_south(mut self) -> Position {
        self.houses.rotate_left(6 * self.turn as usize);
        let trays = BySide { south: self.trays[self.turn], north: self.trays[!self.turn] };
        Position { trays, turn: Side::South, ..self }
    }

    /// The seeds in a house.
    pub fn seeds(&self, house: House) -> u8 {
        self.houses[house.index()]
    }

    /// The seeds in one side's six houses.
    pub fn row_seeds(&self, side: Side) -> u8 {
        House::row(side).map(|house| self.seeds(house)).sum()
    }

    /// The seeds that each side has captured.
    pub fn trays(&self) -> BySide<u8> {
        self.trays
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Whether a tray holds 25 seeds or more.
    pub fn has_majority(&self) -> bool {
        self.trays.south.max(self.trays.north) >= MAJORITY
    }

    /// Whether the mover faces an empty row.
    pub fn must_feed(&self) -> bool {
        self.row_seeds(!self.turn) == 0
    }

    /// The houses that can be played, in sowing order. A finished position has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = House> + use<> {
        let position = *self;
        House::row(self.turn).filter(move |&house| position.check(house).is_ok())
    }

    /// Traces a move without changing anything.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let sowing = Position::START.sow(House::new(Side::South, 5)).unwrap();
    /// assert_eq!(sowing.landing().letter(), 'd');
    /// assert_eq!(sowing.after().to_string(), "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N");
    /// ```
    pub fn sow(&self, house: House) -> Result<Sowing, IllegalMove> {
        match self.check(house) {
            Ok(()) => Ok(Sowing::trace(*self, house)),
            Err(_) if self.legal_moves().next().is_none() => Err(IllegalMove::GameOver),
            Err(reason) => Err(reason),
        }
    }

    /// The trace of every legal move.
    pub fn sowings(&self) -> impl Iterator<Item = Sowing> + use<> {
        let position = *self;
        self.legal_moves().map(move |house| Sowing::trace(position, house))
    }

    fn check(&self, house: House) -> Result<(), IllegalMove> {
        let seeds = usize::from(self.seeds(house));
        if self.has_majority() {
            Err(IllegalMove::GameOver)
        } else if house.side() != self.turn {
            Err(IllegalMove::WrongSide)
        } else if seeds == 0 {
            Err(IllegalMove::EmptyHouse)
        } else if house.column() + seeds < 6 && self.must_feed() {
            Err(IllegalMove::MustFeed)
        } else {
            Ok(())
        }
    }
}
