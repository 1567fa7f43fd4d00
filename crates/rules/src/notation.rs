//! Positions and moves as text, which is also how they are stored.

use std::{error::Error, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{BySide, Ending, Game, House, IllegalMove, Position, PositionError, Rules, Side};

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

/// `{:#}` starts with the rules and a dot, unless they are Abapa's. Saves and links have that.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |side| if side == Side::South { 'S' } else { 'N' };
        if f.alternate() && self.rules != Rules::Abapa {
            write!(f, "{}.", self.rules)?;
        }
        for seeds in self.houses {
            write!(f, "{seeds}-")?;
        }
        write!(f, "{}-{}", self.trays, letter(self.turn))?;
        if self.rules.has_rounds() {
            write!(f, "-{}-{}", self.south_houses, letter(self.opener))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self:#}")
    }
}

impl FromStr for Position {
    type Err = PositionError;

    /// Reads `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`: twelve houses, two trays and the side to move.
    /// Nam-nam's add South's houses and the round's opener. The rules may come first, as in `ouril.4-4-…`.
    fn from_str(text: &str) -> Result<Position, PositionError> {
        let (named, text) = match text.trim().split_once('.') {
            Some((name, rest)) => {
                (Some(name.parse::<Rules>().map_err(|_| PositionError::Malformed)?), rest)
            }
            None => (None, text.trim()),
        };
        let fields = Vec::from_iter(text.split('-'));
        let (numbers, rest) = fields.split_at_checked(14).ok_or(PositionError::Malformed)?;
        let number = |text: &&str| text.parse::<u8>().map_err(|_| PositionError::Malformed);
        let side = |text: &str| match text {
            "S" | "s" => Ok(Side::South),
            "N" | "n" => Ok(Side::North),
            _ => Err(PositionError::Malformed),
        };
        let numbers = numbers.iter().map(number).collect::<Result<Vec<u8>, _>>()?;
        let (houses, trays) = (
            std::array::from_fn(|at| numbers[at]),
            BySide { south: numbers[12], north: numbers[13] },
        );
        match *rest {
            [turn] => {
                Ok(Position::new(houses, trays, side(turn)?)?.under(named.unwrap_or_default()))
            }
            [turn, owned, opener] if named.is_none_or(Rules::has_rounds) => {
                // Only the full game goes on with nine houses on one side.
                let (owned, position) =
                    (number(&owned)?, Position::new(houses, trays, side(turn)?)?);
                let rules = named.unwrap_or(Rules::NamNam { is_full: !(4..=8).contains(&owned) });
                position.under(rules).in_round(owned, side(opener)?)
            }
            _ => Err(PositionError::Malformed),
        }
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
            Ending::LastEight => "last-eight",
            Ending::Houses => "houses",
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
            IllegalMove::Single => "is a single seed, and another house has more",
            IllegalMove::Endless => "would be sown for ever",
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
        serializer.collect_str(&format_args!("{self:#}"))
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
