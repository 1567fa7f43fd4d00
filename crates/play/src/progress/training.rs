use oware_engine::puzzle::Graded;
use oware_rules::Game;
use serde::{Deserialize, Serialize};

use super::Results;
use crate::{
    SaveKind,
    drills::Sitting,
    saves::{Merge, Shelved, Wreck},
};

/// This many unfinished puzzles keep their moves, and as many endings.
const BOARDS: usize = 16;

/// The trainer's results, and the puzzles and endings that are unfinished, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Training {
    pub tries: Results,
    pub puzzles: Vec<(Graded, Sitting)>,
    pub endings: Vec<Game>,
}

impl Training {
    /// `None` forgets it.
    pub fn keep_puzzle(&mut self, puzzle: &Graded, sitting: Option<&Sitting>) {
        self.puzzles.retain(|(old, _)| old.number != puzzle.number);
        keep(&mut self.puzzles, sitting.map(|it| (puzzle.clone(), it.clone())));
    }

    pub fn keep_ending(&mut self, game: &Game) {
        self.endings.retain(|old| old.start() != game.start());
        keep(&mut self.endings, Some(game.clone()).filter(|it| it.plies() > 0 && !it.is_over()));
    }

    /// Takes up a backup's boards too, if there are none here.
    pub fn restore(&mut self, backup: &Training) {
        self.merge(backup);
        if self.puzzles.is_empty() {
            self.puzzles.clone_from(&backup.puzzles);
        }
        if self.endings.is_empty() {
            self.endings.clone_from(&backup.endings);
        }
    }
}

fn keep<T>(boards: &mut Vec<T>, board: Option<T>) {
    boards.extend(board);
    boards.drain(..boards.len().saturating_sub(BOARDS));
}

/// Merging the boards would bring back those that another tab has finished.
impl Merge for Training {
    fn salvage(wreck: &mut Wreck) -> Training {
        Training { tries: Results::salvage(wreck), puzzles: wreck.take(), endings: wreck.take() }
    }

    fn merge(&mut self, other: &Training) {
        self.tries.merge(&other.tries);
    }
}

impl Shelved for Training {
    const KEY: &'static str = "oware.training";
    const KIND: SaveKind = SaveKind::Training;
}
