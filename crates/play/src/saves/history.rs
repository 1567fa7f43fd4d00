//! Finished games, in many small lists. A game is written under a key of its own, so finishing one
//! costs the same however many there are, and two tabs never write to the same key.

use std::collections::{HashMap, HashSet};

use oware_rules::Game;

use super::{
    RestoreError, SaveKind, Saved,
    saved::{Entry, commit},
};
use crate::{Archive, Archived, Host, StoreError};

const PREFIX: &str = "oware.game.";

#[derive(Clone)]
pub struct History {
    lists: Vec<Saved<Archive>>,
    /// Every game once, oldest first, as of the last [`History::gather`].
    all: Archive,
    /// A game has ended since the last flush.
    pub(super) has_new_result: bool,
    era: u32,
}

/// Games that have been deleted.
#[derive(Clone)]
pub struct Removed {
    pub count: usize,
    /// Each list's key, and the games that it lost.
    lists: Vec<(String, Vec<Archived>)>,
}

impl History {
    pub(super) fn new(era: u32) -> History {
        History { lists: Vec::new(), all: Archive::default(), has_new_result: false, era }
    }

    pub fn all(&self) -> &Archive {
        &self.all
    }

    pub(super) fn entries(&mut self) -> impl Iterator<Item = &mut dyn Entry> {
        self.lists.iter_mut().map(|list| list as &mut dyn Entry)
    }

    /// Reads every list that has changed.
    pub(super) fn refresh(&mut self, host: &mut dyn Host) {
        let known: HashSet<&str> = self.lists.iter().map(|list| &*list.slot.key).collect();
        let mut keys = host.keys();
        keys.retain(|key| is_list(key) && !known.contains(&**key));
        self.lists.extend(keys.iter().map(|key| Saved::new(key, SaveKind::Archive, self.era)));
        self.lists.iter_mut().for_each(|list| _ = list.refresh(host));
        self.gather();
    }

    /// Stores a game that has just ended, in place of any earlier ending of it.
    pub fn keep(&mut self, mut game: Archived) {
        self.has_new_result = true;
        // A clock can be coarse, or stopped.
        let latest = self.lists.last().and_then(|list| list.get().games.last());
        game.millis = game.millis.max(latest.and_then(|latest| latest.millis?.checked_add(1)));
        self.list(&own_key(&game)).update(|list| list.games = vec![game]);
    }

    /// Stores any number of games in one write.
    pub fn add(&mut self, games: Vec<Archived>) {
        let Some(first) = games.first() else { return };
        self.list(&(own_key(first) + "+")).update(|list| list.games.extend(games));
        self.gather();
    }

    /// Returns those of the games that were still here.
    pub fn remove(&mut self, games: &[Archived]) -> Removed {
        let doomed: HashSet<_> = games.iter().map(Archived::identity).collect();
        let is_doomed = |own: &Archived| doomed.contains(&own.identity());
        let mut removed = Removed { count: self.all.games.len(), lists: Vec::new() };
        for list in self.lists.iter_mut().filter(|list| list.get().games.iter().any(is_doomed)) {
            let mut lost = Vec::new();
            list.update(|list| lost.extend(list.games.extract_if(.., |own| is_doomed(own))));
            removed.lists.push((list.slot.key.clone(), lost));
        }
        self.gather();
        removed.count = removed.count.saturating_sub(self.all.games.len());
        removed
    }

    /// All of them or none. In their own lists they need only the room that they had.
    pub fn put_back(&mut self, removed: &Removed, host: &mut dyn Host) -> Result<(), RestoreError> {
        let mut after = self.clone();
        for (key, games) in &removed.lists {
            after.list(key).update(|list| list.games.extend_from_slice(games));
        }
        let keys = HashSet::<_>::from_iter(removed.lists.iter().map(|(key, _)| key));
        match commit(after.entries().filter(|it| keys.contains(&it.slot().key)), host) {
            // With no store at all, they were only ever in memory.
            Ok(()) | Err(RestoreError::Store(StoreError::Blocked)) => *self = after,
            Err(error) => return Err(error),
        }
        self.gather();
        Ok(())
    }

    pub fn note_accuracy(&mut self, game: &Game, accuracy: Option<u8>) {
        self.change(&|own| own.is(game), &|own| own.accuracy = accuracy);
    }

    pub(super) fn change(
        &mut self,
        wanted: &dyn Fn(&Archived) -> bool,
        change: &dyn Fn(&mut Archived),
    ) {
        for list in self.lists.iter_mut().filter(|list| list.get().games.iter().any(wanted)) {
            list.update(|list| list.games.iter_mut().filter(|own| wanted(own)).for_each(change));
        }
        self.gather();
    }

    fn list(&mut self, key: &str) -> &mut Saved<Archive> {
        let index = self.lists.iter().position(|list| list.slot.key == key).unwrap_or_else(|| {
            self.lists.push(Saved::new(key, SaveKind::Archive, self.era));
            self.lists.len() - 1
        });
        &mut self.lists[index]
    }

    /// A game under its own key is a later ending than its copy in a longer list.
    fn gather(&mut self) {
        let (mut games, mut places) = (Vec::<&Archived>::new(), HashMap::new());
        for list in &self.lists {
            for own in &list.get().games {
                let place = *places.entry(own.identity()).or_insert(games.len());
                if place == games.len() {
                    games.push(own);
                } else if list.slot.key == own_key(own) {
                    games[place] = own;
                }
            }
        }
        games.sort_by_key(|own| (own.day, own.millis));
        self.all.games = games.into_iter().cloned().collect();
    }
}

fn own_key(game: &Archived) -> String {
    let (mode, seed, id) = game.identity();
    format!("{PREFIX}{mode}-{seed}-{id}")
}

fn is_list(key: &str) -> bool {
    key == "oware.games" || key.strip_prefix(PREFIX).is_some_and(|id| !id.contains('.'))
}
