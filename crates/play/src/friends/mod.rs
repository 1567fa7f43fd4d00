//! Games with a friend, in which each move travels as a link.

mod duel;
mod letter;

pub use duel::{Arrival, Duel};
pub(crate) use letter::Letter;
use serde::{Deserialize, Serialize};

use crate::{
    App, Name, SaveKind,
    saves::{Merge, Shelved, Wreck},
    say,
};

/// Finished games stay, so that an old link cannot bring one back to life.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Friends {
    /// The name that the player last went by.
    pub name: Name,
    games: Vec<Duel>,
}

impl Friends {
    pub fn get(&self, id: u32) -> Option<&Duel> {
        self.games.iter().find(|it| it.letter.id == id)
    }

    pub fn put(&mut self, duel: Duel) {
        self.games.retain(|it| it.letter.id != duel.letter.id);
        self.games.push(duel);
    }

    /// How many of its unfinished games another copy lacks, or has less of.
    pub fn newer_than(&self, other: &Friends) -> usize {
        self.games.iter().filter(|it| !it.is_over() && other.get(it.letter.id) != Some(it)).count()
    }
}

impl Merge for Friends {
    fn salvage(wreck: &mut Wreck) -> Friends {
        let games: Vec<Duel> = wreck.take();
        Friends { name: games.last().map(|it| it.name(it.you)).unwrap_or_default(), games }
    }

    fn merge(&mut self, other: &Friends) {
        if self.name.is_empty() && self.games.is_empty() {
            self.name = other.name;
        }
        for theirs in &other.games {
            if self.get(theirs.letter.id).is_none_or(|ours| ours.is_before(theirs)) {
                self.put(theirs.clone());
            }
        }
    }
}

impl Shelved for Friends {
    const KEY: &'static str = "oware.friends";
    const KIND: SaveKind = SaveKind::Friends;
}

impl Duel {
    pub fn waits_for_you(&self) -> bool {
        self.is_your_move() || self.is_unsent()
    }

    /// Both names, the player's first.
    pub fn title(&self) -> String {
        let (you, friend) = (self.name(self.you), self.seats().name(!self.you));
        let key = if you.is_empty() { "friend.with" } else { "friend.pair" };
        say!(key, you = &*you, friend = friend)
    }

    /// A line for a list.
    pub fn standing(&self) -> String {
        let key = match (self.is_unsent(), self.is_your_move()) {
            (true, _) => "friend.to-send",
            (_, true) => "friend.yours",
            _ => "friend.theirs",
        };
        say!(key, moves = say!("count.moves", n = self.game().plies()))
    }
}

impl App {
    /// The games by link that are not done with, the latest first.
    pub fn duels(&self) -> Vec<Duel> {
        let is_open = |it: &&Duel| it.has_begun() && !it.is_done();
        self.saves.shelved::<Friends>().games.iter().rev().filter(is_open).cloned().collect()
    }
}
