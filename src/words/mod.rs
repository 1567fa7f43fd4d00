//! The sentences that describe the library crates' types.

pub mod lessons;
pub mod opponents;
pub mod puzzles;
pub mod records;
pub mod spoken;
pub mod status;
pub mod study;
pub mod troubles;

use std::fmt;

use oware_engine::Rung;
use oware_play::{HelpPage, Mode, Route};
use oware_rules::{BySide, House, Side};

/// A house in a sentence, marked for `components::prose`.
#[derive(Clone, Copy)]
pub struct Chip(pub House);

impl fmt::Display for Chip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}`", self.0)
    }
}

/// What to call each side. South is "you" unless two people play.
#[derive(Clone, Copy, PartialEq)]
pub struct Names(BySide<&'static str>);

impl Names {
    pub const TWO_PLAYERS: Names = Names(BySide { south: "South", north: "North" });

    pub const fn you_and(north: &'static str) -> Names {
        Names(BySide { south: "You", north })
    }

    pub fn against(rung: Option<Rung>) -> Names {
        rung.map_or(Names::TWO_PLAYERS, |rung| Names::you_and(opponents::character(rung).name))
    }

    pub fn of(self, side: Side) -> &'static str {
        self.0[side]
    }

    pub fn is_you(self, side: Side) -> bool {
        self.of(side) == "You"
    }

    /// "You win", or "Kwaku wins".
    pub fn does(self, side: Side, verb: &str) -> String {
        format!("{} {verb}{}", self.of(side), if self.is_you(side) { "" } else { "s" })
    }

    /// "Your", or "Kwaku’s".
    pub fn whose(self, side: Side) -> String {
        if self.is_you(side) { "Your".into() } else { format!("{}’s", self.of(side)) }
    }
}

/// "1 seed", or "4 seeds".
pub fn count(number: impl Into<usize>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "A", "A or B", or "A, B or C".
pub fn list(items: impl IntoIterator<Item = impl ToString>, joiner: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {joiner} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// An error as a sentence.
pub fn sentence(error: &impl fmt::Display) -> String {
    let mut text = format!("{error}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Campaign => "Campaign",
        Mode::Practice => "Practice",
        Mode::TwoPlayers => "Two players",
    }
}

pub fn title(route: &Route) -> &'static str {
    match route {
        Route::Match(mode) => mode_name(*mode),
        Route::Opponents(_) => "Opponents",
        Route::Puzzle(_) => "Puzzle",
        Route::Help(HelpPage::Rules) => "How to play",
        Route::Help(HelpPage::Tips) => "Tips",
        Route::Help(HelpPage::Questions) => "FAQ",
        Route::Learn => "Learn",
        Route::Lesson(_) => "Lesson",
        Route::Games => "Games",
        Route::Backup => "Backup",
        Route::Review(_) => "Review",
        Route::Analysis(..) => "Analysis",
        Route::Broken(_) => "Broken link",
        Route::Missing => "No such page",
    }
}
