//! A study that has been kept: a name, and one game or more. Each has a key of its own, so that two
//! tabs overwrite nothing of each other's and a deleted one stays deleted.

use std::{cmp::Reverse, rc::Rc};

use oware_rules::tree::Tree;
use serde::{Deserialize, Serialize};

use super::Edit;
use crate::{
    Context, Day, Route, StoreError,
    library::{Library, Search, import::plain_name, sentences::title},
    route::{Home, Query},
    say,
    store::{Additions, Backup, Kind, Save, Store},
    words::{DateStyle, date},
};

/// More changes than another tab can make before this one hears of the first.
const STAMPS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    id: u32,
    name: String,
    /// The day and the time of its last change.
    changed: Option<(Day, u64)>,
    /// Each in brief OGN.
    pub(super) games: Vec<String>,
    /// A random number for each of its latest changes. A tab that misses its own here has had that
    /// change overwritten by another, which wrote in the same instant.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) stamps: Vec<u32>,
}

impl Study {
    pub const MOST_GAMES: usize = 500;

    /// The latest first.
    pub fn all(store: &Store) -> Vec<Rc<Study>> {
        let mut all = Vec::from_iter(
            store.ids::<Study>().iter().filter_map(|id| Study::get(id.parse().ok()?, store)),
        );
        all.sort_by_key(|it| Reverse(it.changed));
        all
    }

    pub fn get(id: u32, store: &Store) -> Option<Rc<Study>> {
        Some(store.get_at::<Study>(&id.to_string())).filter(|it| it.count() > 0)
    }

    /// Returns the new study's id, or why there is none. An empty name gives the usual one.
    pub fn start(name: &str, trees: &[Tree], cx: &mut Context) -> Result<u32, String> {
        if trees.len() > Study::MOST_GAMES {
            return Err(say!("study.too-many", n = Study::MOST_GAMES));
        }
        let mut id = cx.host.random();
        while Study::get(id, &cx.store).is_some() {
            id = id.wrapping_add(1);
        }
        let games = trees.iter().map(|tree| format!("{tree:#}")).collect();
        Study { id, games, ..Study::default() }
            .named(&Study::usual_name(trees, cx.now.day()))
            .named(name)
            .store(cx)?;
        Ok(id)
    }

    /// Makes one of the games that have been imported, or says why it cannot.
    pub fn keep_imported(library: &mut Library, cx: &mut Context) -> Result<(), String> {
        if !library.imported.is_empty() {
            Study::start("", &library.imported, cx)?;
            library.imported.clear();
        }
        Ok(())
    }

    /// What a study of these games is called, until it is given a name.
    pub fn usual_name(trees: &[Tree], today: Day) -> String {
        let known = match trees {
            [only] => title(only),
            _ => trees.first().and_then(|first| first.tag("Event")).map(String::from),
        };
        known.unwrap_or_else(|| say!("study.unnamed", date = date(today, DateStyle::WithYear)))
    }

    /// The library can then undo that.
    pub fn delete(&self, library: &mut Library, cx: &mut Context) {
        if let Some(latest) = Study::get(self.id, &cx.store)
            && Study::put(self.id, Study::default(), &mut cx.store).is_ok()
        {
            let name = latest.name.clone();
            library.offer_back(
                move || say!("study.deleted", name = &*name),
                move |store| Study::put(latest.id, Study::clone(&latest), store),
            );
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// Its size, and the day of its last change.
    pub fn details(&self) -> String {
        let day = self.changed.map(|(day, _)| date(day, DateStyle::WithYear)).unwrap_or_default();
        say!("study.details", games = say!("count.games", n = self.count()), date = day)
    }

    pub fn tree(&self, game: usize) -> Option<Tree> {
        self.games.get(game)?.parse().ok()
    }

    /// It opens one of its games at the start, or the next if that one is damaged.
    pub fn route(&self, game: usize) -> Option<Route> {
        let (game, tree) = (game..self.count()).find_map(|at| Some((at, self.tree(at)?)))?;
        let home = Home { study: Some((self.id, game)), ..Home::default() };
        Some(Route::Analysis(Query { home, ..Query::at(&tree.main_line(), 0) }))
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
        let text = || format!("{} {} {}", self.name, self.details(), self.games.join(" "));
        Search::new(words).finds(text, self.changed.map_or(Day(0), |(day, _)| day), "")
    }

    /// An empty name leaves the old one.
    pub(super) fn named(self, name: &str) -> Study {
        let name: String = name.trim().chars().take(Edit::LONGEST_NAME).collect();
        if name.is_empty() { self } else { Study { name, ..self } }
    }

    /// Stores it as changed now, and returns that change's stamp or why it cannot.
    pub(super) fn store(mut self, cx: &mut Context) -> Result<u32, String> {
        let stamp = cx.host.random();
        self.stamps.insert(0, stamp);
        self.stamps.truncate(STAMPS);
        self.changed = Some((cx.now.day(), cx.host.millis()));
        Study::put(self.id, self, &mut cx.store).map(|()| stamp).map_err(|error| {
            say!(match error {
                StoreError::Full => "study.no-room",
                StoreError::Blocked => "study.blocked",
                StoreError::Locked => "study.locked",
            })
        })
    }

    /// At once, or else not at all. An empty one deletes it.
    pub(super) fn put(id: u32, study: Study, store: &mut Store) -> Result<(), StoreError> {
        store.commit(|store| store.change_at(&id.to_string(), |it| *it = study))
    }

    /// Whether it has all of another's lines and notes, in the same order.
    fn contains(&self, other: &Study) -> bool {
        let has = |at: usize| {
            self.games[at] == other.games[at]
                || self.tree(at).zip(other.tree(at)).is_some_and(|(ours, it)| ours.contains(&it))
        };
        self.count() == other.count() && (0..self.count()).all(has)
    }

    /// It replaces a study that it only adds to. If the two differ in any other way, even in their
    /// names or their order, both are kept. Returns the key of the words for what it brings.
    fn add_to(&self, store: &mut Store) -> Option<&'static str> {
        let (mut new, mut told) = (self.clone(), "backup.studies");
        while let Some(ours) = Study::get(new.id, store) {
            let is_namesake = [new.name(), self.name()].contains(&ours.name());
            if is_namesake && ours.contains(self) {
                return None;
            } else if is_namesake && self.contains(&ours) {
                (new, told) = (new.named(ours.name()), "backup.fuller-studies");
                break;
            } else if is_namesake {
                new = new.named(&say!("study.copy", name = self.name()));
            }
            (new.id, told) = (new.id.wrapping_add(1), "backup.copied-studies");
        }
        store.change_at(&new.id.to_string(), |it| *it = new);
        Some(told)
    }
}

/// A tab reads a study before each change, and makes again any change that it then finds lost.
impl Save for Study {
    const KEY: &str = "study";
    const KIND: Kind = Kind::Many;

    fn restore(store: &mut Store, backup: &Backup, additions: &mut Additions) {
        let added =
            backup.all::<Study>().filter(|it| it.count() > 0).filter_map(|it| it.add_to(store));
        added.for_each(|key| additions.add(key, 1));
    }
}
