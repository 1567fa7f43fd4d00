//! A puzzle is written as its position, any moves after a colon, and its goal: `… hold in 2`,
//! `…:AbCd capture 5 in 3`.

use std::{fmt, str::FromStr};

use oware_rules::{Game, Side};

use super::{Goal, Puzzle};

impl Puzzle {
    /// With a goal such as `win in 3`. The moves are limited, so that no save can stall a search.
    pub(super) fn with_goal(setting: Game, text: &str) -> Option<Puzzle> {
        let (goal, moves) = text.split_once(" in ")?;
        let (name, number) = goal.split_once(' ').unwrap_or((goal, ""));
        let (goal, most) = match (name, number.parse()) {
            ("capture", Ok(seeds)) => (Goal::Capture(seeds), 4),
            ("gain", Ok(seeds)) => (Goal::Gain(seeds), 4),
            ("hold", _) => (Goal::Hold, 4),
            ("outwait", _) => (Goal::Outwait, 6),
            ("win", _) => (Goal::Win, 4),
            ("draw", _) => (Goal::Draw, 4),
            ("one-of", _) => (Goal::OneOf(number.parse().ok()?), 1),
            _ => return None,
        };
        let moves = moves.parse().ok().filter(|moves| (1..=most).contains(moves))?;
        (setting.position().turn() == Side::South).then_some(Puzzle { setting, goal, moves })
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Goal::Capture(seeds) => write!(f, "capture {seeds}"),
            Goal::Gain(seeds) => write!(f, "gain {seeds}"),
            Goal::Hold => f.write_str("hold"),
            Goal::Outwait => f.write_str("outwait"),
            Goal::Win => f.write_str("win"),
            Goal::Draw => f.write_str("draw"),
            Goal::OneOf(houses) => write!(f, "one-of {houses}"),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (start, letters) = (self.setting.start(), self.setting.letters());
        let colon = if letters.is_empty() { "" } else { ":" };
        write!(f, "{start:#}{colon}{letters} {} in {}", self.goal, self.moves)
    }
}

impl FromStr for Puzzle {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Puzzle, Self::Err> {
        let read = || {
            let (setting, goal) = text.split_once(' ')?;
            let (start, letters) = setting.split_once(':').unwrap_or((setting, ""));
            Puzzle::with_goal(Game::replay(start.parse().ok()?, letters).ok()?, goal)
        };
        read().ok_or("not a puzzle")
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> String {
        puzzle.to_string()
    }
}

impl TryFrom<String> for Puzzle {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Puzzle, Self::Error> {
        text.parse()
    }
}
