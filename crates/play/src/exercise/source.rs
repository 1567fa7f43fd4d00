//! Where exercises come from, where their results go, and what is said of them.

use std::any::Any;

use oware_engine::{Answer, Question};

use super::{Attempt, Example, Standing, sentences};
use crate::{
    Context, Route,
    board::{Board, Status, Tone, playback::Phase},
    route::Topic,
    say,
    words::join,
};

/// What goes on the board next.
pub enum Deal {
    Example(Example),
    Attempt(Box<Attempt>),
    /// The engine has to fetch it.
    Ask(Question),
    Nothing,
}

impl From<Attempt> for Deal {
    fn from(attempt: Attempt) -> Deal {
        Deal::Attempt(Box::new(attempt))
    }
}

pub trait Source: Any {
    /// The first exercise, and then the next.
    fn deal(&mut self, cx: &mut Context) -> Deal;

    /// The engine has fetched what it was asked for.
    fn hear(&mut self, _answer: Answer, _cx: &mut Context) -> Deal {
        Deal::Nothing
    }

    /// The try on the board has changed.
    fn note(&mut self, attempt: &Attempt, cx: &mut Context);

    /// The try as it is stored, if every tab shares it.
    fn stored(&self, _cx: &Context) -> Option<Attempt> {
        None
    }

    /// Whether it would now deal something else.
    fn has_lapsed(&self, _cx: &Context) -> bool {
        false
    }

    /// Whether the player may go on without finishing.
    fn may_skip(&self, _attempt: &Attempt) -> bool {
        true
    }

    /// What the exercise is about, which is its first hint.
    fn topic(&self) -> Option<Topic> {
        None
    }

    /// An address that opens this very exercise.
    fn route(&self) -> Option<Route> {
        None
    }

    /// Where going on leads, if that is away from here.
    fn exit(&self) -> Option<Route> {
        None
    }

    fn title(&self, attempt: Option<&Attempt>) -> String {
        attempt.and_then(Attempt::puzzle).map(sentences::heading).unwrap_or_default()
    }

    fn subtitle(&self, attempt: Option<&Attempt>) -> String;

    fn status(&self, attempt: &Attempt, board: &Board, cx: &Context) -> Status;
}

/// What any puzzle says. `task` asks for a move, and `outlook` follows "Solved!".
pub fn puzzle_status(
    attempt: &Attempt,
    board: &Board,
    task: String,
    outlook: &dyn Fn() -> String,
) -> Status {
    let Some(puzzle) = attempt.puzzle() else { return board.status(None) };
    match (attempt.standing(), board.phase()) {
        (Standing::Refuted, Phase::Over) => refuted(sentences::refutation(attempt)),
        (Standing::Solved, Phase::Over) => {
            let prompt = join(&[say!("solve.solved"), outlook()]);
            Status {
                news: sentences::success(puzzle, &attempt.game),
                ..Status::new(prompt, Tone::Good)
            }
        }
        (Standing::Revealed, Phase::Over) => {
            let solution =
                attempt.tried().first().map(|it| say!("solve.solution", house = it.origin()));
            Status::new(join(&[solution.unwrap_or_default(), sentences::why(attempt)]), Tone::Plain)
        }
        (Standing::Revealing, _) => Status::new(say!("solve.revealing"), Tone::Plain),
        _ => board.status(Some(Status::new(task, Tone::Plain))),
    }
}

pub fn refuted(why: Option<String>) -> Status {
    Status::new(say!("miss.retry", why = why.unwrap_or_default()), Tone::Warning)
}
