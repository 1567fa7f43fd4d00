//! Training: a try at one drill, the three sources that deal them, and endings to play out.

mod advice;
mod course;
mod endings;
mod example;
mod revision;
mod sitting;
mod trainer;

pub use advice::Advice;
pub(crate) use course::Course;
pub use course::Topic;
pub use endings::{Ending, Family};
pub(crate) use example::Example;
use oware_engine::{Answer, Question};
pub(crate) use revision::Revision;
pub use sitting::Standing;
pub(crate) use sitting::{Clue, Sitting};
pub use trainer::Choice;
pub(crate) use trainer::Trainer;

use crate::{App, activities::Context, words::drills as words};

/// What goes on the board next.
pub(crate) enum Deal {
    Example(Example),
    Exercise(Sitting),
    /// The engine has to fetch it.
    Ask(Question),
    Nothing,
}

/// Where drills come from, and where their results go.
pub(crate) trait Source: Send + Sync {
    /// The first drill, and then the next.
    fn deal(&mut self, cx: &mut Context) -> Deal;

    /// The engine has fetched what it asked for.
    fn answer(&mut self, _answer: Answer, _cx: &Context) -> Deal {
        Deal::Nothing
    }

    /// The try on the board has changed.
    fn note(&mut self, sitting: &Sitting, cx: &mut Context);

    /// What the drill is about, which is its first hint.
    fn topic(&self) -> Option<Topic>;

    fn subtitle(&self, sitting: Option<&Sitting>) -> String;

    fn task(&self, sitting: &Sitting) -> String {
        words::task(sitting)
    }

    /// What is at stake, if the player may not know.
    fn terms(&self, _app: &App) -> Option<String> {
        None
    }

    /// What follows "Solved!"
    fn outlook(&self, _app: &App) -> String {
        String::new()
    }

    /// Whether the player may go on without finishing.
    fn may_skip(&self, _sitting: &Sitting) -> bool {
        true
    }

    /// An address that opens this very drill.
    fn address(&self) -> Option<String> {
        None
    }

    /// Where going on leads, if that is away from here.
    fn exit(&self) -> Option<String> {
        None
    }
}
