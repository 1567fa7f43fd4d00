//! Where the player is. It lives in the URL's hash, so any static host can serve the game.

use oware_engine::puzzle::PuzzleId;

use oware_rules::{
    Game, Position,
    record::{self, Cause, Record, RecordError},
    tree::Tree,
};

use crate::{Activity, Day, Mode, lessons::Lesson, puzzles::Desk};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Match(Mode),
    Opponents(Mode),
    Puzzle(Desk),
    Help(HelpPage),
    Learn,
    Lesson(Lesson),
    Games,
    Backup,
    Review(Game),
    /// A game, and how many of its moves to start at.
    Analysis(Game, usize),
    /// A link whose game cannot be read.
    Broken(RecordError),
    Missing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    Rules,
    Tips,
    Questions,
}

pub(crate) type Reader = fn(&[u8]) -> Result<Vec<Record>, RecordError>;

const PATHS: [(&str, Route); 13] = [
    ("play", Route::Match(Mode::Campaign)),
    ("practice", Route::Match(Mode::Practice)),
    ("two-players", Route::Match(Mode::TwoPlayers)),
    ("opponents", Route::Opponents(Mode::Campaign)),
    ("opponents/practice", Route::Opponents(Mode::Practice)),
    ("opponents/two-players", Route::Opponents(Mode::TwoPlayers)),
    ("puzzle", Route::Puzzle(Desk::Daily)),
    ("learn", Route::Learn),
    ("games", Route::Games),
    ("backup", Route::Backup),
    ("help", Route::Help(HelpPage::Rules)),
    ("help/tips", Route::Help(HelpPage::Tips)),
    ("help/faq", Route::Help(HelpPage::Questions)),
];

impl Route {
    /// `None` is the bare address, which resumes the last game. Today's date is the daily desk.
    pub fn parse(hash: &str, today: Day) -> Option<Route> {
        let todays = Route::Puzzle(Desk::Other(PuzzleId::Day(today.0)));
        Route::read(hash).map(|it| if it == todays { Route::Puzzle(Desk::Daily) } else { it })
    }

    /// Like [`Route::parse`], but a date is that date's puzzle whatever the day.
    pub fn read(hash: &str) -> Option<Route> {
        Route::read_with(hash, record::read)
    }

    /// A game's review, or the analysis board if it has no moves.
    pub fn to_look_at(game: Game) -> Route {
        if game.plies() > 0 { Route::Review(game) } else { Route::Analysis(game, 0) }
    }

    /// A record's review, or the analysis board if it has other lines.
    pub fn to_import(tree: &Tree) -> Route {
        let (game, (moves, _)) = (tree.main_line(), tree.extent());
        if moves > game.plies() { Route::Analysis(game, 0) } else { Route::to_look_at(game) }
    }

    /// Whether two addresses are of one review or analysis, and differ only in the place in it.
    pub fn is_step(from: &str, to: &str) -> bool {
        let [from, to] = [from, to].map(|hash| {
            let (path, query) = split(hash);
            let is_place =
                |it: &str| it.is_empty() || it.starts_with("moves=") || it.starts_with("ply=");
            (path, Vec::from_iter(query.split('&').filter(|it| !is_place(it))))
        });
        from == to && ["review", "analysis"].contains(&to.0)
    }

    pub(crate) fn read_with(hash: &str, reader: Reader) -> Option<Route> {
        let (path, query) = split(hash);
        let fixed = PATHS.into_iter().find(|&(known, _)| known == path).map(|(_, route)| route);
        let puzzle = || {
            let name = path.strip_prefix("puzzle/")?;
            Some(Route::Puzzle(Desk::Other(match name.parse::<Day>() {
                Ok(day) => PuzzleId::Day(day.0),
                Err(()) => PuzzleId::Extra(name.parse().ok()?),
            })))
        };
        let lesson = || {
            let number: usize = path.strip_prefix("learn/")?.parse().ok()?;
            Lesson::ALL.get(number.checked_sub(1)?).copied().map(Route::Lesson)
        };
        let study = || match (path, linked_game(query, reader)) {
            ("review" | "analysis", Err(error)) => Some(Route::Broken(error)),
            ("review", Ok(game)) => Some(Route::to_look_at(game)),
            ("analysis", Ok(game)) => {
                let ply =
                    field(query, "ply").and_then(|ply| ply.parse().ok()).unwrap_or(game.plies());
                Some(Route::Analysis(game, ply))
            }
            _ => None,
        };
        (!path.is_empty())
            .then(|| fixed.or_else(puzzle).or_else(lesson).or_else(study).unwrap_or(Route::Missing))
    }

    pub fn hash(&self) -> String {
        match self {
            Route::Puzzle(Desk::Other(PuzzleId::Day(day))) => format!("#/puzzle/{}", Day(*day)),
            Route::Puzzle(Desk::Other(PuzzleId::Extra(number))) => format!("#/puzzle/{number}"),
            Route::Lesson(lesson) => format!("#/learn/{}", *lesson as usize + 1),
            Route::Review(game) => link("review", game, game.plies()),
            Route::Analysis(game, ply) => link("analysis", game, *ply),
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
            Route::Review(ref game) => Some(Activity::Review(game.clone())),
            Route::Analysis(ref game, ply) => Some(Activity::Analysis(game.clone(), ply)),
            Route::Games | Route::Backup => Some(Activity::Games),
            _ => None,
        }
    }

    pub fn has_board(&self) -> bool {
        matches!(
            self,
            Route::Match(_)
                | Route::Puzzle(_)
                | Route::Lesson(_)
                | Route::Review(_)
                | Route::Analysis(..)
        )
    }
}

/// The path and the query, without whatever punctuation a sentence has put after them.
pub(crate) fn split(hash: &str) -> (&str, &str) {
    let hash = hash.trim_end_matches(|it: char| !it.is_alphanumeric());
    let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
    (path.trim_matches(['#', '/']), query)
}

pub(crate) fn field<'a>(query: &'a str, name: &str) -> Option<&'a str> {
    let value = query.split('&').find_map(|field| field.strip_prefix(name)?.strip_prefix('='));
    value.filter(|value| !value.trim().is_empty())
}

fn linked_game(query: &str, reader: Reader) -> Result<Game, RecordError> {
    let start: Option<Position> = field(query, "fen")
        .map(str::parse)
        .transpose()
        .map_err(|error| RecordError { game: 1, cause: Cause::Position(error) })?;
    let Some(moves) = field(query, "moves") else {
        return Ok(start.map(Game::new).unwrap_or_default());
    };
    let text = format!("{} {moves}", start.map(|start| start.to_string()).unwrap_or_default());
    Ok(reader(text.as_bytes())?.swap_remove(0).game)
}

fn link(path: &str, game: &Game, ply: usize) -> String {
    let fields = [
        (game.start() != Position::START).then(|| format!("fen={}", game.start())),
        (game.plies() > 0).then(|| format!("moves={}", game.letters())),
        (ply != game.plies()).then(|| format!("ply={ply}")),
    ];
    let query = fields.into_iter().flatten().collect::<Vec<_>>().join("&");
    format!("#/{path}{}{query}", if query.is_empty() { "" } else { "?" })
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
