//! What is known of the player's progress, once [`read_progress`](super::Context::read_progress)
//! has run.

use std::borrow::Cow;

use oware_engine::Opponent;

use super::App;
use crate::{
    Career, Mistakes, Moment, Rating,
    drills::{Ending, Topic},
    progress::{Passed, RatedGames, Training},
    saves::Saves,
};

impl App {
    pub fn career(&self) -> Career {
        self.saves.career(self.now)
    }

    pub fn puzzle_career(&self) -> Career {
        self.saves.puzzle_career(self.now)
    }

    /// Ata's nearest rating to the player's own.
    pub fn equal(&self) -> u16 {
        Opponent::ata(self.career().rating.points().into()).rating()
    }

    pub fn mistakes(&self) -> Cow<'_, Mistakes> {
        self.saves.shelved()
    }

    pub fn exercises_passed(&self, topic: Topic) -> usize {
        let passed = self.saves.shelved::<Passed>();
        (1..=Topic::EXERCISES).filter(|&number| passed.has(topic.id(), number)).count()
    }

    pub fn has_finished(&self, ending: &Ending) -> bool {
        self.saves.shelved::<Passed>().has(Ending::GROUP, ending.number)
    }
}

impl Saves {
    fn career(&self, now: Moment) -> Career {
        self.shelved::<RatedGames>().0.career(Rating::from_record(self.ladder.get()), now.millis())
    }

    /// It starts where the rating for games does.
    pub fn puzzle_career(&self, now: Moment) -> Career {
        self.shelved::<Training>()
            .tries
            .career(Rating::from_record(self.ladder.get()), now.millis())
    }
}
