//! Puzzles at the player's level, one after another.

use oware_engine::{
    Answer, Question,
    coach::Idea,
    puzzle::{Graded, Wish},
};

use super::{Deal, Sitting, Source, Standing, Topic};
use crate::{App, Destination, Verdict, activities::Context, progress::Training, say, words};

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
    /// It had counted for the rating before it was dealt.
    is_old: bool,
}

impl Trainer {
    pub fn new(choice: Choice) -> Trainer {
        Trainer { choice, puzzle: None, is_old: false }
    }

    fn take_up(&mut self, puzzle: Graded, sitting: Sitting, cx: &Context) -> Deal {
        self.is_old = cx.saves.shelved::<Training>().tries.has(puzzle.number.into());
        self.puzzle = Some(puzzle);
        Deal::Exercise(sitting)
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
        // Choosing another idea is no way round a puzzle that has yet to count.
        let is_owed = |puzzle: &Graded| {
            !matches!(self.choice, Choice::Number(_)) && !training.tries.has(puzzle.number.into())
        };
        let unfinished = training.puzzles.iter().rfind(|(puzzle, sitting)| {
            self.puzzle.is_none()
                && (self.suits(puzzle) || is_owed(puzzle))
                && sitting.game.continues(&sitting.drill.setting)
        });
        match unfinished.cloned() {
            Some((puzzle, sitting)) => self.take_up(puzzle, sitting, cx),
            None => Deal::Ask(Question::Pick(self.wish(cx))),
        }
    }

    fn answer(&mut self, answer: Answer, cx: &Context) -> Deal {
        self.puzzle = None;
        let Answer::Graded(puzzle) = answer else { return Deal::Nothing };
        let sitting = Sitting::new(puzzle.puzzle.clone());
        self.take_up(puzzle, sitting, cx)
    }

    fn note(&mut self, sitting: &Sitting, cx: &mut Context) {
        let (Some(puzzle), millis) = (&self.puzzle, cx.host.millis()) else { return };
        // A draw with an equal costs nothing, so neither does a hint.
        let against = match sitting.result() {
            Some(Verdict::Draw) => {
                puzzle.rating.max(cx.saves.puzzle_career(cx.now).rating.points())
            }
            _ => puzzle.rating,
        };
        cx.change(|training: &mut Training| {
            training.keep_puzzle(puzzle, Some(sitting).filter(|it| !it.has_been_solved()));
            if let Some(result) = sitting.result() {
                training.tries.add(millis, puzzle.number.into(), against, result);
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
            Choice::Idea(chosen) if chosen == *idea => "drill.chosen-puzzle",
            _ => "drill.puzzle",
        };
        let [number, rating] = [number, rating].map(u16::to_string);
        say!(key, number = number, idea = words::coach::name(*idea), rating = rating)
    }

    fn terms(&self, app: &App) -> Option<String> {
        if !self.suits(self.puzzle.as_ref()?) {
            return Some(say!("drill.finish-first"));
        }
        (app.puzzle_career().results() < EXPLAINED && !self.is_old).then(|| say!("drill.terms"))
    }

    fn outlook(&self, app: &App) -> String {
        if self.is_old {
            return say!("drill.tried-before");
        }
        let Some(id) = self.puzzle.as_ref().map(|it| it.number.into()) else {
            return String::new();
        };
        let result = app.saves.shelved::<Training>().tries.verdict(id);
        let key = result.map(|it| ["drill.missed", "drill.hinted", "drill.rating"][it as usize]);
        let told = key.zip(app.puzzle_career().change(id));
        told.map(|(key, change)| words::rating::change(key, change)).unwrap_or_default()
    }

    fn may_skip(&self, sitting: &Sitting) -> bool {
        self.is_old || sitting.result().is_some()
    }

    fn address(&self) -> Option<String> {
        Some(Destination::Trainer(Choice::Number(self.puzzle.as_ref()?.number)).hash())
    }

    fn exit(&self) -> Option<String> {
        matches!(self.choice, Choice::Number(_)).then(|| Destination::Trainer(Choice::Any).hash())
    }
}
