//! One path of lessons: the rules, and then for each topic an example and exercises that grow harder.

use std::collections::BTreeSet;

use oware_engine::{
    coach::Idea,
    puzzle::{Goal, Puzzle},
};
use oware_rules::{House, Rules};
use serde::{Deserialize, Serialize};

use super::{
    Attempt, Deal, Example, Source, Standing, rules, sentences, source::puzzle_status, welcome,
};
use crate::{
    Context, Route, Venue,
    board::{Board, Status},
    route::{Choice, Topic},
    say,
    store::Save,
};

/// `oware drills course` writes it: each topic's example with its two lines, then its exercises.
const COURSE: &str = include_str!("../../../../assets/course.tsv");
const EXERCISES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lessons {
    /// Help with the rules is offered once.
    pub is_offered: bool,
    /// Exercises and endings, by names such as `bait/2`.
    passed: BTreeSet<String>,
}

impl Lessons {
    /// How many of a lesson's exercises have been passed.
    pub fn passed(&self, topic: Topic) -> usize {
        topic.steps() - self.unpassed(topic).len()
    }

    pub fn has_finished(&self, topic: Topic) -> bool {
        self.unpassed(topic).is_empty()
    }

    /// The first that is unfinished, beginning with a set's own.
    pub fn next(&self, rules: Rules) -> Option<Topic> {
        Topic::rules(rules).chain(Topic::all()).find(|&it| !self.has_finished(it))
    }

    pub(super) fn has(&self, group: &str, number: usize) -> bool {
        self.passed.contains(&format!("{group}/{number}"))
    }

    pub(super) fn pass(&mut self, group: &str, number: usize) {
        self.passed.insert(format!("{group}/{number}"));
    }

    fn unpassed(&self, topic: Topic) -> Vec<usize> {
        (1..=topic.steps()).filter(|&it| !self.has(&topic.id(), it)).collect()
    }
}

impl Save for Lessons {
    const KEY: &str = "lessons";

    fn merge(&mut self, other: &Lessons) {
        self.is_offered |= other.is_offered;
        self.passed.extend(other.passed.iter().cloned());
    }

    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![("backup.exercises", self.passed.len())]
    }
}

pub fn idea_name(idea: Idea) -> String {
    say!(&format!("idea.{}", idea.id()))
}

/// The idea as advice for any game.
pub fn idea_tip(idea: Idea) -> String {
    say!(&format!("idea.{}-tip", idea.id()))
}

impl Topic {
    pub fn title(self) -> String {
        self.words("")
    }

    /// One line for the list of lessons.
    pub fn teaches(self) -> String {
        self.words("-teaches")
    }

    /// How many exercises it has.
    pub fn steps(self) -> usize {
        if let Topic::Rule(set, number) = self {
            rules::exercises(set, number).len()
        } else {
            EXERCISES
        }
    }

    /// Its example's puzzle at step 0, and its exercises from 1. The rules have no example.
    pub fn puzzle(self, step: usize) -> Option<Puzzle> {
        match self {
            Topic::Rule(set, number) => {
                rules::exercises(set, number).get(step.checked_sub(1)?)?.parse().ok()
            }
            _ => self.rows().nth(step)?.first()?.parse().ok(),
        }
    }

    /// The example's wrong line, which may be empty, and its right one.
    pub fn lines(self) -> [Vec<House>; 2] {
        let row = self.rows().next().unwrap_or_default();
        [1, 2].map(|at| row.get(at).unwrap_or(&"").chars().filter_map(House::from_letter).collect())
    }

    pub(super) fn words(self, part: &str) -> String {
        say!(&format!("lesson.{}{part}", self.id()))
    }

    /// The coach's tips are about defending, so an attack gets the lesson's own words.
    pub(super) fn tip(self, goal: Goal) -> Option<String> {
        Some(match self {
            Topic::Rule(..) => return None,
            Topic::Idea(_) if matches!(goal, Goal::Capture(_)) => self.words("-idea"),
            Topic::Idea(idea) => idea_tip(idea),
            _ => self.words("-tip"),
        })
    }

    fn rows(self) -> impl Iterator<Item = Vec<&'static str>> {
        let (rows, id) = (COURSE.lines().filter_map(|line| line.split_once('\t')), self.id());
        rows.filter(move |row| row.0 == id).map(|row| row.1.split('\t').collect())
    }
}

pub(super) struct Lesson {
    topic: Topic,
    /// The step that the address names, until that has been dealt.
    asked: Option<Option<usize>>,
    /// The example is step 0.
    step: usize,
    unpassed: Vec<usize>,
    /// The player has come to the end, and gone back for what they skipped.
    is_second_round: bool,
    /// The invitation that the player left to learn the rules.
    invitation: Option<Route>,
}

impl Lesson {
    pub fn new(topic: Topic, step: Option<usize>) -> Lesson {
        Lesson {
            topic,
            asked: Some(step),
            step: 0,
            unpassed: Vec::new(),
            is_second_round: false,
            invitation: None,
        }
    }

    fn is_rule(&self) -> bool {
        matches!(self.topic, Topic::Rule(..))
    }

    /// `None` leads out of the lesson, which skipping its last exercise always does.
    fn next_step(&self) -> Option<usize> {
        let is_skipping = self.unpassed.contains(&self.step);
        match self.step {
            0 => self.unpassed.first().copied().or(Some(1)),
            step if step < self.topic.steps() && !self.is_second_round => Some(step + 1),
            step => self.unpassed.iter().copied().find(|&it| it > step || !is_skipping),
        }
    }

    fn outlook(&self) -> String {
        let goes_back = self.step == self.topic.steps() && self.next_step().is_some();
        if goes_back { say!("exercise.left", n = self.unpassed.len()) } else { String::new() }
    }
}

impl Source for Lesson {
    fn deal(&mut self, cx: &mut Context) -> Deal {
        self.unpassed = cx.store.get::<Lessons>().unpassed(self.topic);
        self.invitation = welcome::way_back(cx);
        self.is_second_round |= self.step == self.topic.steps();
        self.step = match self.asked.take() {
            Some(Some(step)) => step,
            Some(None) if !self.is_rule() => 0,
            _ => self.next_step().unwrap_or(self.step),
        };
        match self.topic.puzzle(self.step) {
            Some(puzzle) if self.step == 0 => Deal::Example(Example::new(self.topic, &puzzle)),
            puzzle => puzzle.map_or(Deal::Nothing, |it| Attempt::at(it).into()),
        }
    }

    /// It is passed with the move, whether or not the player stays to watch it.
    fn note(&mut self, attempt: &Attempt, cx: &mut Context) {
        if attempt.standing() == Standing::Solved {
            cx.store.change(|lessons: &mut Lessons| lessons.pass(&self.topic.id(), self.step));
            self.unpassed.retain(|&it| it != self.step);
        }
    }

    fn topic(&self) -> Option<Topic> {
        Some(self.topic)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Lesson(
            self.topic,
            Some(self.step).filter(|&it| it > usize::from(self.is_rule())),
        ))
    }

    /// The rules lead into a real game, and the last lesson to the trainer.
    fn exit(&self) -> Option<Route> {
        let next = Topic::of_every_set().skip_while(|&it| it != self.topic).nth(1);
        self.next_step().is_none().then_some(match next {
            _ if let Some(rules) = self.topic.ends_rules() => {
                self.invitation.clone().unwrap_or(Route::Game(Venue::Campaign, rules))
            }
            Some(next) if Topic::all().last() != Some(self.topic) => Route::Lesson(next, None),
            _ => Route::Trainer(Choice::Any),
        })
    }

    fn title(&self, attempt: Option<&Attempt>) -> String {
        let puzzle = attempt.and_then(Attempt::puzzle).filter(|_| !self.is_rule());
        puzzle.map_or_else(|| self.topic.title(), sentences::heading)
    }

    fn subtitle(&self, _: Option<&Attempt>) -> String {
        let (step, steps) = (self.step, self.topic.steps());
        match self.topic {
            Topic::Rule(rules, number) => {
                say!(
                    "exercise.rule",
                    lesson = number,
                    lessons = Topic::rules(rules).count(),
                    step = step,
                    steps = steps
                )
            }
            _ if step == 0 => say!("exercise.example"),
            topic => say!("exercise.step", title = topic.title(), step = step, steps = steps),
        }
    }

    fn status(&self, attempt: &Attempt, board: &Board, _: &Context) -> Status {
        match self.topic {
            Topic::Rule(..) => rules::status(self.topic, self.step, attempt, board, self.outlook()),
            _ => puzzle_status(attempt, board, sentences::task(attempt), &|| self.outlook()),
        }
    }
}
