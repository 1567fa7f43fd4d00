//! Puzzles at the player's level, one after another.

use oware_engine::{
    Job,
    coach::Idea,
    drill::{Graded, Wish},
};

use super::{Deal, Sitting, Source, Standing, Topic};
use crate::{App, Destination, activities::Context, progress::Training, say, words};

/// Puzzles are dealt this far below the player's rating, so that about two in three are solved.
const EASE: u16 = 100;
/// This many first puzzles say what a hint costs.
const EXPLAINED: usize = 5;

/// Which of the trainer's puzzles are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    Any,
    Idea(Idea),
    Number(u16),
}

pub(crate) struct Trainer {
    choice: Choice,
    puzzle: Option<Graded>,
}

impl Trainer {
    pub fn new(choice: Choice) -> Trainer {
        Trainer { choice, puzzle: None }
    }

    fn suits(&self, puzzle: &Graded) -> bool {
        [Choice::Any, Choice::Idea(puzzle.idea), Choice::Number(puzzle.number)]
            .contains(&self.choice)
    }

    fn wish(&self, cx: &mut Context) -> Wish {
        let idea = match self.choice {
            Choice::Number(number) => return Wish::Number(number),
            Choice::Idea(idea) => Some(idea),
            Choice::Any => None,
        };
        let training = cx.saves.shelved::<Training>();
        let seen = training.tries.ids().filter_map(|id| id.try_into().ok());
        let seen = seen.chain(self.puzzle.as_ref().map(|it| it.number)).collect();
        let rating = cx.saves.puzzle_career(cx.now).rating.points().saturating_sub(EASE);
        Wish::Near { rating, idea, seen, seed: cx.host.random() }
    }
}

impl Source for Trainer {
    fn deal(&mut self, cx: &mut Context) -> Deal {
        if let Some(left) = &self.puzzle {
            cx.change(|training: &mut Training| training.keep_puzzle(left, None));
        }
        let training = cx.saves.shelved::<Training>();
        let unfinished = training.puzzles.iter().rfind(|(puzzle, sitting)| {
            self.puzzle.is_none()
                && self.suits(puzzle)
                && sitting.game.continues(&sitting.drill.setting)
        });
        let Some((puzzle, sitting)) = unfinished.cloned() else {
            return Deal::Errand(Job::Pick(self.wish(cx)));
        };
        self.puzzle = Some(puzzle);
        Deal::Exercise(sitting)
    }

    fn hear(&mut self, result: &str) -> Deal {
        self.puzzle = serde_json::from_str(result).ok();
        self.puzzle
            .as_ref()
            .map_or(Deal::Nothing, |it| Deal::Exercise(Sitting::new(it.drill.clone())))
    }

    fn note(&mut self, sitting: &Sitting, cx: &mut Context) {
        let (Some(puzzle), millis) = (&self.puzzle, cx.host.millis()) else { return };
        cx.change(|training: &mut Training| {
            training
                .keep_puzzle(puzzle, Some(sitting).filter(|it| it.standing() != Standing::Solved));
            if let Some(result) = sitting.result() {
                training.tries.add(millis, puzzle.number.into(), puzzle.rating, result);
            }
        });
    }

    fn topic(&self) -> Option<Topic> {
        self.puzzle.as_ref().map(|it| Topic::Idea(it.idea))
    }

    /// The idea would be a hint, and the rating half of one.
    fn subtitle(&self, sitting: Option<&Sitting>) -> String {
        let Some(Graded { number, idea, rating, .. }) = &self.puzzle else { return String::new() };
        let key = match self.choice {
            _ if sitting.is_some_and(|it| it.standing() == Standing::Solved) => {
                "drill.solved-puzzle"
            }
            Choice::Idea(_) => "drill.chosen-puzzle",
            _ => "drill.puzzle",
        };
        let [number, rating] = [number, rating].map(u16::to_string);
        say!(key, number = number, idea = words::coach::name(*idea), rating = rating)
    }

    fn terms(&self, app: &App) -> Option<String> {
        (app.puzzle_career().results() < EXPLAINED).then(|| say!("drill.terms"))
    }

    fn outlook(&self, app: &App) -> String {
        let Some(id) = self.puzzle.as_ref().map(|it| it.number.into()) else {
            return String::new();
        };
        let result = app.saves.shelved::<Training>().tries.verdict(id);
        let key = result.map(|it| ["drill.missed", "drill.halved", "drill.rating"][it as usize]);
        let told = key.zip(app.puzzle_career().change(id));
        told.map(|(key, change)| words::rating::change(key, change)).unwrap_or_default()
    }

    fn may_skip(&self, sitting: &Sitting) -> bool {
        sitting.result().is_some()
    }

    fn address(&self) -> Option<String> {
        Some(Destination::Trainer(Choice::Number(self.puzzle.as_ref()?.number)).hash())
    }

    fn exit(&self) -> Option<String> {
        matches!(self.choice, Choice::Number(_)).then(|| Destination::Trainer(Choice::Any).hash())
    }
}
