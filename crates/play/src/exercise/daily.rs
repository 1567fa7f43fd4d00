//! The daily puzzle, and what has become of each day's.

use oware_engine::{Answer, Question};
use serde::{Deserialize, Serialize};

use super::{
    Attempt, Deal, Source, Standing, Streak, sentences, source::puzzle_status, streak::Solve,
};
use crate::{
    Context, Day, Route, Time,
    board::{Board, Status},
    say,
    store::{Save, Wreck},
    words::{DateStyle, date, join},
};

/// A puzzle counts for its own date if it is solved this soon after it was open on that date.
const GRACE_MINUTES: i32 = 24 * 60;
/// Of the tries that are finished or untouched, this many are kept: other tabs may show them.
const SPARE_TRIES: usize = 16;

/// What became of one day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    /// Solved on its day, so it counts towards a streak.
    OnTheDay,
    Solved,
    Revealed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dailies {
    on_the_day: Vec<Solve>,
    solved: Vec<Day>,
    revealed: Vec<Day>,
    /// The latest last.
    tries: Vec<Try>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Try {
    day: Day,
    opened: Time,
    /// When it was last open on its own date.
    touched: Time,
    attempt: Attempt,
}

impl Try {
    /// Whether solving it now would be in time for the streak.
    fn is_in_time(&self, now: Time) -> bool {
        let is_recent = |then: Time| {
            then.day() == self.day && (0..=GRACE_MINUTES).contains(&now.minutes_since(then))
        };
        now.day() == self.day || is_recent(self.opened) || is_recent(self.touched)
    }
}

impl Dailies {
    pub fn streak(&self, now: Time) -> Streak {
        // While yesterday's puzzle can still be finished, no day has been missed.
        let since = self.in_hand(now).map(|it| it.opened).min_by_key(|opened| opened.minute);
        Streak::of(&self.on_the_day, since.unwrap_or(now))
    }

    pub fn badge(&self, day: Day) -> Option<Badge> {
        if self.on_the_day.iter().any(|solve| solve.day == day) {
            Some(Badge::OnTheDay)
        } else if self.solved.contains(&day) {
            Some(Badge::Solved)
        } else {
            self.revealed.contains(&day).then_some(Badge::Revealed)
        }
    }

    /// A day's solved puzzle, to share: it names no move and no goal.
    pub fn boast(&self, day: Day, now: Time) -> Option<String> {
        let badge = self.badge(day).filter(|&it| it != Badge::Revealed)?;
        let streak =
            Some(self.streak(now).current).filter(|&days| days > 1 && badge == Badge::OnTheDay);
        Some(join(&[
            say!(
                "puzzle.boast",
                date = date(day, DateStyle::WithYear),
                n = self.on(day)?.attempt.tries()
            ),
            streak.map(|days| say!("puzzle.boast-streak", n = days)).unwrap_or_default(),
        ]))
    }

    fn on(&self, day: Day) -> Option<&Try> {
        self.tries.iter().find(|it| it.day == day)
    }

    /// Those that the player is in the middle of, and that can still count.
    fn in_hand(&self, now: Time) -> impl Iterator<Item = &Try> {
        let can_count = move |it: &&Try| {
            it.is_in_time(now) && it.day <= now.day() && self.badge(it.day).is_none()
        };
        self.tries.iter().filter(|it| it.attempt.is_under_way()).filter(can_count)
    }

    /// Stores an attempt, and notes what it has come to.
    fn keep(&mut self, day: Day, attempt: Attempt, now: Time) {
        let [opened, touched] = self.on(day).map_or([now; 2], |it| [it.opened, it.touched]);
        let mut kept = Try { day, opened, touched, attempt };
        if now.day() == day {
            (kept.opened, kept.touched) = (if opened.day() == day { opened } else { now }, now);
        }
        match kept.attempt.standing() {
            _ if self.badge(day).is_some() => {}
            Standing::Revealing | Standing::Revealed => self.revealed.push(day),
            Standing::Solved if kept.is_in_time(now) => {
                self.on_the_day.push(Solve { day, opened: kept.opened })
            }
            Standing::Solved => self.solved.push(day),
            _ => {}
        }
        self.tries.retain(|it| it.day != day);
        self.tries.push(kept);
        let old = ..self.tries.len().saturating_sub(SPARE_TRIES);
        self.tries
            .extract_if(old, |it| !it.attempt.is_under_way() && !it.is_in_time(now))
            .for_each(drop);
    }
}

impl Save for Dailies {
    const KEY: &str = "puzzles";

    fn merge(&mut self, other: &Dailies) {
        let is_new = |solve: &&Solve| self.on_the_day.iter().all(|known| known.day != solve.day);
        let solves = Vec::from_iter(other.on_the_day.iter().filter(is_new).copied());
        self.on_the_day.extend(solves);
        for (ours, theirs) in
            [(&mut self.solved, &other.solved), (&mut self.revealed, &other.revealed)]
        {
            let days = Vec::from_iter(theirs.iter().filter(|it| !ours.contains(it)).copied());
            ours.extend(days);
        }
        for theirs in other.tries.iter().filter(|it| it.attempt.is_under_way()) {
            if self.on(theirs.day).is_none() && self.badge(theirs.day).is_none() {
                self.tries.insert(0, theirs.clone());
            }
        }
    }

    /// It takes up a backup's tries where none is begun here.
    fn absorb(&mut self, backup: &Dailies) {
        self.tries.retain(|it| {
            it.attempt.is_under_way() || it.attempt.is_done() || backup.on(it.day).is_none()
        });
        let theirs =
            Vec::from_iter(backup.tries.iter().filter(|it| self.on(it.day).is_none()).cloned());
        self.tries.splice(..0, theirs);
        self.merge(backup);
    }

    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![("backup.puzzles", self.on_the_day.len() + self.solved.len() + self.revealed.len())]
    }

    fn salvage(wreck: &mut Wreck) -> Dailies {
        Dailies { tries: wreck.take(), on_the_day: wreck.take(), ..Dailies::default() }
    }
}

/// It deals one day's puzzle.
pub struct Daily {
    asked: Option<Day>,
    /// `None` while the day that was asked for is still to come.
    dealt: Option<Day>,
    /// It could count for the streak when it was dealt.
    pub is_timely: bool,
}

impl Daily {
    pub(super) fn new(asked: Option<Day>) -> Daily {
        Daily { asked, dealt: None, is_timely: false }
    }

    pub fn day(&self) -> Option<Day> {
        self.dealt
    }

    /// Whether a newer puzzle is now waiting.
    pub fn is_superseded(&self, cx: &Context) -> bool {
        self.is_timely
            && self.dealt != Some(cx.now.day())
            && cx.store.get::<Dailies>().badge(cx.now.day()).is_none()
    }

    /// Whether showing the solution would cost a day of the streak.
    pub fn is_at_stake(&self, cx: &Context) -> bool {
        let dailies = cx.store.get::<Dailies>();
        self.dealt
            .and_then(|day| dailies.on(day))
            .is_some_and(|it| it.is_in_time(cx.now) && dailies.badge(it.day).is_none())
    }

    /// Today's, unless the player is in the middle of one that can still count.
    fn due(&self, cx: &Context) -> Option<Day> {
        let in_hand = || cx.store.get::<Dailies>().in_hand(cx.now).last().map(|it| it.day);
        Some(self.asked.or_else(in_hand).unwrap_or(cx.now.day())).filter(|&day| day <= cx.now.day())
    }
}

impl Source for Daily {
    fn deal(&mut self, cx: &mut Context) -> Deal {
        self.dealt = self.due(cx);
        match (self.dealt, self.stored(cx)) {
            (_, Some(attempt)) => attempt.into(),
            (Some(day), None) => Deal::Ask(Question::Daily(day.0)),
            (None, None) => Deal::Nothing,
        }
    }

    fn hear(&mut self, answer: Answer, cx: &mut Context) -> Deal {
        let Answer::Puzzle(puzzle) = answer else { return Deal::Nothing };
        self.stored(cx).unwrap_or(Attempt::at(puzzle)).into()
    }

    fn note(&mut self, attempt: &Attempt, cx: &mut Context) {
        let (Some(day), now) = (self.dealt, cx.now) else { return };
        cx.store.change(|dailies: &mut Dailies| {
            dailies.keep(day, attempt.clone(), now);
            self.is_timely |= dailies.on(day).is_some_and(|it| it.is_in_time(now));
        });
    }

    fn stored(&self, cx: &Context) -> Option<Attempt> {
        Some(cx.store.get::<Dailies>().on(self.dealt?)?.attempt.clone())
    }

    fn has_lapsed(&self, cx: &Context) -> bool {
        self.due(cx) != self.dealt
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Daily(self.dealt))
    }

    fn subtitle(&self, _: Option<&Attempt>) -> String {
        let date = self.dealt.map(|day| date(day, DateStyle::WithWeekday)).unwrap_or_default();
        if self.is_timely { say!("puzzle.daily", date = date) } else { date }
    }

    fn status(&self, attempt: &Attempt, board: &Board, _: &Context) -> Status {
        let status = puzzle_status(attempt, board, sentences::task(attempt), &String::new);
        let why = (attempt.standing() == Standing::Solved && board.is_over())
            .then(|| sentences::why(attempt));
        Status { news: join(&[status.news, why.unwrap_or_default()]), ..status }
    }
}
