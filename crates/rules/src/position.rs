use crate::{BySide, House, Rules, Side, Sowing, hand};

/// The seeds in a game.
///
/// ```
/// # use oware_rules::*;
/// assert_eq!(House::all().map(|house| Position::START.seeds(house)).sum::<u8>(), SEEDS);
/// ```
pub const SEEDS: u8 = 48;
/// Captured seeds that win at once, in Abapa and Ouril.
///
/// ```
/// # use oware_rules::*;
/// assert_eq!(MAJORITY, SEEDS / 2 + 1);
/// ```
pub const MAJORITY: u8 = 25;

/// The houses, the trays, the side to move and the rules. It always holds 48 seeds.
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
    pub(crate) rules: Rules,
    /// Six and South, except in Nam-nam.
    pub(crate) south_houses: u8,
    pub(crate) opener: Side,
}

/// Why a setup or a text is not a position.
///
/// ```
/// # use oware_rules::*;
/// assert_eq!("4-4-S".parse::<Position>(), Err(PositionError::Malformed));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    /// The text is not fourteen numbers and a side, with South's houses and the opener in Nam-nam.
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
    /// The other side has no seeds, and this house would leave it none.
    MustFeed,
    /// In Ouril, it has one seed and the mover has a house with more.
    Single,
    /// In Nam-nam, its sowing would never end.
    Endless,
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
        let trays = BySide { south: 0, north: 0 };
        Position {
            houses: [4; 12],
            trays,
            turn,
            rules: Rules::Abapa,
            south_houses: 6,
            opener: Side::South,
        }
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
        Ok(Position { houses, trays, ..Position::opening(turn) })
    }

    /// The same seeds under these rules. If they begin a game of Nam-nam, the mover opens it.
    pub fn under(self, rules: Rules) -> Position {
        let (south_houses, opener) = match (self.rules.has_rounds(), rules.has_rounds()) {
            (true, true) => (self.south_houses, self.opener),
            (false, true) => (6, self.turn),
            (_, false) => (6, Side::South),
        };
        Position { rules, south_houses, opener, ..self }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether this is the usual start, with either side to move.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert!(Position::opening(Side::North).is_opening());
    /// ```
    pub fn is_opening(&self) -> bool {
        *self == Position::opening(self.turn).under(self.rules)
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
        let is_others = self.rules.has_rounds() && self.opener != self.turn;
        let (south_houses, opener) = (self.owned()[self.turn], Side::BOTH[usize::from(is_others)]);
        Position { trays, turn: Side::South, south_houses, opener, ..self }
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

    /// The seeds in one side's houses.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(Position::START.row_seeds(Side::North), 24);
    /// ```
    pub fn row_seeds(&self, side: Side) -> u8 {
        self.houses(side).map(|house| self.seeds(house)).sum()
    }

    /// The seeds that are in neither tray.
    pub fn in_play(&self) -> u8 {
        SEEDS - self.trays.south - self.trays.north
    }

    /// Each side's tray, with the seeds in its own houses.
    pub fn kept(&self) -> BySide<u8> {
        BySide::from_fn(|side| self.trays[side] + self.row_seeds(side))
    }

    /// What counts towards [`Rules::goal`]: the trays, or in Nam-nam the houses.
    pub fn score(&self) -> BySide<u8> {
        if self.rules.has_rounds() { self.owned() } else { self.trays }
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

    /// Whether a side's score has reached the goal.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "0-0-0-0-4-0-1-5-2-0-6-2-2-26-S".parse()?;
    /// assert!(position.is_won());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_won(&self) -> bool {
        let BySide { south, north } = self.score();
        south.max(north) >= self.rules.goal()
    }

    /// Whether the mover faces an empty row.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S".parse()?;
    /// assert!(position.must_feed());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn must_feed(&self) -> bool {
        self.houses(!self.turn).all(|house| self.seeds(house) == 0)
    }

    /// The houses that can be played, in the order of their letters. A finished game or round has none.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let position: Position = "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S".parse()?;
    /// assert_eq!(letters(position.legal_moves()), "F");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = House> + use<> {
        let position = *self;
        self.houses(self.turn).filter(move |&house| position.check(house).is_ok())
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

    /// The position after a move, for a search. It does not check that the move is legal, and an
    /// endless one changes nothing.
    #[inline]
    pub fn after_unchecked(&self, house: House) -> Position {
        hand::sow(*self, house, &mut |_| {}).unwrap_or(*self)
    }

    #[inline]
    fn check(&self, house: House) -> Result<(), IllegalMove> {
        let seeds = usize::from(self.seeds(house));
        let has_more = || self.houses(self.turn).any(|it| self.seeds(it) > 1);
        match self.rules {
            _ if self.is_won() => Err(IllegalMove::GameOver),
            _ if self.owner(house) != self.turn => Err(IllegalMove::WrongSide),
            _ if seeds == 0 => Err(IllegalMove::EmptyHouse),
            Rules::Abapa if house.column() + seeds < 6 && self.must_feed() => {
                Err(IllegalMove::MustFeed)
            }
            Rules::Abapa => Ok(()),
            Rules::Ouril if seeds == 1 && has_more() => Err(IllegalMove::Single),
            Rules::Ouril if !self.must_feed() => Ok(()),
            // Most moves end at their first stop, and need not be sown to find that out.
            Rules::NamNam { .. }
                if seeds < 12
                    && matches!(self.seeds(House::at(house.index() + seeds)), 0 | 3)
                    && !self.must_feed() =>
            {
                Ok(())
            }
            Rules::Ouril | Rules::NamNam { .. } => match hand::sow(*self, house, &mut |_| {}) {
                None => Err(IllegalMove::Endless),
                Some(after) if after.turn == self.turn && self.must_feed() => {
                    Err(IllegalMove::MustFeed)
                }
                Some(_) => Ok(()),
            },
        }
    }
}
