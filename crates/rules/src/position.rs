use crate::{BySide, House, Side, Sowing};

/// The seeds in a game.
///
/// ```
/// # use oware_rules::*;
/// assert_eq!(House::all().map(|house| Position::START.seeds(house)).sum::<u8>(), SEEDS);
/// ```
pub const SEEDS: u8 = 48;
/// Captured seeds that win at once.
///
/// ```
/// # use oware_rules::*;
/// assert_eq!(MAJORITY, SEEDS / 2 + 1);
/// ```
pub const MAJORITY: u8 = 25;

/// The houses, the trays and the side to move. It always holds 48 seeds.
///
/// A position has no history, so it knows nothing of repetition; [`Game`](crate::Game) does.
///
/// ```
/// # use oware_rules::*;
/// let position: Position = "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S".parse()?;
/// assert_eq!(position.trays().south, 23);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) houses: [u8; 12],
    pub(crate) trays: BySide<u8>,
    pub(crate) turn: Side,
}

/// Why a setup or a text is not a position.
///
/// ```
/// # use oware_rules::*;
/// assert_eq!("4-4-S".parse::<Position>(), Err(PositionError::Malformed));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    /// The text is not fourteen numbers and a side.
    Malformed,
    /// The seeds total this, not 48.
    SeedCount(u32),
}

/// Why a house cannot be played.
///
/// ```
/// # use oware_rules::*;
/// let position: Position = "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S".parse()?;
/// assert_eq!(position.sow(House::try_from('A')?), Err(IllegalMove::MustFeed));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(Position::START.to_string(), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    /// ```
    pub const START: Position = Position::opening(Side::South);

    /// Four seeds in every house, with `turn` to move.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(Position::opening(Side::North).to_string(), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N");
    /// ```
    pub const fn opening(turn: Side) -> Position {
        Position { houses: [4; 12], trays: BySide { south: 0, north: 0 }, turn }
    }

    /// Checks a setup. `houses` runs from `A` to `f`.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let setup = |seeds| Position::new([seeds; 12], BySide::default(), Side::South);
    /// assert_eq!(setup(4), Ok(Position::START));
    /// assert_eq!(setup(3), Err(PositionError::SeedCount(36)));
    /// ```
    pub fn new(houses: [u8; 12], trays: BySide<u8>, turn: Side) -> Result<Self, PositionError> {
        let total: u32 = houses.into_iter().chain([trays.south, trays.north]).map(u32::from).sum();
        if total != u32::from(SEEDS) {
            return Err(PositionError::SeedCount(total));
        }
        Ok(Position { houses, trays, turn })
    }

    /// Whether this is the usual start, with either side to move.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert!(Position::opening(Side::North).is_opening());
    /// ```
    pub fn is_opening(&self) -> bool {
        *self == Position::opening(self.turn())
    }

    /// The same position for the mover, with the board turned if need be so that South moves.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "1-0-0-0-0-0-2-0-0-0-0-0-22-23-N".parse()?;
    /// assert_eq!(position.for_south().to_string(), "2-0-0-0-0-0-1-0-0-0-0-0-23-22-S");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_south(mut self) -> Position {
        self.houses.rotate_left(6 * self.turn as usize);
        let trays = BySide { south: self.trays[self.turn], north: self.trays[!self.turn] };
        Position { trays, turn: Side::South, ..self }
    }

    /// The same seeds, with `side` to move.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(Position::START.with_turn(Side::North), Position::opening(Side::North));
    /// ```
    pub fn with_turn(self, side: Side) -> Position {
        Position { turn: side, ..self }
    }

    /// The seeds in a house.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(Position::START.seeds(House::new(Side::South, 5)), 4);
    /// ```
    pub fn seeds(&self, house: House) -> u8 {
        self.houses[house.index()]
    }

    /// The seeds in one side's six houses.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(Position::START.row_seeds(Side::North), 24);
    /// ```
    pub fn row_seeds(&self, side: Side) -> u8 {
        House::row(side).map(|house| self.seeds(house)).sum()
    }

    /// The seeds that each side has captured.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-4-0-1-5-2-0-6-2-2-26-S".parse()?;
    /// assert_eq!(position.trays(), BySide { south: 2, north: 26 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn trays(&self) -> BySide<u8> {
        self.trays
    }

    /// The side to move.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(Position::START.turn(), Side::South);
    /// ```
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Whether a tray holds 25 seeds or more.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-4-0-1-5-2-0-6-2-2-26-S".parse()?;
    /// assert!(position.has_majority());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn has_majority(&self) -> bool {
        self.trays.south.max(self.trays.north) >= MAJORITY
    }

    /// Whether the mover faces an empty row.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S".parse()?;
    /// assert!(position.must_feed());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn must_feed(&self) -> bool {
        self.row_seeds(!self.turn) == 0
    }

    /// The houses that can be played, in sowing order. A finished position has none.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S".parse()?;
    /// assert_eq!(letters(position.legal_moves()), "F");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(letters(Position::START.sowings().map(|sowing| sowing.landing())), "EFabcd");
    /// ```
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
