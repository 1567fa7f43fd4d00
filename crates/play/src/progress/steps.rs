use serde::{Deserialize, Serialize};

use crate::{lessons::Lesson, saves::Merge};

/// The lessons' steps that have been passed, each counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steps(Vec<(Lesson, usize)>);

impl Steps {
    pub fn pass(&mut self, lesson: Lesson, step: usize) {
        if !self.0.contains(&(lesson, step)) {
            self.0.push((lesson, step));
        }
    }

    pub fn count(&self, lesson: Lesson) -> usize {
        (0..lesson.exercises().len()).filter(|&step| self.0.contains(&(lesson, step))).count()
    }

    pub fn first_unpassed(&self, lesson: Lesson) -> Option<usize> {
        (0..lesson.exercises().len()).find(|&step| !self.0.contains(&(lesson, step)))
    }
}

impl Merge for Steps {
    fn merge(&mut self, other: &Steps) {
        other.0.iter().for_each(|&(lesson, step)| self.pass(lesson, step));
    }
}
