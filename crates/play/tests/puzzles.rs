mod common;

use common::{FakeHost, Tab};
use oware_engine::puzzle::PuzzleId;
use oware_play::{
    Activity, Day, Event, Moment,
    puzzles::{Attempt, Desk, Mark, Standing},
};

/// A reading of the clock: the local date and hour, in a zone this many hours ahead of UTC.
fn at(date: &str, hour: f32, zone: i16) -> Moment {
    let day: Day = date.parse().expect("a date");
    let offset = zone * 60;
    Moment { minute: day.0 * 1440 + (hour * 60.0) as i32 - i32::from(offset), offset }
}

fn id(date: &str) -> PuzzleId {
    PuzzleId::Day(date.parse::<Day>().expect("a date").0)
}

impl Tab {
    fn visit(&mut self, desk: Desk, now: Moment) {
        self.host.now = now;
        *self = self.reopened();
        self.send(Event::Open(Some(Activity::Puzzle(desk))));
        self.wait();
    }

    fn attempt(&self, desk: Desk) -> &Attempt {
        self.app.puzzles().attempt(desk).expect("a puzzle on the board")
    }

    fn answer(&self, desk: Desk) -> char {
        let attempt = self.attempt(desk);
        attempt.puzzle().best_line(attempt.game()).moves[0].letter()
    }

    fn solve(&mut self, desk: Desk) {
        while self.attempt(desk).standing() == Standing::YourMove {
            self.play(self.answer(desk));
        }
        assert_eq!(self.attempt(desk).standing(), Standing::Solved);
    }

    fn solve_daily(&mut self, now: Moment) {
        self.visit(Desk::Daily, now);
        self.solve(Desk::Daily);
    }

    /// The current streak and the best.
    fn streak(&self) -> (usize, usize) {
        let streak = self.app.puzzles().streak(self.host.now);
        (streak.current, streak.best)
    }
}

fn solved_on(moments: &[Moment]) -> Tab {
    let mut tab = Tab::on(FakeHost::default());
    moments.iter().for_each(|&now| tab.solve_daily(now));
    tab
}

#[test]
fn a_streak_grows_daily_and_a_missed_day_leaves_the_best() {
    let mut tab =
        solved_on(&["2026-12-30", "2026-12-31", "2027-01-01"].map(|day| at(day, 12.0, 0)));
    tab.visit(Desk::Daily, at("2027-01-02", 23.9, 0));
    assert_eq!(tab.streak(), (3, 3));
    tab.visit(Desk::Daily, at("2027-01-03", 9.0, 0));
    assert_eq!(tab.streak(), (0, 3));
    tab.solve(Desk::Daily);
    assert_eq!(tab.streak(), (1, 3));
}

#[test]
fn midnight_in_mid_puzzle_keeps_the_puzzle_and_the_streak() {
    let mut tab = solved_on(&[at("2026-12-24", 12.0, 0)]);
    tab.visit(Desk::Daily, at("2026-12-25", 23.9, 0));
    tab.play(tab.answer(Desk::Daily));
    tab.visit(Desk::Daily, at("2026-12-26", 0.1, 0));
    assert_eq!(tab.attempt(Desk::Daily).id(), id("2026-12-25"));
    assert_eq!(tab.streak().0, 1, "the streak is not over while yesterday's is in hand");
    tab.solve(Desk::Daily);
    tab.solve_daily(at("2026-12-26", 0.2, 0));
    assert_eq!(tab.streak(), (3, 3));
}

#[test]
fn daylight_saving_breaks_nothing() {
    let spring = [at("2027-03-27", 0.1, 0), at("2027-03-28", 23.9, 1), at("2027-03-29", 0.1, 1)];
    let autumn = [at("2027-10-30", 0.1, 1), at("2027-10-31", 23.9, 0), at("2027-11-01", 0.1, 0)];
    assert_eq!((solved_on(&spring).streak(), solved_on(&autumn).streak()), ((3, 3), (3, 3)));
}

#[test]
fn flying_east_over_a_whole_date_breaks_nothing() {
    let mut tab = solved_on(&[at("2027-01-03", 20.0, -10), at("2027-01-04", 20.0, -10)]);
    tab.visit(Desk::Daily, at("2027-01-06", 8.0, 13));
    assert_eq!(tab.streak(), (2, 2));
    tab.solve(Desk::Daily);
    assert_eq!(tab.streak(), (3, 3));
}

#[test]
fn flying_west_into_yesterday_counts_no_day_twice() {
    let days = [at("2027-01-04", 9.0, 13), at("2027-01-05", 9.0, 13), at("2027-01-04", 20.0, -10)];
    assert_eq!(solved_on(&days).streak(), (2, 2));
}

#[test]
fn a_wrong_clock_wipes_nothing() {
    for wrong in ["2020-01-01", "2026-12-23", "2030-01-01"] {
        let mut tab = solved_on(&["2026-12-23", "2026-12-24", wrong].map(|day| at(day, 12.0, 0)));
        assert!(wrong > "2027" || tab.streak() == (2, 2));
        tab.solve_daily(at("2026-12-25", 12.0, 0));
        assert_eq!(tab.streak(), (3, 3));
    }
}

#[test]
fn a_revealed_solution_never_counts() {
    let mut tab = Tab::fresh();
    tab.visit(Desk::Daily, at("2026-12-25", 12.0, 0));
    tab.send(Event::Reveal);
    tab.visit(Desk::Daily, at("2026-12-25", 12.1, 0));
    assert_eq!(tab.attempt(Desk::Daily).standing(), Standing::Revealed);
    tab.send(Event::Undo);
    tab.solve(Desk::Daily);
    assert_eq!(
        (tab.streak(), tab.app.puzzles().mark(id("2026-12-25"))),
        ((0, 0), Some(Mark::Revealed))
    );
}

#[test]
fn a_wrong_try_is_refuted_and_can_be_retried() {
    let mut tab = Tab::fresh();
    tab.visit(Desk::Daily, at("2026-12-26", 12.0, 0));
    let answer = tab.answer(Desk::Daily);
    for wrong in tab.attempt(Desk::Daily).game().legal_moves().filter(|h| h.letter() != answer) {
        tab.play(wrong.letter());
        let attempt = tab.attempt(Desk::Daily);
        assert!(
            matches!(attempt.standing(), Standing::Refuted { .. }) && attempt.game().plies() == 2
        );
        tab.send(Event::Undo);
    }
    tab.solve(Desk::Daily);
    assert_eq!(tab.streak(), (1, 1));
}

#[test]
fn past_days_and_extras_touch_neither_the_streak_nor_todays_attempt() {
    let (mut tab, now) = (Tab::fresh(), at("2026-12-25", 12.0, 0));
    tab.visit(Desk::Daily, now);
    tab.play(tab.answer(Desk::Daily));
    for other in [id("2026-12-24"), PuzzleId::Extra(1)] {
        tab.visit(Desk::Other(other), now);
        tab.solve(Desk::Other(other));
        assert_eq!(tab.app.puzzles().mark(other), Some(Mark::Solved));
    }
    assert_eq!((tab.streak(), tab.attempt(Desk::Daily).game().plies()), ((0, 0), 2));
    for unavailable in [id("2026-12-26"), PuzzleId::Extra(0), PuzzleId::Extra(60_000)] {
        tab.visit(Desk::Other(unavailable), now);
        assert!(tab.app.is_unavailable(Desk::Other(unavailable)));
    }
}
