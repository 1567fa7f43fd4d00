//! The player's finished games, and the ones that they have imported to look at.

use oware_rules::record::Record;

use super::{Context, Controller};
use crate::{Archive, Archived, Mode, Verdict, words::records};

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
    /// The games that pass, newest first.
    pub fn apply<'a>(&self, archive: &'a Archive) -> Vec<&'a Archived> {
        let has_words = |own: &Archived| {
            let description = format!("{} {}", records::details(own), own.day).to_lowercase();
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
        cx.read_history();
        let taken = cx.saves.history.remove(games);
        self.deleted.extend(Some(taken).filter(|taken| !taken.is_empty()));
    }

    pub fn undo_delete(&mut self, cx: &mut Context) {
        cx.read_history();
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
        cx.read_history();
        cx.read_progress();
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.era != cx.saves.era() {
            *self = Library { era: cx.saves.era(), ..Library::default() };
            self.catch_up(cx);
        }
    }
}
