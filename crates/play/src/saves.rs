//! Stored state. Each kind has its own key, so one bad save never takes the others with it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Host, Mode, Notice};

/// The format of every save. A change that old saves cannot satisfy raises it, and migrates them.
const VERSION: u32 = 1;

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

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// A value and its place in the store. When the store fails, the value lives on in memory.
pub struct Saved<T> {
    kind: SaveKind,
    value: T,
    /// The text last seen in the store. Any other text was written by another tab.
    seen: Option<String>,
    /// The store holds the only copy of something unreadable, which must not be overwritten.
    locked: bool,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Saved<T> {
    pub fn new(kind: SaveKind) -> Self {
        Saved { kind, value: T::default(), seen: None, locked: false }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Takes up what the store holds, if that has changed. Returns whether the value did.
    pub fn refresh(&mut self, host: &mut dyn Host) -> bool {
        let text = match host.read(self.kind.key()) {
            Ok(text) if text != self.seen => text,
            Ok(_) => return false,
            Err(error) => {
                host.notify(Notice::Store(error));
                return false;
            }
        };
        let read = text.as_deref().map_or(Ok(T::default()), |text| decode(self.kind, text));
        (self.seen, self.locked) = (text, false);
        match read {
            Ok(value) => {
                let changed = value != self.value;
                self.value = value;
                changed
            }
            Err(notice) => {
                host.notify(notice);
                self.locked = matches!(notice, Notice::Newer(_)) || !self.set_aside(host);
                false
            }
        }
    }

    /// Changes the value, and stores it if it really changed.
    pub fn update(&mut self, host: &mut dyn Host, change: impl FnOnce(&mut T)) {
        let before = self.value.clone();
        change(&mut self.value);
        if self.value != before {
            self.store(host);
        }
    }

    fn store(&mut self, host: &mut dyn Host) {
        let envelope = Envelope { version: VERSION, data: &self.value };
        let (false, Ok(text)) = (self.locked, serde_json::to_string(&envelope)) else { return };
        match host.write(self.kind.key(), &text) {
            Ok(()) => self.seen = Some(text),
            Err(error) => host.notify(Notice::Store(error)),
        }
    }

    /// Moves the stored text to a key of its own. Returns whether there was room.
    fn set_aside(&mut self, host: &mut dyn Host) -> bool {
        let aside = format!("{}.damaged-{}", self.kind.key(), host.random());
        let kept = self.seen.as_ref().is_some_and(|text| host.write(&aside, text).is_ok());
        if kept {
            host.remove(self.kind.key());
            self.seen = None;
            // What this tab already knew is still good.
            if self.value != T::default() {
                self.store(host);
            }
        }
        kept
    }
}

fn decode<T: DeserializeOwned>(kind: SaveKind, text: &str) -> Result<T, Notice> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |_| Notice::Damaged(kind);
    if serde_json::from_str::<Header>(text).map_err(damaged)?.version > VERSION {
        return Err(Notice::Newer(kind));
    }
    Ok(serde_json::from_str::<Envelope<T>>(text).map_err(damaged)?.data)
}
