//! The player's own mistakes, as they fall due.

use super::{Attempt, Deal, Mistakes, Source, mistakes::Mistake, source::puzzle_status};
use crate::{
    Context, Day,
    board::{Board, Status, Verdict},
    route::Topic,
    say,
    words::{DateStyle, date},
};

/// The mistake on the board, and the day of its game.
#[derive(Default)]
pub(super) struct Revision(Option<(Day, Mistake)>);

impl Source for Revision {
    fn deal(&mut self, cx: &mut Context) -> Deal {
        self.0 =
            cx.store.get::<Mistakes>().due(cx.now.day()).next().map(|(day, it)| (day, it.clone()));
        self.0.as_ref().map_or(Deal::Nothing, |(_, it)| Attempt::at(it.puzzle.clone()).into())
    }

    /// A hint counts against it at once, or a reload would wipe the hint away.
    fn note(&mut self, attempt: &Attempt, cx: &mut Context) {
        let (today, is_right) = (cx.now.day(), attempt.result() == Some(Verdict::Win));
        if let Some(puzzle) =
            attempt.puzzle().filter(|_| attempt.result().is_some() || attempt.clue.is_some())
        {
            cx.store.change(|mistakes: &mut Mistakes| mistakes.note(puzzle, today, is_right));
        }
    }

    fn may_skip(&self, attempt: &Attempt) -> bool {
        attempt.result().is_some()
    }

    fn topic(&self) -> Option<Topic> {
        self.0.as_ref()?.1.idea.map(Topic::Idea)
    }

    fn subtitle(&self, _: Option<&Attempt>) -> String {
        let Some((day, mistake)) = &self.0 else { return String::new() };
        say!(
            "exercise.from-game",
            date = date(*day, DateStyle::WithYear),
            n = mistake.ply.div_ceil(2)
        )
    }

    fn status(&self, attempt: &Attempt, board: &Board, cx: &Context) -> Status {
        let Some((_, mistake)) = &self.0 else { return Status::default() };
        let outlook = || match cx.store.get::<Mistakes>().returns(&mistake.puzzle) {
            Some(day) => {
                say!("exercise.returns", n = day.0.saturating_sub(cx.now.day().0).max(1) as usize)
            }
            None => say!("exercise.learned"),
        };
        puzzle_status(attempt, board, say!("exercise.you-played", house = mistake.played), &outlook)
    }
}
