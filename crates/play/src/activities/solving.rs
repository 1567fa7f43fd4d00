//! A puzzle: the daily one, a past day's, or an extra.

use oware_engine::{Answer, Question, puzzle::PuzzleId};
use oware_rules::House;

use super::{Context, Controller, Seated};
use crate::{
    App, Seats,
    playback::Phase,
    puzzles::{Attempt, Desk, Standing, is_to_come},
    say,
    table::{Showing, Status, Table, Tone},
    words::{join, puzzles as words},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solving {
    desk: Desk,
    id: PuzzleId,
    /// The saved attempt, as the player last saw it.
    attempt: Option<Attempt>,
    missing: bool,
    to_come: bool,
    superseded: bool,
}

impl Solving {
    pub fn new(desk: Desk) -> Solving {
        let id = if let Desk::Other(id) = desk { id } else { PuzzleId::Extra(0) };
        Solving { desk, id, attempt: None, missing: false, to_come: false, superseded: false }
    }

    pub fn desk(&self) -> Desk {
        self.desk
    }

    /// `None` while the puzzle is being fetched, or if it is unavailable.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// Whether the puzzle is still to come, or does not exist.
    pub fn is_unavailable(&self) -> bool {
        self.missing || self.to_come
    }

    /// Whether this was the daily puzzle, and a newer one is now waiting.
    pub fn is_superseded(&self) -> bool {
        self.superseded
    }

    /// Whether showing the solution would cost a day of the streak.
    pub fn is_at_stake(&self, app: &App) -> bool {
        self.attempt().is_some_and(|attempt| attempt.is_in_time(app.now()))
            && app.puzzles().mark(self.id).is_none()
    }

    pub fn retry(&mut self, cx: &mut Context) {
        self.change(cx, &Attempt::retry);
    }

    pub fn reveal(&mut self, cx: &mut Context) {
        self.change(cx, &Attempt::reveal);
    }

    fn saved<'a>(&self, cx: &'a Context) -> Option<&'a Attempt> {
        let attempt = cx.saves.puzzles.get().attempt(Desk::Other(self.id));
        attempt.filter(|_| !is_to_come(self.id, cx.now))
    }

    fn change(&self, cx: &mut Context, change: &dyn Fn(&mut Attempt)) {
        let Some(mut attempt) = self.saved(cx).cloned() else { return };
        change(&mut attempt);
        if attempt.standing() == Standing::Solved {
            cx.host.safeguard();
        }
        cx.saves.puzzles.update(|puzzles| puzzles.keep(attempt, cx.now));
    }
}

impl Seated for Solving {
    fn showing(&self, _: &App) -> Option<Showing> {
        let attempt = self.attempt()?;
        let closed = !matches!(attempt.standing(), Standing::YourMove | Standing::Defending);
        // A preview would do the counting.
        Some(Showing {
            closed,
            previews: false,
            ..Showing::new(attempt.game().clone(), Seats::EXERCISE)
        })
    }

    fn status(&self, _: &App, table: &Table) -> Status {
        let Some(attempt) = self.attempt() else { return Status::default() };
        let after = |news, key, tone| Status { news, ..Status::new(say!(key), tone) };
        match (attempt.standing(), table.phase()) {
            (Standing::Refuted { most }, Phase::Over) => {
                let why = words::refutation(attempt, most).unwrap_or_default();
                after(why, "solve.retry", Tone::Warning)
            }
            (Standing::Solved, Phase::Over) => after(
                join(&[words::success(attempt), words::why(attempt)]),
                "solve.solved",
                Tone::Good,
            ),
            (Standing::Revealed, Phase::Over) => {
                let first = attempt.game().moves().next();
                let solution = first.map(|first| say!("solve.solution", house = first));
                Status::new(join(&[solution.unwrap_or_default(), words::why(attempt)]), Tone::Plain)
            }
            (Standing::Revealing, _) => Status::new(say!("solve.revealing"), Tone::Plain),
            _ => table.status(Some(Status::new(words::task(attempt), Tone::Plain))),
        }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        self.change(cx, &|attempt| attempt.sow(house));
    }
}

impl Controller for Solving {
    fn enter(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        self.change(cx, &|_| {});
    }

    /// The day turns here, and not on the stroke of midnight, which would swap the board under a
    /// player who is counting.
    fn catch_up(&mut self, cx: &mut Context) {
        let daily = cx.saves.puzzles.get().daily_id(cx.now);
        if self.desk == Desk::Daily && self.id != daily {
            self.id = daily;
            self.change(cx, &|_| {});
        }
    }

    fn is_overtaken(&self, cx: &Context) -> bool {
        self.saved(cx).map(Attempt::game) != self.attempt().map(Attempt::game)
    }

    fn settle(&mut self, cx: &mut Context) {
        let (puzzles, today) = (cx.saves.puzzles.get(), PuzzleId::Day(cx.now.day().0));
        self.attempt = self.saved(cx).cloned();
        self.to_come = is_to_come(self.id, cx.now);
        let was_daily = puzzles.attempt(Desk::Daily).is_some_and(|daily| daily.id() == self.id);
        self.superseded = was_daily && self.id != today && puzzles.mark(today).is_none();
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let Some(attempt) = self.saved(cx) else {
            return (!self.is_unavailable()).then_some(match self.id {
                PuzzleId::Day(day) => Question::Daily(day),
                PuzzleId::Extra(number) => Question::Extra(number),
            });
        };
        matches!(attempt.standing(), Standing::Defending | Standing::Revealing)
            .then(|| Question::Solve(attempt.puzzle().clone(), attempt.game().clone()))
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::Puzzle(puzzle) => {
                let attempt = Attempt::new(self.id, puzzle, cx.now);
                cx.saves.puzzles.update(|puzzles| puzzles.keep(attempt, cx.now));
            }
            Answer::Line(line) => self.change(cx, &|attempt| attempt.follow(&line)),
            _ => self.missing = true,
        }
    }
}
