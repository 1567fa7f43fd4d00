//! Anything that is tried until it is got right: one [`Attempt`] on the board, and the sources that
//! deal them.

mod advice;
mod attempt;
mod daily;
mod ending;
mod example;
pub mod help;
mod lesson;
mod mistakes;
mod narration;
mod preview;
mod revision;
mod rules;
mod sentences;
mod source;
mod streak;
mod task;
mod trainer;
pub mod welcome;

use std::any::Any;

pub use advice::{Advice, Remedy};
pub use attempt::{Attempt, Standing};
pub(crate) use attempt::{Challenge, Clue};
pub use daily::{Badge, Dailies, Daily};
pub use ending::{Ending, Family};
use example::Example;
pub use lesson::{Lessons, idea_name, idea_tip};
pub use mistakes::{Cost, Mistakes};
use oware_engine::{Answer, Question};
use oware_rules::House;
pub use preview::Preview;
use source::Deal;
pub use source::Source;
pub use streak::Streak;
pub use task::Homework;
pub use trainer::Training;

use crate::{
    Activity, Context, Day,
    analysis::Task,
    board::{Board, Ring, Seated, Showing, Status, Tone},
    route::{Choice, Query, Topic},
    say,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Waiting,
    Example,
    Attempt,
    /// There is no such exercise, or there are no more.
    Empty,
}

pub struct Exercise {
    pub source: Box<dyn Source>,
    shown: Deal,
    /// It fetches the next. The last stays on the board until then.
    fetching: Option<Question>,
    is_flipped: bool,
}

impl Exercise {
    /// `None` is whichever the day calls for.
    pub fn daily(day: Option<Day>) -> Exercise {
        Exercise::of(Daily::new(day))
    }

    pub fn trainer(choice: Choice) -> Exercise {
        Exercise::of(trainer::Trainer::new(choice))
    }

    pub fn mistakes() -> Exercise {
        Exercise::of(revision::Revision::default())
    }

    pub fn lesson(topic: Topic, step: Option<usize>) -> Exercise {
        Exercise::of(lesson::Lesson::new(topic, step))
    }

    pub fn ending(ending: Ending) -> Exercise {
        Exercise::of(ending)
    }

    /// `None` if the address holds no whole task.
    pub fn task(query: &Query) -> Option<Exercise> {
        Some(Exercise::of(Homework::new(
            Task::read(query)?,
            query.moves.clone().unwrap_or_default(),
        )))
    }

    fn of(source: impl Source) -> Exercise {
        Exercise {
            source: Box::new(source),
            shown: Deal::Nothing,
            fetching: None,
            is_flipped: false,
        }
    }

    pub fn dealer<S: Source>(&self) -> Option<&S> {
        (&*self.source as &dyn Any).downcast_ref()
    }

    pub fn stage(&self) -> Stage {
        match self.shown {
            Deal::Example(_) => Stage::Example,
            Deal::Attempt(_) => Stage::Attempt,
            _ if self.fetching.is_some() => Stage::Waiting,
            _ => Stage::Empty,
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Deal::Attempt(attempt) = &self.shown { Some(attempt) } else { None }
    }

    pub fn standing(&self) -> Option<Standing> {
        self.attempt().map(Attempt::standing)
    }

    /// How many moves of the try are on the board.
    pub fn plies(&self) -> usize {
        self.attempt().map_or(0, |it| it.tried().len())
    }

    /// The key of the words for the next hint, if there is one to give.
    pub fn next_hint(&self) -> Option<&'static str> {
        Some(
            ["action.hint", "action.where", "action.the-move"]
                [self.attempt()?.next_clue()? as usize],
        )
    }

    pub fn may_go_on(&self) -> bool {
        self.fetching.is_none() && self.attempt().is_none_or(|it| self.source.may_skip(it))
    }

    /// The example's frame on show, and its last.
    pub fn frame(&self) -> (usize, usize) {
        if let Deal::Example(example) = &self.shown { example.place() } else { (0, 0) }
    }

    pub fn step(&mut self, by: isize) {
        if let Deal::Example(example) = &mut self.shown {
            example.step(by);
        }
    }

    pub fn undo(&mut self, cx: &mut Context) {
        self.change(cx, &Attempt::undo);
    }

    pub fn retry(&mut self, cx: &mut Context) {
        self.change(cx, &Attempt::retry);
    }

    pub fn hint(&mut self, cx: &mut Context) {
        self.change(cx, &Attempt::hint);
    }

    pub fn reveal(&mut self, cx: &mut Context) {
        self.change(cx, &Attempt::reveal);
    }

    pub fn go_on(&mut self, cx: &mut Context) {
        if self.may_go_on() {
            let deal = self.source.deal(cx);
            self.show(deal, cx);
        }
    }

    fn show(&mut self, deal: Deal, cx: &mut Context) {
        match deal {
            Deal::Ask(question) => self.fetching = Some(question),
            deal => {
                (self.shown, self.fetching) = (deal, None);
                self.change(cx, &|_| {});
            }
        }
    }

    fn change(&mut self, cx: &mut Context, change: &dyn Fn(&mut Attempt)) {
        if let (Deal::Attempt(attempt), None) = (&mut self.shown, &self.fetching) {
            change(attempt);
            self.source.note(attempt, cx);
            if attempt.standing() == Standing::Solved {
                cx.host.safeguard();
            }
        }
    }

    fn hint_given(&self, attempt: &Attempt) -> Option<Status> {
        let hint = match attempt.clue? {
            Clue::Idea => self
                .source
                .topic()
                .and_then(|it| it.tip(attempt.puzzle()?.goal))
                .or_else(|| Some(say!("exercise.no-idea"))),
            Clue::Houses => attempt.pointers().map(sentences::pointers),
            Clue::Move => attempt.answer().map(|it| say!("status.hint", house = it)),
        };
        Some(Status::new(hint.unwrap_or_else(|| say!("status.searching")), Tone::Hint))
    }
}

impl Seated for Exercise {
    fn showing(&self, _: &Context) -> Option<Showing> {
        if let Deal::Example(example) = &self.shown {
            return Some(example.showing());
        }
        let (attempt, players) = self.attempt().map(|it| (it, it.players()))?;
        let pointers = attempt.pointers().filter(|_| attempt.clue == Some(Clue::Houses));
        let (houses, ring) = pointers.unwrap_or((Vec::new(), Ring::Watched));
        let repeats = attempt
            .game
            .legal_moves()
            .filter(|&it| attempt.game.followed_by(&[it]).occurrences() > 2);
        let mut showing = Showing {
            facing: players.facing(self.is_flipped),
            notes: repeats
                .filter(|_| attempt.puzzle().is_some())
                .map(|it| (it, say!("exercise.third-time")))
                .collect(),
            closed: !attempt.is_open(),
            // In a puzzle, a preview would do the counting.
            previews: players.opponent().is_some()
                || matches!(self.source.topic(), Some(Topic::Rule(..))),
            hint: attempt.answer().filter(|_| attempt.clue == Some(Clue::Move)),
            rings: houses.into_iter().map(|house| (house, ring)).collect(),
            ..Showing::new(attempt.game.clone(), players)
        };
        showing.draw(attempt.shapes());
        Some(showing)
    }

    fn status(&self, cx: &Context, board: &Board) -> Status {
        match &self.shown {
            Deal::Example(example) => example.status(),
            Deal::Attempt(attempt) => match self.hint_given(attempt) {
                Some(hint) => board.status(Some(hint)),
                None => self.source.status(attempt, board, cx),
            },
            _ => Status::default(),
        }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        self.change(cx, &|attempt| attempt.sow(house));
    }

    fn flip(&mut self, _: &mut Context) {
        self.is_flipped = !self.is_flipped;
    }
}

impl Activity for Exercise {
    fn enter(&mut self, cx: &mut Context) {
        self.go_on(cx);
    }

    /// The day turns here, and not on the stroke of midnight, which would swap the board under a
    /// player who is counting.
    fn catch_up(&mut self, cx: &mut Context) {
        if self.source.has_lapsed(cx) {
            self.shown = Deal::Nothing;
            self.go_on(cx);
        }
    }

    fn is_overtaken(&self, cx: &Context) -> bool {
        self.source.stored(cx).zip(self.attempt()).is_some_and(|(stored, ours)| stored != *ours)
    }

    fn settle(&mut self, cx: &mut Context) {
        if let Some(stored) = self.source.stored(cx).filter(|_| self.is_overtaken(cx)) {
            self.shown = Deal::Attempt(Box::new(stored));
        }
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.fetching.clone().or_else(|| self.attempt()?.question())
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        if self.fetching.is_some() {
            let deal = self.source.hear(answer, cx);
            self.show(deal, cx);
        } else {
            self.change(cx, &|attempt| attempt.hear(&answer));
        }
    }
}
