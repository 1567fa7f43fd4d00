//! The player's finished games, and the way in and out for anyone's.

mod clutter;
pub mod import;
mod search;
pub mod sentences;
mod zip;

use std::rc::Rc;

use oware_rules::tree::Tree;
pub(crate) use search::Search;
pub use zip::zip;

use crate::{
    Activity, Context, StoreError, Venue,
    board::Verdict,
    game::{Finished, history},
    say,
    store::Store,
};

/// The games that are listed at first, so that what is below them stays in reach.
const FIRST_PAGE: usize = 8;
const PAGE: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Each of these must be among a game's words or its moves.
    pub words: String,
    pub venue: Option<Venue>,
    /// Against the computer, or a friend by link.
    pub verdict: Option<Verdict>,
}

impl Filter {
    /// The games that pass, newest first.
    pub fn apply(&self, store: &Store) -> impl Iterator<Item = Finished> {
        let search = Search::new(&self.words);
        history::games(store).filter(move |own| {
            self.venue.is_none_or(|venue| own.venue == venue)
                && (self.verdict.is_none() || own.verdict() == self.verdict)
                && search.finds(|| own.details(), own.day, &own.moves)
        })
    }
}

type PutBack = Rc<dyn Fn(&mut Store) -> Result<(), StoreError>>;

#[derive(Default)]
pub struct Library {
    pub filter: Filter,
    more_pages: usize,
    /// The games on show, and how many pass the filter.
    pub listed: Vec<Finished>,
    pub found: usize,
    /// What is said of each deletion, and how to undo it.
    deleted: Vec<(Rc<dyn Fn() -> String>, PutBack)>,
    /// The last of them could not be put back.
    is_stuck: bool,
    /// Text that waits to be opened.
    pub pasted: String,
    /// These are stored only if the player keeps them.
    pub imported: Vec<Tree>,
    era: u32,
}

impl Library {
    /// Whether there are no games at all.
    pub fn is_empty(&self) -> bool {
        self.found == 0 && self.filter == Filter::default()
    }

    /// What an undo would bring back, as plain text.
    pub fn last_deleted(&self) -> Option<String> {
        let (told, _) = self.deleted.last()?;
        Some(if self.is_stuck { say!("games.no-room") } else { told() })
    }

    pub fn narrow(&mut self, change: impl FnOnce(&mut Filter), cx: &mut Context) {
        change(&mut self.filter);
        self.more_pages = 0;
        self.catch_up(cx);
    }

    pub fn list_more(&mut self, cx: &mut Context) {
        self.more_pages += 1;
        self.catch_up(cx);
    }

    /// The campaign's record and stars stay as they are.
    pub fn delete(&mut self, games: &[Finished], cx: &mut Context) {
        let removed = history::remove(games, &mut cx.store);
        if let count @ 1.. = removed.count {
            self.offer_back(
                move || say!("games.deleted", n = count),
                move |store| history::put_back(&removed, store),
            );
        }
        self.catch_up(cx);
    }

    /// Notes a deletion, so that it can be undone.
    pub(crate) fn offer_back(
        &mut self,
        told: impl Fn() -> String + 'static,
        put_back: impl Fn(&mut Store) -> Result<(), StoreError> + 'static,
    ) {
        self.deleted.push((Rc::new(told), Rc::new(put_back)));
        self.is_stuck = false;
    }

    pub fn undo_delete(&mut self, cx: &mut Context) {
        self.settle(cx);
        self.is_stuck =
            self.deleted.last().is_some_and(|(_, put_back)| put_back(&mut cx.store).is_err());
        self.deleted.pop_if(|_| !self.is_stuck);
        self.catch_up(cx);
    }

    pub fn keep_deleted(&mut self, _: &mut Context) {
        self.deleted.clear();
    }
}

impl Activity for Library {
    fn resume(&mut self, earlier: Library) {
        *self = earlier;
    }

    /// With no filter it reads only the games that it lists.
    fn catch_up(&mut self, cx: &mut Context) {
        let mut found = self.filter.apply(&cx.store);
        self.listed = found.by_ref().take(FIRST_PAGE + PAGE * self.more_pages).collect();
        self.found = match found.next() {
            None => self.listed.len(),
            Some(_) if self.filter == Filter::default() => history::count(&cx.store),
            Some(_) => self.listed.len() + 1 + found.count(),
        };
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.era != cx.store.era() {
            *self = Library { era: cx.store.era(), ..Library::default() };
            self.catch_up(cx);
        }
    }

    fn has_unsaved_work(&self) -> bool {
        !(self.deleted.is_empty() && self.pasted.is_empty() && self.imported.is_empty())
    }
}

/// A zip with one record to a file, oldest first.
pub fn export(filter: &Filter, cx: &Context) -> Vec<u8> {
    let games = Vec::from_iter(filter.apply(&cx.store));
    let file = |(own, number): (&Finished, usize)| {
        let record = own.record()?;
        Some((format!("{}-{number:03}.ogn", import::file_name(&record)), record.to_string()))
    };
    zip(&Vec::from_iter(games.iter().rev().zip(1..).filter_map(file)))
}
