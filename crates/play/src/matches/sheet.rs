//! What a score sheet has besides the moves.

use oware_rules::{Ending, Game, Outcome, Side, record::Record};
use serde::{Deserialize, Serialize};

use super::{Clock, Name, TimeControl, Verdict};

/// An end that the rules did not bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
#[non_exhaustive]
pub enum Stop {
    Resigned(Side),
    OutOfTime(Side),
    /// Each keeps their own row.
    Agreed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sheet {
    pub stop: Option<Stop>,
    pub clock: Option<Clock>,
    /// South's, then North's.
    pub names: [Name; 2],
    /// Each one's half points, from the earlier games of their match.
    pub score: [u32; 2],
    /// In a game by link, the side that is played on this device.
    pub you: Option<Side>,
}

/// What the next games start with: each venue's clock, two players' names, and whether they sit
/// face to face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms(pub [Option<TimeControl>; 4], pub [Name; 2], pub bool);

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

    /// The seeds that each side ends with. Only an agreement hands out those on the board.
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
}

impl Sheet {
    pub fn is_blank(&self) -> bool {
        *self == Sheet::default()
    }

    /// `None` while the game goes on.
    pub fn verdict(&self, game: &Game) -> Option<Verdict> {
        self.stop.map(|it| Verdict::won_by(it.winner(game))).or_else(|| Verdict::of(game))
    }

    /// The match's half points, with this game's if it is over.
    pub fn score_with(&self, game: &Game) -> [u32; 2] {
        let gains = self.verdict(game).map_or([0; 2], |it| [it as u32, 2 - it as u32]);
        [0, 1].map(|side| self.score[side].saturating_add(gains[side]))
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
