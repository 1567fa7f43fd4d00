//! The player's finished games.

use oware_engine::Rung;
use oware_rules::{Game, Position, Side, record::Record};
use serde::{Deserialize, Serialize};

use crate::{
    Day, Match, Mode, Seats, Stop, Verdict,
    matches::{Clock, Sheet},
    words::opponents,
};

/// A browser's store holds at least this many finished games. None is ever dropped to make room.
pub const ARCHIVE_SIZE: usize = 5_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Archive {
    /// Oldest first.
    pub(crate) games: Vec<Archived>,
}

// Empty fields are not written, so a list never grows by being saved again: deleting from it must
// work in a full store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Archived {
    pub(crate) seed: u32,
    /// Tells apart the games that parted from one seed. Without it, the seed serves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<u32>,
    pub day: Day,
    /// Orders a day's games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) millis: Option<u64>,
    pub mode: Mode,
    pub rung: Option<Rung>,
    /// It played in the place of that rung.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) equal: Option<u16>,
    /// Kept as text, so that finishing one game never means replaying all the others.
    pub(crate) start: Position,
    pub(crate) moves: String,
    /// It follows from the moves, but filtering thousands of games cannot wait to replay them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) verdict: Option<Verdict>,
    /// South's, once the game has been reviewed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<u8>,
    /// The campaign's aids, so that an old backup of this game cannot refund them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) used_undo: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) aided: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) hinted: Vec<Position>,
    #[serde(default, skip_serializing_if = "Sheet::is_blank")]
    pub(crate) sheet: Sheet,
}

/// What a game keeps when it is undone and finished again.
pub(crate) type Identity = (u8, u32, u32);

impl Archived {
    pub(crate) fn of(played: &Match, mode: Mode, day: Day, millis: u64) -> Archived {
        let (used_undo, aided, hinted) =
            if mode == Mode::Campaign { played.aids() } else { (false, false, &[][..]) };
        Archived {
            seed: played.seed(),
            id: Some(played.id()),
            day,
            millis: Some(millis),
            mode,
            rung: played.rung(),
            equal: played.equal(),
            start: played.game().start(),
            moves: played.game().letters(),
            verdict: played.verdict(),
            accuracy: None,
            used_undo,
            aided,
            hinted: hinted.to_vec(),
            sheet: played.sheet.clone(),
        }
    }

    /// `None` if its moves are not a game, which only editing the save can cause.
    pub fn game(&self) -> Option<Game> {
        Game::replay(self.start, &self.moves).ok()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict.or_else(|| self.sheet.verdict(&self.game()?))
    }

    /// `None` if both sides were played on this device.
    pub(crate) fn your_verdict(&self) -> Option<Verdict> {
        let you = self.sheet.you.or(self.rung.and(Some(Side::South)))?;
        Some(match (you, self.verdict()?) {
            (Side::North, Verdict::Win) => Verdict::Loss,
            (Side::North, Verdict::Loss) => Verdict::Win,
            (_, verdict) => verdict,
        })
    }

    pub fn seats(&self) -> Seats {
        Seats::against(self.rung, self.equal).named(&self.sheet)
    }

    /// How it was ended, if not by the rules.
    pub fn stop(&self) -> Option<Stop> {
        self.sheet.stop
    }

    /// Its tags are the same in every language.
    pub fn record(&self) -> Option<Record> {
        let opponent = self.equal.map(|_| opponents::EQUAL).or(self.rung.map(opponents::name));
        let (game, Sheet { stop, clock, names, you, .. }) = (self.game()?, &self.sheet);
        let event = ["Campaign", "Practice", "Two players"][self.mode as usize];
        let name = |side: usize, usual| if names[side].is_empty() { usual } else { &*names[side] };
        let mut tags = Vec::from([
            ("Event", if you.is_some() { "By link" } else { event }.to_string()),
            ("Date", self.day.to_string().replace('-', ".")),
            ("South", name(0, if self.rung.is_some() { "Player" } else { "South" }).into()),
            ("North", name(1, opponent.unwrap_or("North")).into()),
        ]);
        if let Some((termination, result)) = stop.map(|it| it.tags(&game)) {
            tags.extend([("Result", result), ("Termination", termination.into())]);
        }
        let mut comments = Vec::new();
        if let Some(Clock(control, _, times)) = clock {
            let seconds = 60 * u32::from(control.minutes());
            tags.push(("TimeControl", format!("{seconds}+{}", control.seconds())));
            let reading =
                |it: u32| format!("[%clk {}:{:02}:{:02}]", it / 3_600, it / 60 % 60, it % 60);
            comments.extend((1..=game.plies()).zip(times.iter().map(|it| reading(it / 1_000))));
        }
        let tags = tags.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Some(Record { game, tags, comments })
    }

    pub fn id(&self) -> u32 {
        self.id.unwrap_or(self.seed)
    }

    pub(crate) fn identity(&self) -> Identity {
        (self.mode as u8, self.seed, self.id())
    }

    pub(crate) fn is(&self, game: &Game) -> bool {
        self.start == game.start() && self.moves.chars().eq(game.moves().map(char::from))
    }
}

impl Archive {
    /// Oldest first.
    pub fn games(&self) -> &[Archived] {
        &self.games
    }

    /// The latest with these moves.
    pub fn find(&self, game: &Game) -> Option<&Archived> {
        self.games.iter().rfind(|archived| archived.is(game))
    }

    /// Without any game whose moves have been edited into nonsense.
    pub(crate) fn playable(&self) -> Archive {
        Archive { games: self.games.iter().filter(|own| own.game().is_some()).cloned().collect() }
    }
}
