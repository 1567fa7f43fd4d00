//! Games with a friend, in which each move travels as a link.

mod by_link;
mod exchange;
mod letter;

pub use by_link::ByLink;
pub use exchange::Arrival;
pub(super) use exchange::Link;
use serde::{Deserialize, Serialize};

use super::matches::Match;
use crate::{
    board::Name,
    store::{Additions, Backup, Save, Store, Wreck},
};

/// Finished games stay, so that an old link cannot bring one back to life.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkGames {
    /// The name that the player last went by.
    name: Name,
    games: Vec<Match>,
}

impl LinkGames {
    /// Those that are not done with, the latest first.
    pub fn open(&self) -> impl Iterator<Item = &Match> {
        self.games.iter().rev().filter(|it| it.has_begun() && !it.is_done())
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
    }

    fn restore(store: &mut Store, backup: &Backup, additions: &mut Additions) {
        let before = store.get::<LinkGames>();
        additions.absorb(store, &backup.get::<LinkGames>());
        let newer =
            store.get::<LinkGames>().open().filter(|it| before.get(it.seed) != Some(it)).count();
        additions.add("backup.friends", newer);
    }

    fn salvage(wreck: &mut Wreck) -> LinkGames {
        let games: Vec<Match> = wreck.take();
        LinkGames {
            name: games.last().map(|it| it.players[it.you()].name()).unwrap_or_default(),
            games,
        }
    }
}
