//! The course: for each topic, an example and then exercises that grow harder.

use oware_engine::{
    coach::Idea,
    puzzle::{Goal, Puzzle},
};
use oware_rules::House;

use super::{Choice, Deal, Example, Sitting, Source, Standing};
use crate::{
    App, Destination, Route, activities::Context, lessons::Lesson, progress::Passed, say, words,
};

/// `oware drills course` writes it: each topic's example with its two lines, then its exercises.
const COURSE: &str = include_str!("../../../../assets/course.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// The last of the rules: repetition, and the drawn game.
    Draws,
    Opening,
    Idea(Idea),
}

impl Topic {
    pub const EXERCISES: usize = 5;

    /// In the order that they are taught.
    pub fn all() -> impl Iterator<Item = Topic> {
        let (first, rest) = Idea::ALL.split_at(3);
        let ideas = |ideas: &[Idea]| Vec::from_iter(ideas.iter().copied().map(Topic::Idea));
        [vec![Topic::Draws], ideas(first), vec![Topic::Opening], ideas(rest)].into_iter().flatten()
    }

    /// The same in every language.
    pub fn id(self) -> &'static str {
        match self {
            Topic::Draws => "draws",
            Topic::Opening => "opening",
            Topic::Idea(idea) => idea.id(),
        }
    }

    pub fn title(self) -> String {
        self.words("")
    }

    /// One line for the list of lessons.
    pub fn teaches(self) -> String {
        self.words("-teaches")
    }

    pub(crate) fn words(self, part: &str) -> String {
        say!(&format!("course.{}{part}", self.id()))
    }

    /// The coach's tips are about defending, so an attack gets the lesson's own words.
    pub(crate) fn tip(self, goal: Goal) -> String {
        match self {
            Topic::Idea(_) if matches!(goal, Goal::Capture(_)) => self.words("-idea"),
            Topic::Idea(idea) => words::coach::tip(idea),
            _ => self.words("-tip"),
        }
    }

    pub fn hash(self) -> String {
        Destination::Course(self, 0).hash()
    }

    /// The example, and then the exercises.
    pub fn drills(self) -> Vec<Puzzle> {
        self.rows().filter_map(|row| row.first()?.parse().ok()).collect()
    }

    /// The example's wrong line, which may be empty, and its right one.
    pub fn lines(self) -> [Vec<House>; 2] {
        let row = self.rows().next().unwrap_or_default();
        [1, 2].map(|at| row.get(at).unwrap_or(&"").chars().filter_map(House::from_letter).collect())
    }

    fn rows(self) -> impl Iterator<Item = Vec<&'static str>> {
        let rows = COURSE.lines().filter_map(|line| line.split_once('\t'));
        rows.filter(move |row| row.0 == self.id()).map(|row| row.1.split('\t').collect())
    }
}

pub(crate) struct Course {
    topic: Topic,
    /// The example is step 0.
    step: usize,
    has_begun: bool,
    unpassed: Vec<usize>,
    /// The player has come to the end, and gone back for what they skipped.
    is_second_round: bool,
}

impl Course {
    pub fn new(topic: Topic, step: usize) -> Course {
        Course { topic, step, has_begun: false, unpassed: Vec::new(), is_second_round: false }
    }

    /// `None` leads out of the lesson, which skipping its last exercise always does.
    fn next_step(&self) -> Option<usize> {
        let is_skipping = self.unpassed.contains(&self.step);
        match self.step {
            0 => self.unpassed.first().copied().or(Some(1)),
            step if step < Topic::EXERCISES && !self.is_second_round => Some(step + 1),
            step => self.unpassed.iter().copied().find(|&it| it > step || !is_skipping),
        }
    }

    fn recall(&mut self, cx: &Context) {
        let passed = cx.saves.shelved::<Passed>();
        self.unpassed =
            (1..=Topic::EXERCISES).filter(|&it| !passed.has(self.topic.id(), it)).collect();
    }
}

impl Source for Course {
    fn deal(&mut self, cx: &mut Context) -> Deal {
        self.recall(cx);
        if std::mem::replace(&mut self.has_begun, true) {
            self.is_second_round |= self.step == Topic::EXERCISES;
            self.step = self.next_step().unwrap_or(self.step);
        }
        match self.topic.drills().into_iter().nth(self.step) {
            Some(drill) if self.step == 0 => Deal::Example(Example::new(self.topic, &drill)),
            drill => drill.map(Sitting::new).map_or(Deal::Nothing, Deal::Exercise),
        }
    }

    fn note(&mut self, sitting: &Sitting, cx: &mut Context) {
        if sitting.standing() == Standing::Solved {
            cx.change(|passed: &mut Passed| passed.add(self.topic.id(), self.step));
            self.recall(cx);
        }
    }

    fn outlook(&self, _: &App) -> String {
        let goes_back = self.step == Topic::EXERCISES && self.next_step().is_some();
        if goes_back { say!("drill.left", n = self.unpassed.len()) } else { String::new() }
    }

    fn topic(&self) -> Option<Topic> {
        Some(self.topic)
    }

    fn subtitle(&self, _: Option<&Sitting>) -> String {
        let key = if self.step == 0 { "drill.example" } else { "drill.exercise" };
        say!(key, title = self.topic.title(), step = self.step, steps = Topic::EXERCISES)
    }

    fn address(&self) -> Option<String> {
        Some(Destination::Course(self.topic, self.step).hash())
    }

    /// The rules lead on to the first tactics, and the last lesson to the trainer.
    fn exit(&self) -> Option<String> {
        let next = Topic::all().skip_while(|&it| it != self.topic).nth(1);
        self.next_step().is_none().then(|| match next {
            _ if self.topic == Topic::Draws => Route::Lesson(Lesson::Defend).hash(),
            Some(next) => next.hash(),
            None => Destination::Trainer(Choice::Any).hash(),
        })
    }
}
