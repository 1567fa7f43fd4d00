use serde::{Deserialize, Serialize};

use crate::{
    SaveKind,
    saves::{Merge, Shelved},
};

/// The course's exercises and the endings that have been passed, by names such as `bait/2`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Passed(Vec<String>);

impl Passed {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, group: &str, number: usize) -> bool {
        self.0.contains(&format!("{group}/{number}"))
    }

    pub fn add(&mut self, group: &str, number: usize) {
        self.merge(&Passed(vec![format!("{group}/{number}")]));
    }
}

impl Merge for Passed {
    fn merge(&mut self, other: &Passed) {
        for name in &other.0 {
            if !self.0.contains(name) {
                self.0.push(name.clone());
            }
        }
    }
}

impl Shelved for Passed {
    const KEY: &'static str = "oware.passed";
    const KIND: SaveKind = SaveKind::Lessons;
}
