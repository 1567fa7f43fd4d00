//! A study that has been kept: a name, and one game or more.

use oware_rules::tree::Tree;
use serde::{Deserialize, Serialize};

use super::{Edit, Home};
use crate::{Day, Route, import::plain_name, saves::Merge, search::Query, words::records};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    pub(crate) id: u32,
    name: String,
    /// The day and the time of its last change.
    pub(crate) changed: Option<(Day, u64)>,
    /// Each in brief OGN.
    pub(crate) games: Vec<String>,
    /// A random number for each of its latest changes. A tab that misses its own here has had that
    /// change overwritten by another, which wrote in the same instant.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) stamps: Vec<u32>,
}

/// A tab reads a study before each change, and makes again any change that it then finds lost.
impl Merge for Study {}

impl Study {
    pub const MOST_GAMES: usize = 500;

    pub(crate) fn new(id: u32, name: &str, trees: &[Tree]) -> Study {
        let games = trees.iter().map(|tree| format!("{tree:#}")).collect();
        Study { id, games, ..Study::default() }.named(name)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn tree(&self, game: usize) -> Option<Tree> {
        self.games.get(game)?.parse().ok()
    }

    /// It opens one of its games at the start, or the next if that one is damaged.
    pub fn address(&self, game: usize) -> Option<String> {
        let (game, tree) = (game..self.count()).find_map(|at| Some((at, self.tree(at)?)))?;
        let home = Home { study: Some((self.id, game)), ..Home::default() };
        Some(home.address(&tree, &Route::Analysis(tree.main_line(), 0)))
    }

    /// A name and the OGN for each game. Aualé reads only one to a file.
    pub fn files(&self) -> Vec<(String, String)> {
        let file = |at| {
            Some((
                format!("{}-{:03}.ogn", plain_name(&self.name), at + 1),
                self.tree(at)?.to_string(),
            ))
        };
        (0..self.count()).filter_map(file).collect()
    }

    /// Whether each word is in its name, its tags or its comments, or is the day of its last change.
    pub fn mentions(&self, words: &str) -> bool {
        let text =
            || format!("{} {} {}", self.name, records::study_details(self), self.games.join(" "));
        Query::new(words).finds(text, self.changed.map_or(Day(0), |(day, _)| day), "")
    }

    /// An empty name leaves the old one.
    pub(crate) fn named(self, name: &str) -> Study {
        let name: String = name.trim().chars().take(Edit::LONGEST_NAME).collect();
        if name.is_empty() { self } else { Study { name, ..self } }
    }

    /// Whether it has all of another's lines and notes, in the same order.
    pub(crate) fn contains(&self, other: &Study) -> bool {
        let has = |at: usize| {
            self.games[at] == other.games[at]
                || self.tree(at).zip(other.tree(at)).is_some_and(|(ours, it)| ours.contains(&it))
        };
        self.count() == other.count() && (0..self.count()).all(has)
    }
}
