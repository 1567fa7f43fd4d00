//! Positions and moves as text, which is also how they are stored.

use std::{error::Error, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{BySide, Ending, Game, House, IllegalMove, Position, PositionError, Side};

/// Moves as one word, such as `FfBe`.
///
/// ```
/// # use oware_rules::*;
/// assert_eq!(letters(House::all().take(3)), "ABC");
/// ```
pub fn letters(moves: impl IntoIterator<Item = House>) -> String {
    moves.into_iter().map(House::letter).collect()
}

/// Why a list of moves is not a game.
///
/// ```
/// # use oware_rules::*;
/// assert_eq!(Game::replay(Position::START, "Fx"), Err(ReplayError::NotAHouse('x')));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// This character names no house.
    NotAHouse(char),
    /// A move breaks the rules.
    Illegal {
        /// Its number in a record, where each number covers a move by both sides.
        number: usize,
        /// The house that was named.
        house: House,
        /// The rule that it breaks.
        reason: IllegalMove,
    },
}

impl Game {
    /// Plays `letters` from `start`.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(Game::replay(Position::START, "FfBe")?.plies(), 4);
    /// assert!(Game::replay(Position::START, "FF").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(start: Position, letters: &str) -> Result<Game, ReplayError> {
        let mut game = Game::new(start);
        for letter in letters.chars() {
            let house = House::from_letter(letter).ok_or(ReplayError::NotAHouse(letter))?;
            let number = game.plies() / 2 + 1;
            game.play(house).map_err(|reason| ReplayError::Illegal { number, house, reason })?;
        }
        Ok(game)
    }

    /// The last position before any sweep, then the final score and ending, or `* unfinished`.
    ///
    /// ```
    /// # use oware_rules::*;
    /// assert_eq!(Game::default().summary(), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S * unfinished");
    /// ```
    pub fn summary(&self) -> String {
        match self.outcome() {
            Some(outcome) => format!("{} {} {}", self.position(), outcome.score, outcome.ending),
            None => format!("{} * unfinished", self.position()),
        }
    }

    /// Its moves as one word.
    ///
    /// ```
    /// # use oware_rules::*;
    /// let game = Game::replay(Position::START, "FfBe")?;
    /// assert_eq!(game.letters(), "FfBe");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn letters(&self) -> String {
        letters(self.moves())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for seeds in self.houses {
            write!(f, "{seeds}-")?;
        }
        write!(f, "{}-{}", self.trays, if self.turn == Side::South { 'S' } else { 'N' })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    /// Reads `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`: twelve houses, two trays and the side to move.
    fn from_str(text: &str) -> Result<Position, PositionError> {
        let (numbers, turn) = text.trim().rsplit_once('-').ok_or(PositionError::Malformed)?;
        let turn = match turn {
            "S" | "s" => Side::South,
            "N" | "n" => Side::North,
            _ => return Err(PositionError::Malformed),
        };
        let numbers: Option<Vec<u8>> = numbers.split('-').map(|n| n.parse().ok()).collect();
        let numbers: Option<[u8; 14]> = numbers.and_then(|numbers| numbers.try_into().ok());
        let [houses @ .., south, north] = numbers.ok_or(PositionError::Malformed)?;
        Position::new(houses, BySide { south, north }, turn)
    }
}

/// A score, South's first: `26-22`.
impl fmt::Display for BySide<u8> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.south, self.north)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Ending::Majority => "majority",
            Ending::CannotFeed => "cannot-feed",
            Ending::Repetition => "repetition",
        })
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            PositionError::Malformed => {
                write!(f, "the position is not written like {}", Position::START)
            }
            PositionError::SeedCount(total) => write!(f, "the position has {total} seeds"),
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            IllegalMove::GameOver => "comes after the end of the game",
            IllegalMove::WrongSide => "belongs to the side that is not to move",
            IllegalMove::EmptyHouse => "is an empty house",
            IllegalMove::MustFeed => "does not feed the empty row",
        })
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ReplayError::NotAHouse(letter) => {
                write!(f, "'{letter}' is not a house; moves are A to F and a to f")
            }
            ReplayError::Illegal { number, house, reason } => {
                write!(f, "move {number}, {house}, {reason}")
            }
        }
    }
}

impl Error for PositionError {}
impl Error for IllegalMove {}
impl Error for ReplayError {}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct WrittenGame {
    start: Position,
    moves: String,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        WrittenGame { start: self.start(), moves: self.letters() }.serialize(serializer)
    }
}

/// A stored game is replayed through the rules, so an impossible one does not load.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let WrittenGame { start, moves } = WrittenGame::deserialize(deserializer)?;
        Game::replay(start, &moves).map_err(de::Error::custom)
    }
}
