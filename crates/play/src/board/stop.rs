//! How a game can end besides by the rules, and what that comes to.

use oware_rules::{Ending, Game, Outcome, Side, record::Record};
use serde::{Deserialize, Serialize};

use super::{Players, Status, Tone, sentences};
use crate::say;

/// An end that the rules did not bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Stop {
    Resigned(Side),
    OutOfTime(Side),
    /// Each keeps their own row.
    Agreed,
}

/// How something went for one side, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Verdict {
    /// `None` while the game goes on.
    pub fn of(game: &Game, stop: Option<Stop>, side: Side) -> Option<Verdict> {
        let winner = stop.map(|it| it.winner(game)).or_else(|| Some(game.outcome()?.winner()))?;
        Some(
            winner
                .map_or(Verdict::Draw, |it| if it == side { Verdict::Win } else { Verdict::Loss }),
        )
    }

    /// The same result, for the other side.
    pub fn opposite(self) -> Verdict {
        [Verdict::Win, Verdict::Draw, Verdict::Loss][self as usize]
    }
}

impl Stop {
    /// A save or a link holds its place here.
    const ALL: [Stop; 5] = [
        Stop::Resigned(Side::South),
        Stop::Resigned(Side::North),
        Stop::OutOfTime(Side::South),
        Stop::OutOfTime(Side::North),
        Stop::Agreed,
    ];

    /// As a record's tags tell it.
    pub fn of(record: &Record) -> Option<Stop> {
        let told = (record.tag("Termination")?, record.tag("Result")?);
        Stop::ALL.into_iter().find(|it| {
            let (termination, result) = it.tags(&record.game);
            told.0.eq_ignore_ascii_case(termination) && told.1 == result
        })
    }

    /// The score that each side ends with. Only an agreement hands out the seeds on the board.
    pub fn outcome(self, game: &Game) -> Outcome {
        let like = if self == Stop::Agreed { Ending::Repetition } else { Ending::Majority };
        Outcome::new(like, game.position())
    }

    pub fn winner(self, game: &Game) -> Option<Side> {
        match self {
            Stop::Resigned(loser) | Stop::OutOfTime(loser) => Some(!loser),
            Stop::Agreed => self.outcome(game).winner(),
        }
    }

    /// The values of `Termination` and `Result`.
    pub(crate) fn tags(self, game: &Game) -> (&'static str, String) {
        let points = if self.winner(game) == Some(Side::South) { "1-0" } else { "0-1" };
        match self {
            Stop::Resigned(_) => ("resignation", points.into()),
            Stop::OutOfTime(_) => ("time forfeit", points.into()),
            Stop::Agreed => ("agreement", self.outcome(game).score.to_string()),
        }
    }

    pub(crate) fn status(self, game: &Game, players: Players) -> Status {
        let result =
            say!("status.result", result = headline(game, Some(self), players).unwrap_or_default());
        Status { news: cause(game, Some(self), players), ..Status::new(result, Tone::Plain) }
    }
}

/// Who won, as a heading. `None` while the game goes on.
pub fn headline(game: &Game, stop: Option<Stop>, players: Players) -> Option<String> {
    Some(match stop {
        Some(Stop::Resigned(loser)) => say!("result.by-resignation", who = players.who(!loser)),
        Some(Stop::OutOfTime(loser)) => say!("result.on-time", who = players.who(!loser)),
        Some(stop) => sentences::headline(stop.outcome(game), players),
        None => sentences::headline(game.outcome()?, players),
    })
}

/// Why it ended. Empty while it goes on.
pub fn cause(game: &Game, stop: Option<Stop>, players: Players) -> String {
    match stop {
        Some(Stop::Resigned(loser)) => say!("result.resigned", who = players.who(loser)),
        Some(Stop::OutOfTime(loser)) => say!("result.out-of-time", who = players.who(loser)),
        Some(Stop::Agreed) => say!("result.agreed"),
        None => game.outcome().map(|it| sentences::ending(game, it, players)).unwrap_or_default(),
    }
}

impl From<Stop> for u8 {
    fn from(stop: Stop) -> u8 {
        Stop::ALL.iter().take_while(|&&it| it != stop).count() as u8
    }
}

impl TryFrom<u8> for Stop {
    type Error = &'static str;

    fn try_from(place: u8) -> Result<Stop, Self::Error> {
        Stop::ALL.get(usize::from(place)).copied().ok_or("no such ending")
    }
}
