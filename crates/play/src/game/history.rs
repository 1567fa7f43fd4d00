//! The finished games, in many small lists. A game is written under a key of its own, so finishing
//! one costs the same however many there are, and two tabs never write to the same key. A key starts
//! with the time of its latest game, so the latest games are found without reading the others.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Finished, restore};
use crate::{
    StoreError,
    store::{Additions, Backup, Kind, Save, Store, Wreck},
};

const LONGEST_LIST: usize = 100;
/// It ends the id of a list that may have more than one game.
const SEVERAL: char = '+';

/// Oldest first. Merging would bring back a game that another tab has deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Games {
    pub(super) games: Vec<Finished>,
}

/// Games that have been deleted.
#[derive(Clone)]
pub struct Removed {
    pub count: usize,
    /// Each list's id, and the games that it lost.
    lists: Vec<(String, Vec<Finished>)>,
}

impl Save for Games {
    const KEY: &str = "games";
    const KIND: Kind = Kind::Many;

    fn restore(store: &mut Store, backup: &Backup, additions: &mut Additions) {
        restore::finished(store, backup, additions);
    }

    fn salvage(wreck: &mut Wreck) -> Games {
        Games { games: wreck.take() }
    }

    fn without_faults(mut self) -> Games {
        self.games.retain(|own| own.game().is_some());
        self
    }
}

/// Newest first. A list is read only when its turn comes.
pub fn games(store: &Store) -> impl Iterator<Item = Finished> {
    let mut lists = Vec::from_iter(
        store.ids::<Games>().into_iter().map(|id| (latest(&id).unwrap_or(u64::MAX), id)),
    );
    lists.sort_unstable();
    let (mut ready, mut seen) = (Vec::<Finished>::new(), HashSet::new());
    let next = move || {
        while let Some((_, id)) =
            lists.pop_if(|(time, _)| ready.last().is_none_or(|it| it.time() <= *time))
        {
            ready.splice(..0, store.get_at::<Games>(&id).games.iter().cloned());
            ready.sort_by_key(Finished::time);
        }
        ready.pop()
    };
    std::iter::from_fn(next).filter(move |own| seen.insert(own.identity()))
}

/// How many there are, without reading those that have not been read.
pub fn count(store: &Store) -> usize {
    let size = |id: &String| {
        let is_one = latest(id).is_some() && !id.ends_with(SEVERAL) && !store.has_read::<Games>(id);
        let unread = || Some(store.unread_text::<Games>(id)?.matches(r#""moves":"#).count());
        if is_one { 1 } else { unread().unwrap_or_else(|| store.get_at::<Games>(id).games.len()) }
    };
    store.ids::<Games>().iter().map(size).sum()
}

pub fn remove(games: &[Finished], store: &mut Store) -> Removed {
    let doomed: HashSet<_> = games.iter().map(Finished::identity).collect();
    let is_doomed = |own: &Finished| doomed.contains(&own.identity());
    let mut lists = Vec::new();
    for id in lists_with(&is_doomed, store) {
        store.change_at(&id, |it: &mut Games| {
            lists.push((id.clone(), Vec::from_iter(it.games.extract_if(.., |own| is_doomed(own)))));
        });
    }
    let taken = lists.iter().flat_map(|it| &it.1).map(Finished::identity);
    Removed { count: HashSet::<_>::from_iter(taken).len(), lists }
}

/// All of them or none. In their own lists they need only the room that they had.
pub fn put_back(removed: &Removed, store: &mut Store) -> Result<(), StoreError> {
    let put_back = |store: &mut Store| {
        for (id, games) in &removed.lists {
            store.change_at(id, |it: &mut Games| it.games.extend_from_slice(games));
        }
    };
    match store.commit(put_back) {
        // With no store at all, they were only ever in memory.
        Err(StoreError::Blocked) => put_back(store),
        stored => stored?,
    }
    Ok(())
}

pub(crate) fn change(
    wanted: &dyn Fn(&Finished) -> bool,
    change: &dyn Fn(&mut Finished),
    store: &mut Store,
) {
    for id in lists_with(wanted, store) {
        store.change_at(&id, |it: &mut Games| {
            it.games.iter_mut().filter(|own| wanted(own)).for_each(change)
        });
    }
}

/// Stores a game that has just ended. If it has ended before, it takes the place of that ending.
pub(super) fn keep(game: Finished, has_ended_before: bool, store: &mut Store) {
    if has_ended_before {
        remove(std::slice::from_ref(&game), store);
    }
    add(vec![game], store);
}

pub(super) fn add(mut games: Vec<Finished>, store: &mut Store) {
    games.sort_by_key(Finished::time);
    for list in games.chunks(LONGEST_LIST) {
        let Some(last) = list.last() else { continue };
        let several = String::from_iter((list.len() > 1).then_some(SEVERAL));
        store.change_at(&format!("{}-{}{several}", last.time(), last.id()), |it: &mut Games| {
            it.games.extend_from_slice(list)
        });
    }
}

fn lists_with(wanted: &dyn Fn(&Finished) -> bool, store: &Store) -> Vec<String> {
    let mut ids = store.ids::<Games>();
    ids.retain(|id| store.get_at::<Games>(id).games.iter().any(wanted));
    ids
}

/// The time of a list's latest game, if its id says.
fn latest(id: &str) -> Option<u64> {
    id.split_once('-')?.0.parse().ok()
}
