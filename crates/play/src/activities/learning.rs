//! A lesson, step by step.

use oware_engine::coach::Idea;
use oware_rules::{Game, House};

use super::{Context, Controller, Seated};
use crate::{
    App, Mode, Route, Seats,
    drills::Topic,
    lessons::{Lesson, Miss},
    playback::Phase,
    say,
    table::{Showing, Status, Table, Tone},
    words::{join, lessons as words},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learning {
    lesson: Lesson,
    /// `None` until it is opened, and once it has been left by its last step.
    step: Option<usize>,
    tried: Option<House>,
    /// The step to go back for, once the last has been passed.
    skipped: Option<usize>,
}

impl Learning {
    pub fn new(lesson: Lesson) -> Learning {
        Learning { lesson, step: None, tried: None, skipped: None }
    }

    /// Counted from 0.
    pub fn step(&self) -> usize {
        self.step.unwrap_or(self.steps() - 1)
    }

    pub fn steps(&self) -> usize {
        self.lesson.exercises().len()
    }

    /// Whether the move that was tried meets the goal. `None` before a try.
    pub fn has_passed(&self) -> Option<bool> {
        self.tried.map(|_| self.shown().1.is_none())
    }

    /// The game to show, and how the move that was tried falls short.
    fn shown(&self) -> (Game, Option<Miss>) {
        let exercise = self.lesson.exercises()[self.step()];
        self.tried.map_or((exercise.start(), None), |house| exercise.attempt(house))
    }

    /// Where going on leads, if this is the last step. The basics lead into a real game, and the
    /// first tactics into the course.
    pub fn exit(&self) -> Option<String> {
        self.next_step().is_none().then(|| match self.lesson.next() {
            _ if self.lesson == Lesson::Finish => Route::Match(Mode::Campaign).hash(),
            Some(next) => Route::Lesson(next).hash(),
            None => Topic::Idea(Idea::ALL[0]).hash(),
        })
    }

    pub fn retry(&mut self, _: &mut Context) {
        (self.tried, self.skipped) = (None, None);
    }

    pub fn go_on(&mut self, _: &mut Context) {
        (self.step, self.skipped) = (self.next_step(), None);
        self.tried = self.tried.filter(|_| self.step.is_none());
    }

    fn next_step(&self) -> Option<usize> {
        Some(self.step() + 1).filter(|&next| next < self.steps()).or(self.skipped)
    }
}

impl Seated for Learning {
    fn showing(&self, _: &App) -> Option<Showing> {
        let closed = self.tried.is_some();
        Some(Showing { closed, ..Showing::new(self.shown().0, Seats::EXERCISE) })
    }

    fn status(&self, _: &App, table: &Table) -> Status {
        match (table.phase(), self.shown().1) {
            (Phase::Over, Some(miss)) => {
                Status::new(say!("miss.retry", why = words::miss(miss)), Tone::Warning)
            }
            (Phase::Over, None) => {
                let left =
                    self.skipped.map(|_| say!("drill.left", n = 1_usize)).unwrap_or_default();
                Status::new(join(&[words::moral(self.lesson, self.step()), left]), Tone::Good)
            }
            // The task stays in view while the player points at houses.
            (Phase::YourTurn, _) => table
                .response_to_press()
                .unwrap_or_else(|| Status::new(words::task(self.lesson, self.step()), Tone::Plain)),
            _ => table.status(None),
        }
    }

    /// A step is passed with the move, whether or not the player stays to watch it.
    fn sow(&mut self, house: House, cx: &mut Context) {
        if self.tried.is_some() {
            return;
        }
        self.tried = Some(house);
        if self.shown().1.is_none() {
            cx.saves.steps.update(|steps| steps.pass(self.lesson, self.step()));
            match cx.saves.steps.get().first_unpassed(self.lesson) {
                None => cx.finish_lesson(self.lesson),
                skipped => self.skipped = skipped.filter(|_| self.step() + 1 == self.steps()),
            }
        }
    }
}

impl Controller for Learning {
    fn resume(&mut self, earlier: Learning) {
        if earlier.lesson == self.lesson && earlier.step.is_some() {
            *self = earlier;
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.step = self.step.or(cx.saves.steps.get().first_unpassed(self.lesson)).or(Some(0));
    }
}
