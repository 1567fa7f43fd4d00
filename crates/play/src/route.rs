//! Where the player is. It lives in the URL's hash, so any static host can serve the game.

use oware_engine::puzzle::PuzzleId;

use crate::{Activity, Day, Mode, puzzles::Desk};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Match(Mode),
    Opponents(Mode),
    Puzzle(Desk),
    Help(HelpPage),
    Missing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    Rules,
    Tips,
    Questions,
}

const PATHS: [(&str, Route); 10] = [
    ("play", Route::Match(Mode::Campaign)),
    ("practice", Route::Match(Mode::Practice)),
    ("two-players", Route::Match(Mode::TwoPlayers)),
    ("opponents", Route::Opponents(Mode::Campaign)),
    ("opponents/practice", Route::Opponents(Mode::Practice)),
    ("opponents/two-players", Route::Opponents(Mode::TwoPlayers)),
    ("puzzle", Route::Puzzle(Desk::Daily)),
    ("help", Route::Help(HelpPage::Rules)),
    ("help/tips", Route::Help(HelpPage::Tips)),
    ("help/faq", Route::Help(HelpPage::Questions)),
];

impl Route {
    /// `None` is the bare address, which resumes the last game.
    pub fn parse(hash: &str, today: Day) -> Option<Route> {
        let path = hash.split('?').next().unwrap_or(hash).trim_matches(['#', '/']);
        let fixed = PATHS.into_iter().find(|&(known, _)| known == path).map(|(_, route)| route);
        let puzzle = || {
            let name = path.strip_prefix("puzzle/")?;
            Some(Route::Puzzle(match name.parse::<Day>() {
                Ok(day) if day == today => Desk::Daily,
                Ok(day) => Desk::Other(PuzzleId::Day(day.0)),
                Err(()) => Desk::Other(PuzzleId::Extra(name.parse().ok()?)),
            }))
        };
        (!path.is_empty()).then(|| fixed.or_else(puzzle).unwrap_or(Route::Missing))
    }

    pub fn hash(&self) -> String {
        match self {
            Route::Puzzle(Desk::Other(PuzzleId::Day(day))) => format!("#/puzzle/{}", Day(*day)),
            Route::Puzzle(Desk::Other(PuzzleId::Extra(number))) => format!("#/puzzle/{number}"),
            _ => {
                let fixed = PATHS.into_iter().find(|(_, route)| route == self);
                format!("#/{}", fixed.map_or("", |(path, _)| path))
            }
        }
    }

    /// What this screen has on its board.
    pub fn activity(&self) -> Option<Activity> {
        match *self {
            Route::Match(mode) => Some(Activity::Match(mode)),
            Route::Puzzle(desk) => Some(Activity::Puzzle(desk)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_read_back_and_bad_ones_are_missing() {
        let parse = |hash| Route::parse(hash, "2026-12-25".parse().unwrap());
        for hash in ["#/play", "#/help/faq", "#/puzzle", "#/puzzle/2024-02-29", "#/puzzle/12"] {
            assert_eq!(parse(hash).unwrap().hash(), hash);
        }
        for hash in ["#/plays", "#/puzzle/2026-02-29", "#/puzzle/99999999999", "#/puzzle/é"] {
            assert_eq!(parse(hash), Some(Route::Missing));
        }
        assert_eq!(parse("#/puzzle/2026-12-25"), Some(Route::Puzzle(Desk::Daily)));
        assert_eq!((parse(""), parse("#/")), (None, None));
    }
}
