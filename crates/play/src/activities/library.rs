//! The player's finished games, and the ones that they have imported to look at.

use oware_rules::{Game, record::Record};

use super::{Context, Controller};
use crate::{App, Archive, Archived, Mode, Route, Verdict, route::field};

/// The games that are listed at first, so that what is below them stays in reach.
const FIRST_PAGE: usize = 8;
const PAGE: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// Each of these must be among a game's words or its moves.
    pub words: String,
    pub mode: Option<Mode>,
    /// Against the computer.
    pub verdict: Option<Verdict>,
}

impl Filter {
    /// The games that pass, newest first. `describe` gives a game's words.
    pub fn apply<'a>(
        &self,
        archive: &'a Archive,
        describe: impl Fn(&Archived) -> String,
    ) -> Vec<&'a Archived> {
        let has_words = |own: &Archived| {
            let description = describe(own).to_lowercase();
            self.words
                .split_whitespace()
                .all(|word| description.contains(&word.to_lowercase()) || own.starts_with(word))
        };
        let passes = |own: &&Archived| {
            self.mode.is_none_or(|mode| own.mode == mode)
                && (self.verdict.is_none() || own.rung.is_some() && own.verdict() == self.verdict)
                && (self.words.is_empty() || has_words(own))
        };
        archive.games().iter().rev().filter(passes).collect()
    }
}

#[derive(Default)]
pub struct Library {
    filter: Filter,
    more_pages: usize,
    /// What each deletion took, for undo.
    deleted: Vec<Vec<Archived>>,
    /// These are looked at, never stored.
    imported: Vec<Record>,
    era: u32,
}

impl Library {
    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    /// How many games to list.
    pub fn listed(&self) -> usize {
        FIRST_PAGE + PAGE * self.more_pages
    }

    /// How many games an undo would bring back.
    pub fn last_deleted(&self) -> Option<usize> {
        self.deleted.last().map(Vec::len)
    }

    pub fn imported(&self) -> &[Record] {
        &self.imported
    }

    pub fn narrow(&mut self, change: impl FnOnce(&mut Filter)) {
        change(&mut self.filter);
        self.more_pages = 0;
    }

    pub fn list_more(&mut self, _: &mut Context) {
        self.more_pages += 1;
    }

    pub fn import(&mut self, records: Vec<Record>) {
        self.imported = records;
    }

    /// The campaign's record and stars stay as they are.
    pub fn delete(&mut self, games: &[Archived], cx: &mut Context) {
        cx.saves.read_history(cx.host);
        let taken = cx.saves.history.remove(games);
        self.deleted.extend(Some(taken).filter(|taken| !taken.is_empty()));
    }

    pub fn undo_delete(&mut self, cx: &mut Context) {
        cx.saves.read_history(cx.host);
        if self.era == cx.saves.era() {
            cx.saves.history.add(self.deleted.pop().unwrap_or_default());
        }
    }

    pub fn keep_deleted(&mut self, _: &mut Context) {
        self.deleted.clear();
    }
}

impl Controller for Library {
    fn resume(&mut self, earlier: Library) {
        *self = earlier;
    }

    fn catch_up(&mut self, cx: &mut Context) {
        cx.saves.read_history(cx.host);
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.era != cx.saves.era() {
            *self = Library { era: cx.saves.era(), ..Library::default() };
            self.catch_up(cx);
        }
    }
}

/// Where a game came from, which is where its names and comments are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    Own(Archived),
    Imported(Record),
}

impl App {
    /// Games can share their moves, so the address in `hash` may say which one is meant.
    pub fn origin(&self, game: &Game, hash: &str) -> Option<Origin> {
        let query = hash.split_once('?').map_or("", |(_, query)| query);
        let number = |name| field(query, name)?.parse::<u32>().ok();
        let imported = self.activity().map_or(&[][..], Library::imported);
        let mut own = self.archive().games().iter().rev().filter(|own| own.is(game));
        let named_import = number("import").and_then(|at| imported.get(at as usize));
        if let Some(record) = named_import.filter(|record| record.game == *game) {
            return Some(Origin::Imported(record.clone()));
        }
        let named_own = own.clone().find(|own| Some(own.id()) == number("own"));
        let on_a_board = || {
            Mode::ALL.into_iter().find_map(|mode| {
                let played = self.match_in(mode).filter(|it| it.game() == game)?;
                (game.plies() > 0).then(|| Archived::of(played, mode, self.now().day(), 0))
            })
        };
        let first_import = || imported.iter().find(|record| record.game == *game).cloned();
        let own = named_own.or(own.next()).cloned().or_else(on_a_board);
        own.map(Origin::Own).or_else(|| first_import().map(Origin::Imported))
    }

    /// The address of one of the player's games.
    pub fn own_address(&self, own: &Archived) -> Option<String> {
        let game = own.game()?;
        let is_plain = self.archive().find(&game) == Some(own);
        Some(address(game, (!is_plain).then(|| format!("own={}", own.id()))))
    }

    /// The address of an imported game. Bare moves are taken for the player's game with those moves.
    pub fn imported_address(&self, index: usize) -> Option<String> {
        let record = self.activity::<Library>()?.imported.get(index)?;
        let is_bare = record.comments.is_empty()
            && record.tags.iter().all(|(name, _)| name == "Result" || record.tag(name).is_none());
        let is_plain = match self.origin(&record.game, "") {
            Some(Origin::Imported(found)) => found == *record,
            _ => is_bare,
        };
        Some(address(record.game.clone(), (!is_plain).then(|| format!("import={index}"))))
    }
}

fn address(game: Game, field: Option<String>) -> String {
    let hash = Route::to_look_at(game).hash();
    match field {
        Some(field) => format!("{hash}{}{field}", if hash.contains('?') { '&' } else { '?' }),
        None => hash,
    }
}
