//! Where the player is. It lives in the address's hash, so any static host can serve the game.

mod query;
mod topic;
mod venue;

use std::fmt;

use oware_engine::{coach::Idea, puzzle::EXTRAS_AFTER};
use oware_rules::{Game, Rules};
use percent_encoding::percent_decode_str;
pub use query::{Home, Query};
pub use topic::Topic;
pub(crate) use venue::save_id;
pub use venue::{Mode, Venue};

use crate::{Day, say};

/// `Display` writes its hash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The bare address, which opens the last game.
    Resume,
    /// A venue's board for a rule set. By link or live, it is a new game's.
    Game(Venue, Rules),
    /// A game by link, as its link spells it.
    Friend(String),
    /// A live game, as its invitation spells it.
    Live(String),
    /// The choice of whom to play, opened at the way to this venue.
    Opponents(Venue),
    Train,
    /// Today's puzzle, or a given day's.
    Daily(Option<Day>),
    Trainer(Choice),
    Ideas,
    Mistakes,
    Endings,
    Ending {
        number: usize,
        is_swapped: bool,
    },
    Learn,
    /// A lesson, and an exercise in it.
    Lesson(Topic, Option<usize>),
    Help(Rules),
    Faq,
    Origins,
    Study,
    Review(Query),
    Analysis(Query),
    Task(Query),
    You,
    Backup,
    Missing,
}

/// Which of the trainer's puzzles are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Any,
    Idea(Idea),
    Number(u16),
}

/// The five places that every screen belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Play,
    Train,
    Learn,
    Study,
    You,
}

/// A route is written with the first of its paths.
const PATHS: [(&str, Route); 25] = [
    ("", Route::Resume),
    ("play", Route::Game(Venue::Campaign, Rules::Abapa)),
    ("practice", Route::Game(Venue::Practice, Rules::Abapa)),
    ("equal", Route::Game(Venue::Ata, Rules::Abapa)),
    ("two-players", Route::Game(Venue::TwoPlayers, Rules::Abapa)),
    ("friend/new", Route::Game(Venue::Link, Rules::Abapa)),
    ("live/new", Route::Game(Venue::Live, Rules::Abapa)),
    ("opponents", Route::Opponents(Venue::Campaign)),
    ("opponents/practice", Route::Opponents(Venue::Practice)),
    ("opponents/equal", Route::Opponents(Venue::Ata)),
    ("opponents/two-players", Route::Opponents(Venue::TwoPlayers)),
    ("training", Route::Train),
    ("puzzle", Route::Daily(None)),
    ("train", Route::Trainer(Choice::Any)),
    ("train/ideas", Route::Ideas),
    ("mistakes", Route::Mistakes),
    ("endings", Route::Endings),
    ("learn", Route::Learn),
    ("help/tips", Route::Learn),
    ("help", Route::Help(Rules::Abapa)),
    ("help/faq", Route::Faq),
    ("help/origins", Route::Origins),
    ("games", Route::Study),
    ("you", Route::You),
    ("backup", Route::Backup),
];

impl Route {
    /// Whatever punctuation a sentence has put after the address is left out.
    pub fn parse(hash: &str) -> Route {
        let hash = percent_decode_str(hash).decode_utf8_lossy();
        let hash = hash.trim_end_matches(|it: char| !it.is_alphanumeric());
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let path = path.trim_matches(['#', '/']);
        Route::fixed(path)
            .or_else(|| Route::with_rules(path))
            .or_else(|| Route::with_fields(path, query))
            .unwrap_or(Route::Missing)
    }

    fn fixed(path: &str) -> Option<Route> {
        PATHS.into_iter().find(|&(known, _)| known == path).map(|(_, route)| route)
    }

    fn with_rules(path: &str) -> Option<Route> {
        let (path, id) = path.rsplit_once('/')?;
        match (Route::fixed(path)?, Rules::SETS.into_iter().find(|it| it.id() == id)?) {
            (Route::Game(venue, _), rules) if venue != Venue::Ata => {
                Some(Route::Game(venue, rules))
            }
            (Route::Help(_), rules) => Some(Route::Help(rules)),
            _ => None,
        }
    }

    fn with_fields(path: &str, query: &str) -> Option<Route> {
        let extra =
            |name: &str| name.parse::<u16>().ok().filter(|&it| it > 0)?.checked_add(EXTRAS_AFTER);
        let ending = |number: &str, is_swapped| {
            Some(Route::Ending { number: number.parse().ok()?, is_swapped })
        };
        Some(match path.split('/').collect::<Vec<_>>()[..] {
            ["friend", letter, ..] => Route::Friend(letter.into()),
            ["friend"] => Route::Friend(String::new()),
            ["live", invitation, ..] => Route::Live(invitation.into()),
            ["live"] => Route::Live(String::new()),
            ["puzzle", name] => match name.parse() {
                Ok(day) => Route::Daily(Some(day)),
                Err(()) => Route::Trainer(Choice::Number(extra(name)?)),
            },
            ["train", name] => Route::Trainer(
                Idea::with_id(name).map(Choice::Idea).or(name.parse().ok().map(Choice::Number))?,
            ),
            ["endings", number] => ending(number, false)?,
            ["endings", number, "swapped"] => ending(number, true)?,
            ["learn", id] => Route::Lesson(Topic::with_id(id)?, None),
            ["learn", id, step] => Route::Lesson(Topic::with_id(id)?, Some(step.parse().ok()?)),
            ["review"] => Route::Review(Query::parse(query)),
            ["analysis"] => Route::Analysis(Query::parse(query)),
            ["task"] => Route::Task(Query::parse(query)),
            _ => return None,
        })
    }

    /// A game's review, or the analysis board if it has no moves.
    pub fn to_look_at(game: &Game, home: Home) -> Route {
        let query = Query { home, ..Query::of(game) };
        if game.plies() > 0 { Route::Review(query) } else { Route::Analysis(query) }
    }

    /// The analysis board, after this many of a game's moves.
    pub fn to_analyse(game: &Game, plies: usize) -> Route {
        Route::Analysis(Query::at(game, plies))
    }

    /// Whether another route is of the same review or analysis, and differs only in the place in it.
    pub fn is_step_from(&self, other: &Route) -> bool {
        let is_step =
            self.query().zip(other.query()).is_some_and(|(query, old)| query.is_step_from(old));
        is_step && std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    /// The board whose one game it shows. A game by link has an address of its own.
    pub fn mode(&self) -> Option<Mode> {
        Mode::boards().find(|it| it.route() == *self)
    }

    pub fn query(&self) -> Option<&Query> {
        let (Route::Review(query) | Route::Analysis(query) | Route::Task(query)) = self else {
            return None;
        };
        Some(query)
    }

    pub fn place(&self) -> Place {
        use Route::*;
        match self {
            Resume | Game(..) | Friend(_) | Live(_) | Opponents(_) | Missing => Place::Play,
            Train | Daily(_) | Trainer(_) | Ideas | Mistakes | Endings | Ending { .. } => {
                Place::Train
            }
            Learn | Lesson(..) | Help(_) | Faq | Origins => Place::Learn,
            Study | Review(_) | Analysis(_) | Task(_) => Place::Study,
            You | Backup => Place::You,
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (plain, rules) = match *self {
            Route::Game(venue, rules) => (Route::Game(venue, Rules::Abapa), rules),
            Route::Help(rules) => (Route::Help(Rules::Abapa), rules),
            _ => (Route::Missing, Rules::Abapa),
        };
        if rules != Rules::Abapa {
            return write!(f, "{plain}/{}", rules.id());
        }
        f.write_str("#/")?;
        match self {
            Route::Friend(letter) => write!(f, "friend/{letter}"),
            Route::Live(invitation) => write!(f, "live/{invitation}"),
            Route::Opponents(Venue::Link | Venue::Live) => f.write_str("opponents/two-players"),
            Route::Daily(Some(day)) => write!(f, "puzzle/{day}"),
            Route::Trainer(Choice::Idea(idea)) => write!(f, "train/{}", idea.id()),
            Route::Trainer(Choice::Number(number)) => write!(f, "train/{number}"),
            Route::Ending { number, is_swapped: false } => write!(f, "endings/{number}"),
            Route::Ending { number, .. } => write!(f, "endings/{number}/swapped"),
            Route::Lesson(topic, None) => write!(f, "learn/{}", topic.id()),
            Route::Lesson(topic, Some(step)) => write!(f, "learn/{}/{step}", topic.id()),
            Route::Review(query) => write!(f, "review{query}"),
            Route::Analysis(query) => write!(f, "analysis{query}"),
            Route::Task(query) => write!(f, "task{query}"),
            _ => f.write_str(PATHS.iter().find(|it| it.1 == *self).map_or("missing", |it| it.0)),
        }
    }
}

impl Place {
    pub const ALL: [Place; 5] = [Place::Play, Place::Train, Place::Learn, Place::Study, Place::You];

    /// The same in every language.
    pub fn id(self) -> &'static str {
        ["play", "train", "learn", "study", "you"][self as usize]
    }

    pub fn name(self) -> String {
        say!(&format!("place.{}", self.id()))
    }

    /// Its first screen.
    pub fn route(self) -> Route {
        match self {
            Place::Play => Route::Opponents(Venue::Campaign),
            Place::Train => Route::Train,
            Place::Learn => Route::Learn,
            Place::Study => Route::Study,
            Place::You => Route::You,
        }
    }
}
