//! Stored state. Each kind has its own key, so one bad save never takes the others with it.

mod backup;
mod format;
mod saved;

pub use backup::{Backup, BackupError};
pub(crate) use saved::{Merge, Saved};

use crate::{
    Archive, Host, Ladder, Match, Mode, Notice, Settings, StoreError, lessons::Schooling,
    puzzles::Puzzles,
};

const PREFIX: &str = "oware.";
/// Changes at each reset, so that no other tab merges back what it remembers.
const RESET_KEY: &str = "oware.reset";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveKind {
    Game(Mode),
    Ladder,
    Puzzles,
    Archive,
    Lessons,
    Settings,
}

impl SaveKind {
    pub fn key(self) -> &'static str {
        match self {
            SaveKind::Game(Mode::Campaign) => "oware.campaign",
            SaveKind::Game(Mode::Practice) => "oware.practice",
            SaveKind::Game(Mode::TwoPlayers) => "oware.two-players",
            SaveKind::Ladder => "oware.ladder",
            SaveKind::Puzzles => "oware.puzzles",
            SaveKind::Archive => "oware.games",
            SaveKind::Lessons => "oware.lessons",
            SaveKind::Settings => "oware.settings",
        }
    }
}

pub(crate) struct Saves {
    pub settings: Saved<Settings>,
    pub ladder: Saved<Ladder>,
    pub matches: [Saved<Option<Match>>; 3],
    pub puzzles: Saved<Puzzles>,
    /// Read only when it is needed, so that a long history slows nothing else.
    pub archive: Saved<Archive>,
    pub schooling: Saved<Schooling>,
    last_reset: Option<String>,
}

/// The boards that another tab has changed.
pub(crate) struct Changed {
    pub matches: [bool; 3],
    pub puzzles: bool,
}

impl Saves {
    /// Nothing is read until the first refresh.
    pub fn new() -> Saves {
        Saves {
            settings: Saved::new(SaveKind::Settings),
            ladder: Saved::new(SaveKind::Ladder),
            matches: Mode::ALL.map(|mode| Saved::new(SaveKind::Game(mode))),
            puzzles: Saved::new(SaveKind::Puzzles),
            archive: Saved::new(SaveKind::Archive),
            schooling: Saved::new(SaveKind::Lessons),
            last_reset: None,
        }
    }

    /// Reads every save that has changed, apart from the archive.
    pub fn refresh(&mut self, host: &mut dyn Host) -> Changed {
        let reset = host.read(RESET_KEY).ok().filter(|reset| *reset != self.last_reset);
        let was_reset = reset.is_some();
        if let Some(last_reset) = reset {
            *self = Saves { last_reset, ..Saves::new() };
        }
        self.settings.refresh(host);
        self.ladder.refresh(host);
        self.schooling.refresh(host);
        Changed {
            matches: self.matches.each_mut().map(|saved| saved.refresh(host) || was_reset),
            puzzles: self.puzzles.refresh(host) || was_reset,
        }
    }

    /// Stores every value that has changed.
    pub fn flush(&mut self, host: &mut dyn Host) {
        let notice = match self.write(host) {
            Ok(()) => return,
            Err(StoreError::Full) if self.make_room(host) => Notice::HistoryShortened,
            Err(error) => Notice::Store(error),
        };
        host.notify(notice);
    }

    /// Forgets everything, unreadable saves too.
    pub fn reset(&mut self, host: &mut dyn Host) {
        host.keys().iter().filter(|key| key.starts_with(PREFIX)).for_each(|key| host.remove(key));
        let mark = host.random().to_string();
        let last_reset = host.write(RESET_KEY, &mark).ok().map(|()| mark);
        *self = Saves { last_reset, ..Saves::new() };
    }

    /// A result goes before its game: if the page dies in between, the last move is played again.
    fn write(&mut self, host: &mut dyn Host) -> Result<(), StoreError> {
        let results = [self.ladder.write(host), self.archive.write(host)];
        let games = self.matches.each_mut().map(|saved| saved.write(host));
        let rest =
            [self.puzzles.write(host), self.schooling.write(host), self.settings.write(host)];
        results.into_iter().chain(games).chain(rest).collect()
    }

    /// Drops the oldest finished games until all else fits. If it never does, they are put back.
    fn make_room(&mut self, host: &mut dyn Host) -> bool {
        self.archive.refresh(host);
        let whole = self.archive.get().clone();
        let mut batch = 1;
        while !self.archive.get().games().is_empty() {
            self.archive.update(|archive| archive.drop_oldest(batch));
            if self.archive.write(host).and_then(|()| self.write(host)).is_ok() {
                return true;
            }
            batch *= 2;
        }
        self.archive.update(|archive| *archive = whole);
        _ = self.archive.write(host);
        false
    }
}
