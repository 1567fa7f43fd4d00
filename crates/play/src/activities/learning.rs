//! A lesson, step by step.

use oware_rules::{Game, House};

use super::{Context, Controller};
use crate::{
    Mode, Route,
    lessons::{Lesson, Miss},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learning {
    lesson: Lesson,
    /// `None` until it is opened, and once it has been left by its last step.
    step: Option<usize>,
    tried: Option<House>,
}

impl Learning {
    pub fn new(lesson: Lesson) -> Learning {
        Learning { lesson, step: None, tried: None }
    }

    /// Counted from 0.
    pub fn step(&self) -> usize {
        self.step.unwrap_or(self.steps() - 1)
    }

    pub fn steps(&self) -> usize {
        self.lesson.exercises().len()
    }

    pub fn has_tried(&self) -> bool {
        self.tried.is_some()
    }

    /// The game to show, and how the move that was tried falls short.
    pub fn shown(&self) -> (Game, Option<Miss>) {
        let exercise = self.lesson.exercises()[self.step()];
        self.tried.map_or((exercise.start(), None), |house| exercise.attempt(house))
    }

    /// Where going on leads, if this is the last step. The basics lead into a real game.
    pub fn exit(&self) -> Option<Route> {
        let following = self.lesson.next().filter(|_| self.lesson as usize + 1 != Lesson::BASICS);
        let route = following.map_or(Route::Match(Mode::Campaign), Route::Lesson);
        (self.step() + 1 == self.steps()).then_some(route)
    }

    /// A step is passed with the move, whether or not the player stays to watch it.
    pub fn sow(&mut self, house: House, cx: &mut Context) {
        if self.tried.is_some() {
            return;
        }
        self.tried = Some(house);
        if self.shown().1.is_none() {
            cx.saves.steps.update(|steps| steps.pass(self.lesson, self.step()));
            if cx.saves.steps.get().first_unpassed(self.lesson).is_none() {
                cx.finish_lesson(self.lesson);
            }
        }
    }

    pub fn retry(&mut self, _: &mut Context) {
        self.tried = None;
    }

    pub fn go_on(&mut self, _: &mut Context) {
        self.step = Some(self.step() + 1).filter(|&next| next < self.steps());
        self.tried = self.tried.filter(|_| self.step.is_none());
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
