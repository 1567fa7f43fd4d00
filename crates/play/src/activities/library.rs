//! The player's finished games and studies, and the games that they have imported to look at.

use oware_rules::tree::Tree;

use super::{Context, Controller};
use crate::{
    Archive, Archived, Mode, Verdict, saves::Removed, say, search::Query, study::Study,
    words::records,
};

/// The games that are listed at first, so that what is below them stays in reach.
const FIRST_PAGE: usize = 8;
const PAGE: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// Each of these must be among a game's words or its moves.
    pub words: String,
    pub mode: Option<Mode>,
    /// Against the computer, or a friend by link.
    pub verdict: Option<Verdict>,
}

impl Filter {
    /// The games that pass, newest first.
    pub fn apply<'a>(&self, archive: &'a Archive) -> Vec<&'a Archived> {
        let query = Query::new(&self.words);
        let passes = |own: &&Archived| {
            self.mode.is_none_or(|mode| own.mode == mode)
                && (self.verdict.is_none() || own.your_verdict() == self.verdict)
                && query.finds(|| records::details(own), own.day, &own.moves)
        };
        archive.games().iter().rev().filter(passes).collect()
    }
}

enum Deleted {
    Games(Removed),
    Study(Study),
}

#[derive(Default)]
pub struct Library {
    filter: Filter,
    more_pages: usize,
    /// What each deletion took, for undo.
    deleted: Vec<Deleted>,
    /// The last of them could not be put back.
    is_stuck: bool,
    /// Text that waits to be opened.
    pub pasted: String,
    /// These are stored only if the player keeps them.
    imported: Vec<Tree>,
    /// Why a study could not be stored.
    problem: String,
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

    /// What an undo would bring back, as plain text.
    pub fn last_deleted(&self) -> Option<String> {
        Some(match self.deleted.last()? {
            _ if self.is_stuck => say!("games.no-room"),
            Deleted::Games(games) => say!("games.deleted", n = games.count),
            Deleted::Study(study) => say!("study.deleted", name = study.name()),
        })
    }

    pub fn imported(&self) -> &[Tree] {
        &self.imported
    }

    pub fn problem(&self) -> &str {
        &self.problem
    }

    pub fn narrow(&mut self, change: impl FnOnce(&mut Filter)) {
        change(&mut self.filter);
        self.more_pages = 0;
    }

    pub fn list_more(&mut self, _: &mut Context) {
        self.more_pages += 1;
    }

    /// With none, it dismisses the last.
    pub fn import(&mut self, trees: Vec<Tree>) {
        (self.imported, self.problem) = (trees, String::new());
    }

    pub fn keep_imported(&mut self, cx: &mut Context) {
        if !self.imported.is_empty() {
            match cx.start_study("", &self.imported) {
                Ok(_) => self.import(Vec::new()),
                Err(why) => self.problem = why,
            }
        }
    }

    pub fn delete_study(&mut self, study: &Study, cx: &mut Context) {
        let latest = cx.saves.read_study(study.id, cx.host);
        if cx.saves.put_study(study.id, None, cx.host).is_ok() {
            self.deleted.extend(latest.map(Deleted::Study));
            self.is_stuck = false;
            self.problem.clear();
        }
    }

    /// The campaign's record and stars stay as they are.
    pub fn delete(&mut self, games: &[Archived], cx: &mut Context) {
        cx.read_history();
        let taken = cx.saves.history.remove(games);
        self.deleted.extend(Some(taken).filter(|taken| taken.count > 0).map(Deleted::Games));
        self.is_stuck = false;
    }

    pub fn undo_delete(&mut self, cx: &mut Context) {
        cx.read_history();
        let put_back = match self.deleted.last().filter(|_| self.era == cx.saves.era()) {
            Some(Deleted::Games(games)) => cx.saves.history.put_back(games, cx.host),
            Some(Deleted::Study(study)) => {
                cx.saves.put_study(study.id, Some(study.clone()), cx.host)
            }
            None => Ok(()),
        };
        self.is_stuck = put_back.is_err();
        self.deleted.pop_if(|_| put_back.is_ok());
    }

    /// Whether it holds something that a reload would lose.
    pub(crate) fn is_in_use(&self) -> bool {
        !(self.deleted.is_empty() && self.pasted.is_empty() && self.imported.is_empty())
    }

    pub fn keep_deleted(&mut self, _: &mut Context) {
        self.deleted.clear();
    }
}

impl Controller for Library {
    fn resume(&mut self, earlier: Library) {
        *self = Library { problem: String::new(), ..earlier };
    }

    fn catch_up(&mut self, cx: &mut Context) {
        cx.read_history();
        cx.read_progress();
        cx.read_studies();
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.era != cx.saves.era() {
            *self = Library { era: cx.saves.era(), ..Library::default() };
            self.catch_up(cx);
        }
    }
}
