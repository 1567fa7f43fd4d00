//! Games with a friend elsewhere. Each move travels as a link, or live through relays.

mod by_link;
mod exchange;
mod letter;
pub mod live;
mod packing;

pub use by_link::ByLink;
pub use exchange::Arrival;
pub(super) use exchange::Link;
use live::Table;
use serde::{Deserialize, Serialize};

use super::{Finished, history, is_default, matches::Match};
use crate::{
    Context, Route,
    board::Name,
    store::{Additions, Backup, Save, Store, Wreck},
};

/// Finished games stay, so that an old link cannot bring one back to life.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkGames {
    /// The name that the player last went by.
    pub name: Name,
    games: Vec<Match>,
    #[serde(default, skip_serializing_if = "is_default")]
    tables: Vec<Table>,
}

impl LinkGames {
    /// Those that are not done with, the latest first.
    pub fn open(&self) -> impl Iterator<Item = &Match> {
        let is_void = |played: &Match| {
            self.tables
                .iter()
                .any(|it| it.id(0) == played.seed && (it.is_withdrawn || it.side().is_none()))
        };
        self.games.iter().rev().filter(move |it| it.has_begun() && !it.is_done() && !is_void(it))
    }

    /// Where one of them is played now.
    pub fn route(&self, played: &Match) -> Route {
        let table = self.table_of(played).filter(|it| !it.is_by_link);
        table.map_or_else(|| played.route(), |it| it.invitation.route())
    }

    /// Stores a game that has changed. The history has it once its ending cannot be taken back.
    fn keep(played: &mut Match, before: Option<&Match>, cx: &mut Context) {
        played.link.revision = played.link.revision.saturating_add(1);
        let (was_over, finished) = (before.is_some_and(Match::is_over), Finished::of(played, cx));
        let result = |it: &Match| (it.is_done(), it.players, it.stop, it.game().plies());
        if played.is_done() && before.map(result) != Some(result(played)) {
            history::keep(finished, was_over, &mut cx.store);
        } else if was_over && !played.is_over() {
            history::remove(&[finished], &mut cx.store);
        }
        cx.store.change(|games: &mut LinkGames| games.put(played.clone()));
    }

    fn keep_table(table: &mut Table, cx: &mut Context) {
        cx.store.change(|games: &mut LinkGames| {
            if games.table(&table.invitation.host) != Some(table) {
                table.revision = table.revision.saturating_add(1);
                games.put_table(table.clone());
            }
        });
    }

    fn table(&self, host: &live::Key) -> Option<&Table> {
        self.tables.iter().find(|it| it.invitation.host == *host)
    }

    fn table_of(&self, played: &Match) -> Option<&Table> {
        self.tables.iter().find(|it| it.id(it.round) == played.seed && it.side().is_some())
    }

    fn put_table(&mut self, table: Table) {
        self.tables.retain(|it| it.invitation.host != table.invitation.host);
        self.tables.push(table);
    }

    fn get(&self, id: u32) -> Option<&Match> {
        self.games.iter().find(|it| it.seed == id)
    }

    fn put(&mut self, played: Match) {
        self.games.retain(|it| it.seed != played.seed);
        self.games.push(played);
    }
}

impl Save for LinkGames {
    const KEY: &str = "friends";

    fn merge(&mut self, other: &LinkGames) {
        if self.name.is_empty() && self.games.is_empty() {
            self.name = other.name;
        }
        for theirs in &other.games {
            if self.get(theirs.seed).is_none_or(|ours| ours.is_before(theirs)) {
                self.put(theirs.clone());
            }
        }
        for theirs in &other.tables {
            if self.table(&theirs.invitation.host).is_none_or(|ours| ours.is_before(theirs)) {
                self.put_table(theirs.clone());
            }
        }
    }

    fn restore(store: &mut Store, backup: &Backup, additions: &mut Additions) {
        let before = store.get::<LinkGames>();
        additions.absorb(store, "", &backup.get::<LinkGames>());
        let newer =
            store.get::<LinkGames>().open().filter(|it| before.get(it.seed) != Some(it)).count();
        additions.add("backup.friends", newer);
    }

    fn salvage(wreck: &mut Wreck) -> LinkGames {
        let games: Vec<Match> = wreck.take();
        LinkGames {
            name: games.last().map(|it| it.players[it.you()].name()).unwrap_or_default(),
            games,
            tables: wreck.take(),
        }
    }
}
