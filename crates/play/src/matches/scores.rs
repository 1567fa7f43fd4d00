//! The running score of each pair of people who have played across this device.

use serde::{Deserialize, Serialize};

use super::Name;
use crate::{
    SaveKind,
    saves::{Merge, Shelved},
};

/// Each pair's names, and their half points in the same order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scores(Vec<([Name; 2], [u32; 2])>);

impl Scores {
    /// Whichever way round they sit.
    pub fn of(&self, names: [Name; 2]) -> [u32; 2] {
        match self.place(names).map(|at| self.0[at]) {
            Some((known, score)) if known == names => score,
            Some((_, [theirs, ours])) => [ours, theirs],
            None => [0; 2],
        }
    }

    /// A score that is reset stays as 0–0, or another tab would bring the old one back.
    pub fn set(&mut self, names: [Name; 2], score: [u32; 2]) {
        match self.place(names) {
            Some(at) => self.0[at] = (names, score),
            None => self.0.extend((score != [0; 2]).then_some((names, score))),
        }
    }

    fn place(&self, [one, other]: [Name; 2]) -> Option<usize> {
        self.0.iter().position(|it| [[one, other], [other, one]].contains(&it.0))
    }
}

impl Merge for Scores {
    fn merge(&mut self, other: &Scores) {
        for &(names, score) in &other.0 {
            if self.place(names).is_none() {
                self.set(names, score);
            }
        }
    }
}

impl Shelved for Scores {
    const KEY: &'static str = "oware.scores";
    const KIND: SaveKind = SaveKind::Scores;
}
