mod common;

use common::{FakeHost, Tab};
use oware_engine::puzzle::PuzzleId;
use oware_play::{
    Activity, Day, Event, Moment, Route,
    activities::Solving,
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

impl Tab {
    fn on_the_board(&self) -> PuzzleId {
        self.activity::<Solving>().attempt().expect("a puzzle on the board").id()
    }

    fn come_back(&mut self, now: Moment) {
        self.host.now = now;
        self.send(Event::Refresh);
        self.wait();
    }
}

#[test]
fn an_unplayed_puzzle_gives_way_to_the_new_day() {
    let mut tab = Tab::fresh();
    tab.visit(Desk::Daily, at("2026-12-25", 23.7, 0));
    tab.host.now = at("2026-12-26", 0.3, 0);
    tab.app.apply(&mut tab.host, |_| {});
    assert_eq!(tab.on_the_board(), id("2026-12-25"), "it is not swapped in plain view");
    assert!(tab.activity::<Solving>().is_superseded());
    tab.come_back(tab.host.now);
    assert_eq!(tab.on_the_board(), id("2026-12-26"));
    assert!(!tab.activity::<Solving>().is_superseded());
}

#[test]
fn a_dated_link_opens_its_own_date_while_yesterdays_is_in_hand() {
    let mut tab = Tab::fresh();
    tab.visit(Desk::Daily, at("2026-12-25", 23.7, 0));
    tab.play(tab.answer(Desk::Daily));
    let Some(Route::Puzzle(dated)) = Route::read("#/puzzle/2026-12-26") else { panic!() };
    tab.visit(dated, at("2026-12-26", 0.3, 0));
    assert_eq!(tab.on_the_board(), id("2026-12-26"));
    tab.solve(dated);
    tab.visit(Desk::Other(id("2026-12-25")), at("2026-12-26", 0.5, 0));
    assert_eq!(tab.attempt(Desk::Other(id("2026-12-25"))).game().plies(), 2);
    tab.solve(Desk::Other(id("2026-12-25")));
    assert_eq!(tab.streak(), (2, 2));
}

#[test]
fn tomorrows_link_counts_once_its_day_has_come() {
    let (mut tab, tomorrow) = (solved_on(&[at("2026-12-25", 9.0, 0)]), id("2026-12-26"));
    tab.visit(Desk::Other(tomorrow), at("2026-12-25", 20.0, 0));
    assert!(tab.activity::<Solving>().is_unavailable());
    tab.come_back(at("2026-12-26", 8.0, 0));
    tab.solve(Desk::Other(tomorrow));
    assert_eq!((tab.app.puzzles().mark(tomorrow), tab.streak()), (Some(Mark::OnTheDay), (2, 2)));
}

#[test]
fn flying_west_over_midnight_brings_back_the_day_that_was_missed() {
    for moves in [0, 1] {
        let mut tab = solved_on(&[at("2027-01-04", 12.0, -5)]);
        tab.visit(Desk::Daily, at("2027-01-06", 1.5, -5));
        (0..moves).for_each(|_| tab.play(tab.answer(Desk::Daily)));
        tab.come_back(at("2027-01-05", 22.6, -8));
        assert_eq!((tab.on_the_board(), tab.streak()), (id("2027-01-05"), (1, 1)));
        tab.solve(Desk::Daily);
        tab.solve_daily(at("2027-01-06", 9.0, -8));
        assert_eq!(tab.streak(), (3, 3));
    }
}

#[test]
fn a_puzzle_begun_in_the_evening_counts_for_24_hours() {
    for (hour, mark) in [(7.0, Mark::OnTheDay), (21.0, Mark::OnTheDay), (21.1, Mark::Solved)] {
        let (mut tab, begun) = (Tab::fresh(), id("2026-12-25"));
        tab.visit(Desk::Daily, at("2026-12-25", 21.0, 0));
        tab.play(tab.answer(Desk::Daily));
        tab.visit(Desk::Daily, at("2026-12-26", hour, 0));
        assert_eq!(tab.on_the_board() == begun, mark == Mark::OnTheDay);
        tab.visit(Desk::Other(begun), tab.host.now);
        tab.solve(Desk::Other(begun));
        assert_eq!(tab.app.puzzles().mark(begun), Some(mark));
    }
}

#[test]
fn tabs_on_different_puzzles_leave_each_other_alone() {
    let [one, two] = [1, 3].map(|number| Desk::Other(PuzzleId::Extra(number)));
    let mut first = Tab::fresh();
    first.enter(Solving::new(two));
    let mut second = first.reopened();
    second.enter(Solving::new(one));
    let settled = first.stored("oware.puzzles");
    first.come_back(first.host.now);
    second.come_back(first.host.now);
    assert_eq!(first.stored("oware.puzzles"), settled);
    first.solve(two);
    second.solve(one);
}

#[test]
fn moves_in_a_puzzle_outlast_any_number_of_others() {
    let (mut tab, begun) = (Tab::fresh(), Desk::Other(PuzzleId::Extra(7)));
    tab.enter(Solving::new(begun));
    tab.play(tab.answer(begun));
    (8..60).for_each(|number| tab.enter(Solving::new(Desk::Other(PuzzleId::Extra(number)))));
    assert_eq!(tab.reopened().attempt(begun).game().plies(), 2);
    assert!(tab.stored("oware.puzzles").unwrap().len() < 8_000, "untouched ones are not hoarded");
}

#[test]
fn the_last_extra_leads_to_the_first_that_is_unsolved() {
    let (mut tab, first) = (Tab::fresh(), Desk::Other(PuzzleId::Extra(1)));
    tab.enter(Solving::new(first));
    tab.solve(first);
    assert_eq!(tab.app.puzzles().next_extra(PuzzleId::Extra(349)), PuzzleId::Extra(350));
    assert_eq!(tab.app.puzzles().next_extra(PuzzleId::Extra(350)), PuzzleId::Extra(2));
}

#[test]
fn clocks_going_forward_excuse_no_missed_day() {
    let mut tab = solved_on(&[at("2027-03-27", 12.0, 0)]);
    tab.visit(Desk::Daily, at("2027-03-29", 0.5, 1));
    assert_eq!(tab.streak(), (0, 1));
    tab.solve(Desk::Daily);
    assert_eq!(tab.streak(), (1, 1));
}
