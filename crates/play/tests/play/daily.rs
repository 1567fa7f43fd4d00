//! The daily puzzle and its streak, under every kind of clock.

use oware_play::exercise::Daily;

use crate::*;

/// A reading of the clock: the local date and hour, in a zone this many hours ahead of UTC.
fn at(date: &str, hour: f32, zone: i16) -> Time {
    let day: Day = date.parse().expect("a date");
    let offset = zone * 60;
    Time { minute: day.0 * 1440 + (hour * 60.0) as i32 - i32::from(offset), offset }
}

fn day(date: &str) -> Day {
    date.parse().expect("a date")
}

impl Tab {
    /// A visit to a day's puzzle, or to whichever is due.
    fn daily(&mut self, day: Option<Day>, now: Time) {
        self.host.now.set(now);
        *self = self.reopened();
        self.enter(Exercise::daily(day));
    }

    fn begin(&mut self) {
        self.try_move(self.right_move());
    }

    fn solve_daily(&mut self, now: Time) {
        self.daily(None, now);
        self.solve();
    }

    fn dealer(&self) -> &Daily {
        self.activity::<Exercise>().dealer().expect("a daily puzzle")
    }

    fn badge(&self, date: &str) -> Option<Badge> {
        self.app.store.get::<Dailies>().badge(day(date))
    }

    fn come_back(&mut self, now: Time) {
        self.host.now.set(now);
        self.app.catch_up();
        self.wait();
    }

    /// The current streak and the best.
    fn streak(&self) -> (usize, usize) {
        let streak = self.app.store.get::<Dailies>().streak(self.host.now.get());
        (streak.current, streak.best)
    }
}

fn solved_on(moments: &[Time]) -> Tab {
    let mut tab = Tab::fresh();
    moments.iter().for_each(|&now| tab.solve_daily(now));
    tab
}

#[test]
fn a_streak_grows_daily_and_a_missed_day_leaves_the_best() {
    let mut tab =
        solved_on(&["2026-12-30", "2026-12-31", "2027-01-01"].map(|day| at(day, 12.0, 0)));
    tab.daily(None, at("2027-01-02", 23.9, 0));
    assert_eq!(tab.streak(), (3, 3));
    tab.daily(None, at("2027-01-03", 9.0, 0));
    assert_eq!(tab.streak(), (0, 3));
    tab.solve();
    assert_eq!(tab.streak(), (1, 3));
}

#[test]
fn midnight_in_mid_puzzle_keeps_the_puzzle_and_the_streak() {
    let mut tab = solved_on(&[at("2026-12-24", 12.0, 0)]);
    tab.daily(None, at("2026-12-25", 23.9, 0));
    tab.begin();
    tab.daily(None, at("2026-12-26", 0.1, 0));
    assert_eq!(tab.dealer().day(), Some(day("2026-12-25")));
    assert_eq!(tab.streak().0, 1, "the streak is not over while yesterday's is in hand");
    tab.solve();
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
    tab.daily(None, at("2027-01-06", 8.0, 13));
    assert_eq!(tab.streak(), (2, 2));
    tab.solve();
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
    tab.daily(None, at("2026-12-25", 12.0, 0));
    tab.tap(Exercise::reveal);
    tab.daily(None, at("2026-12-25", 12.1, 0));
    assert_eq!(tab.standing(), Some(Standing::Revealed));
    tab.act(Exercise::retry);
    tab.solve();
    assert_eq!((tab.streak(), tab.badge("2026-12-25")), ((0, 0), Some(Badge::Revealed)));
}

#[test]
fn a_wrong_try_is_refuted_and_can_be_retried() {
    let mut tab = Tab::fresh();
    tab.daily(None, at("2026-12-26", 12.0, 0));
    let (answer, start) = (tab.right_move(), tab.shown::<Exercise>());
    for wrong in start.legal_moves().filter(|&it| it != answer) {
        tab.try_move(wrong);
        assert_eq!((tab.standing(), tab.shown::<Exercise>().plies()), (Some(Standing::Refuted), 2));
        tab.act(Exercise::retry);
    }
    tab.solve();
    let boast = tab.app.store.get::<Dailies>().boast(day("2026-12-26"), tab.app.now).unwrap();
    assert!(boast.ends_with(&format!("in {} tries.", start.legal_moves().count())), "{boast}");
    assert_eq!(tab.streak(), (1, 1));
}

#[test]
fn a_past_day_touches_neither_the_streak_nor_todays_attempt() {
    let (mut tab, now) = (Tab::fresh(), at("2026-12-25", 12.0, 0));
    tab.daily(None, now);
    tab.begin();
    tab.daily(Some(day("2026-12-24")), now);
    tab.solve();
    tab.daily(None, now);
    assert_eq!((tab.badge("2026-12-24"), tab.streak()), (Some(Badge::Solved), (0, 0)));
    assert_eq!(tab.shown::<Exercise>().plies(), 2);
}

#[test]
fn an_unplayed_puzzle_gives_way_to_the_new_day() {
    let mut tab = Tab::fresh();
    tab.daily(None, at("2026-12-25", 23.7, 0));
    tab.host.now.set(at("2026-12-26", 0.3, 0));
    tab.app.apply(|_| {});
    assert_eq!(tab.dealer().day(), Some(day("2026-12-25")), "it is not swapped in plain view");
    assert!(tab.dealer().is_superseded(&tab.app));
    tab.come_back(tab.app.now);
    assert_eq!(tab.dealer().day(), Some(day("2026-12-26")));
    assert!(!tab.dealer().is_superseded(&tab.app));
}

#[test]
fn a_dated_link_opens_its_own_date_while_yesterdays_is_in_hand() {
    let mut tab = Tab::fresh();
    tab.daily(None, at("2026-12-25", 23.7, 0));
    tab.begin();
    tab.daily(Some(day("2026-12-26")), at("2026-12-26", 0.3, 0));
    tab.solve();
    tab.daily(Some(day("2026-12-25")), at("2026-12-26", 0.5, 0));
    assert_eq!(tab.shown::<Exercise>().plies(), 2);
    tab.solve();
    assert_eq!(tab.streak(), (2, 2));
}

#[test]
fn tomorrows_link_counts_once_its_day_has_come() {
    let mut tab = solved_on(&[at("2026-12-25", 9.0, 0)]);
    tab.daily(Some(day("2026-12-26")), at("2026-12-25", 20.0, 0));
    assert_eq!(tab.activity::<Exercise>().stage(), Stage::Empty);
    tab.come_back(at("2026-12-26", 8.0, 0));
    tab.solve();
    assert_eq!((tab.badge("2026-12-26"), tab.streak()), (Some(Badge::OnTheDay), (2, 2)));
}

#[test]
fn flying_west_over_midnight_brings_back_the_day_that_was_missed() {
    for moves in [0, 1] {
        let mut tab = solved_on(&[at("2027-01-04", 12.0, -5)]);
        tab.daily(None, at("2027-01-06", 1.5, -5));
        (0..moves).for_each(|_| tab.begin());
        tab.come_back(at("2027-01-05", 22.6, -8));
        assert_eq!((tab.dealer().day(), tab.streak()), (Some(day("2027-01-05")), (1, 1)));
        tab.solve();
        tab.solve_daily(at("2027-01-06", 9.0, -8));
        assert_eq!(tab.streak(), (3, 3));
    }
}

#[test]
fn a_puzzle_begun_in_the_evening_counts_for_24_hours() {
    for (hour, badge) in [(7.0, Badge::OnTheDay), (21.0, Badge::OnTheDay), (21.1, Badge::Solved)] {
        let (mut tab, begun) = (Tab::fresh(), Some(day("2026-12-25")));
        tab.daily(None, at("2026-12-25", 21.0, 0));
        tab.begin();
        tab.daily(None, at("2026-12-26", hour, 0));
        assert_eq!(tab.dealer().day() == begun, badge == Badge::OnTheDay);
        tab.daily(begun, tab.app.now);
        tab.solve();
        assert_eq!(tab.badge("2026-12-25"), Some(badge));
    }
}

#[test]
fn tabs_on_different_days_leave_each_other_alone() {
    let (mut first, now) = (Tab::fresh(), at("2026-12-25", 12.0, 0));
    first.daily(None, now);
    let mut second = first.reopened();
    second.enter(Exercise::daily(Some(day("2026-12-20"))));
    let settled = first.stored("oware.puzzles");
    first.come_back(now);
    second.come_back(now);
    assert_eq!(first.stored("oware.puzzles"), settled);
    first.solve();
    second.solve();
}

#[test]
fn moves_in_a_puzzle_outlast_any_number_of_others() {
    let (mut tab, begun) = (Tab::fresh(), day("2026-12-25"));
    tab.daily(Some(begun), at("2027-06-01", 12.0, 0));
    tab.begin();
    (1..60).for_each(|days| tab.enter(Exercise::daily(Some(begun.plus(days)))));
    tab.daily(Some(begun), tab.app.now);
    assert_eq!(tab.shown::<Exercise>().plies(), 2);
    assert!(tab.stored("oware.puzzles").unwrap().len() < 8_000, "untouched ones are not hoarded");
}

#[test]
fn clocks_going_forward_excuse_no_missed_day() {
    let mut tab = solved_on(&[at("2027-03-27", 12.0, 0)]);
    tab.daily(None, at("2027-03-29", 0.5, 1));
    assert_eq!(tab.streak(), (0, 1));
    tab.solve();
    assert_eq!(tab.streak(), (1, 1));
}

#[test]
fn a_miss_in_another_tab_counts_among_the_tries() {
    let mut first = Tab::fresh();
    first.daily(None, at("2026-12-26", 12.0, 0));
    let mut asleep = first.reopened();
    asleep.enter(Exercise::daily(None));
    let wrong = first.shown::<Exercise>().legal_moves().find(|&it| it != first.right_move());
    first.try_move(wrong.unwrap());
    first.act(Exercise::retry);
    asleep.solve();
    let boast = asleep.app.store.get::<Dailies>().boast(day("2026-12-26"), asleep.app.now);
    assert!(boast.unwrap().ends_with("in 2 tries."));
}
