//! How a game ended, by the rules or by a stop.

use oware_rules::{Game, Side};

use super::status;
use crate::{
    Seats, Stop, TimeControl, say,
    table::{Status, Tone},
};

/// Who won, as a heading. `None` while the game goes on.
pub fn headline(game: &Game, stop: Option<Stop>, seats: Seats) -> Option<String> {
    Some(match stop {
        Some(Stop::Resigned(loser)) => say!("result.by-resignation", who = seats.who(!loser)),
        Some(Stop::OutOfTime(loser)) => say!("result.on-time", who = seats.who(!loser)),
        Some(stop) => status::headline(stop.outcome(game), seats),
        None => status::headline(game.outcome()?, seats),
    })
}

/// Why it ended. Empty while it goes on.
pub fn cause(game: &Game, stop: Option<Stop>, seats: Seats) -> String {
    match stop {
        Some(Stop::Resigned(loser)) => say!("result.resigned", who = seats.who(loser)),
        Some(Stop::OutOfTime(loser)) => say!("result.out-of-time", who = seats.who(loser)),
        Some(Stop::Agreed) => say!("result.agreed"),
        None => game.outcome().map(|it| status::ending(game, it, seats)).unwrap_or_default(),
    }
}

pub(crate) fn status(game: &Game, stop: Stop, seats: Seats) -> Status {
    let result =
        say!("status.result", result = headline(game, Some(stop), seats).unwrap_or_default());
    Status { news: cause(game, Some(stop), seats), ..Status::new(result, Tone::Plain) }
}

pub fn control(control: TimeControl) -> String {
    say!("clock.control", minutes = control.minutes(), seconds = control.seconds())
}

/// Minutes and seconds, rounded up so that 0:00 is shown only when time is out.
pub fn reading(millis: u32) -> String {
    let seconds = millis.div_ceil(1_000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// From half points.
pub fn score(halves: [u32; 2], seats: Seats) -> String {
    let [southern, northern] = halves.map(|it| match (it / 2, it % 2) {
        (0, 1) => "½".into(),
        (whole, half) => format!("{whole}{}", if half == 1 { "½" } else { "" }),
    });
    let [south, north] = Side::BOTH.map(|side| seats.name(side));
    say!("match.score", south = south, southern = southern, northern = northern, north = north)
}
