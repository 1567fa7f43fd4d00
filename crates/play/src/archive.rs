//! The player's finished games.

use oware_engine::Rung;
use oware_rules::{Game, Position};
use serde::{Deserialize, Serialize};

use crate::{Day, Match, Mode, saves::Merge};

/// Older games than this many are dropped.
pub const ARCHIVE_SIZE: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Archive {
    /// Oldest first.
    games: Vec<Archived>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Archived {
    seed: u32,
    pub day: Day,
    pub mode: Mode,
    pub rung: Option<Rung>,
    /// Kept as text, so that finishing one game never means replaying all the others.
    start: Position,
    moves: String,
    /// South's, once the game has been reviewed.
    pub accuracy: Option<u8>,
}

impl Archived {
    /// `None` if its moves are not a game, which only editing the save can cause.
    pub fn game(&self) -> Option<Game> {
        Game::replay(self.start, &self.moves).ok()
    }

    fn is(&self, game: &Game) -> bool {
        self.start == game.start() && self.moves.chars().eq(game.moves().map(char::from))
    }
}

impl Archive {
    /// Oldest first.
    pub fn games(&self) -> &[Archived] {
        &self.games
    }

    pub fn find(&self, game: &Game) -> Option<&Archived> {
        self.games.iter().rfind(|archived| archived.is(game))
    }

    /// A game that is undone and finished again is kept once, as it last ended.
    pub(crate) fn keep(&mut self, played: &Match, mode: Mode, day: Day) {
        let (seed, game) = (played.seed(), played.game());
        let accuracy = self.find(game).and_then(|known| known.accuracy);
        self.games.retain(|old| (old.seed, old.mode) != (seed, mode));
        self.games.push(Archived {
            seed,
            day,
            mode,
            rung: played.rung(),
            start: game.start(),
            moves: game.letters(),
            accuracy,
        });
        self.drop_oldest(self.games.len().saturating_sub(ARCHIVE_SIZE));
    }

    pub(crate) fn drop_oldest(&mut self, count: usize) {
        self.games.drain(..count.min(self.games.len()));
    }

    /// Without any game whose moves have been edited into nonsense.
    pub(crate) fn playable(&self) -> Archive {
        Archive { games: self.games.iter().filter(|own| own.game().is_some()).cloned().collect() }
    }

    pub(crate) fn note_accuracy(&mut self, game: &Game, accuracy: Option<u8>) {
        for archived in self.games.iter_mut().filter(|archived| archived.is(game)) {
            archived.accuracy = accuracy;
        }
    }
}

impl Merge for Archive {
    fn merge(&mut self, other: &Archive) {
        for theirs in other.games.iter().rev() {
            let same = |ours: &&mut Archived| (ours.seed, ours.mode) == (theirs.seed, theirs.mode);
            match self.games.iter_mut().find(same) {
                Some(ours) if ours.moves == theirs.moves => {
                    ours.accuracy = ours.accuracy.or(theirs.accuracy);
                }
                Some(_) => {}
                // First in its day, so that a game dropped for its age is dropped again.
                None => {
                    let place = self.games.partition_point(|ours| ours.day < theirs.day);
                    self.games.insert(place, theirs.clone());
                }
            }
        }
        self.drop_oldest(self.games.len().saturating_sub(ARCHIVE_SIZE));
    }
}
