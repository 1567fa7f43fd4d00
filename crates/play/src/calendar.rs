//! Local dates. The clock is an input, so tests can set it to anything.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use time::{Date, Month};

const MINUTES_IN_A_DAY: i64 = 24 * 60;
const JULIAN_1970: i32 = 2_440_588;

/// What a device's clock says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Time {
    /// Minutes since 1970 began in UTC.
    pub minute: i32,
    /// Minutes by which local time is ahead of UTC.
    pub offset: i16,
}

impl Time {
    pub fn day(self) -> Day {
        Day((i64::from(self.minute) + i64::from(self.offset)).div_euclid(MINUTES_IN_A_DAY) as i32)
    }

    /// Since 1970 began in UTC.
    pub(crate) fn millis(self) -> u64 {
        u64::try_from(self.minute).unwrap_or(0) * 60_000
    }

    pub fn minutes_to_midnight(self) -> u32 {
        let local = i64::from(self.minute) + i64::from(self.offset);
        (MINUTES_IN_A_DAY - local.rem_euclid(MINUTES_IN_A_DAY)) as u32
    }

    /// Negative if the clock has been set back.
    pub fn minutes_since(self, earlier: Time) -> i32 {
        self.minute.saturating_sub(earlier.minute)
    }
}

/// A date, as days since 1 January 1970. Written like `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    pub fn plus(self, days: i32) -> Day {
        Day(self.0.saturating_add(days))
    }

    /// 0 is Monday.
    pub fn weekday(self) -> usize {
        self.date().weekday().number_days_from_monday().into()
    }

    pub fn year(self) -> i32 {
        self.date().year()
    }

    /// 0 is January.
    pub fn month(self) -> usize {
        self.date().month() as usize - 1
    }

    pub fn of_month(self) -> u8 {
        self.date().day()
    }

    pub fn month_start(self) -> Day {
        self.plus(1 - i32::from(self.of_month()))
    }

    /// Every day of its month.
    pub fn whole_month(self) -> impl Iterator<Item = Day> {
        let days = (0..31).map(move |days| self.month_start().plus(days));
        days.filter(move |day| day.month() == self.month())
    }

    fn date(self) -> Date {
        Date::from_julian_day(self.0.saturating_add(JULIAN_1970)).unwrap_or(Date::MIN)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month() + 1, self.of_month())
    }
}

impl FromStr for Day {
    type Err = ();

    fn from_str(text: &str) -> Result<Day, ()> {
        let read = || {
            let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
        };
        read().map(|date| Day(date.to_julian_day() - JULIAN_1970)).ok_or(())
    }
}
