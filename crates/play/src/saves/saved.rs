use serde::{Serialize, de::DeserializeOwned};

use super::{
    SaveKind,
    format::{Unreadable, decode, encode},
};
use crate::{Host, Match, Notice, Settings, StoreError};

/// How two copies of a save become one: two tabs', or this device's and a backup's.
pub trait Merge {
    /// Adds what only `other` has achieved. By default nothing accumulates, and `self` stands.
    fn merge(&mut self, _other: &Self) {}
}

impl Merge for Settings {}
impl Merge for Option<Match> {}

/// A value and its place in the store. When the store fails, the value lives on in memory.
pub struct Saved<T> {
    kind: SaveKind,
    value: T,
    /// The text last seen in the store. Any other text was written by another tab.
    seen: Option<String>,
    unwritten: bool,
    /// The store holds the only copy of something unreadable, which must not be overwritten.
    locked: bool,
}

impl<T: Clone + Default + PartialEq + Merge + Serialize + DeserializeOwned> Saved<T> {
    pub(super) fn new(kind: SaveKind) -> Self {
        Saved { kind, value: T::default(), seen: None, unwritten: false, locked: false }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Takes up what the store holds, if that has changed. Returns whether the value did.
    pub fn refresh(&mut self, host: &mut dyn Host) -> bool {
        match host.read(self.kind.key()) {
            Ok(text) if text != self.seen => (self.seen, self.locked) = (text, false),
            Ok(_) => return false,
            Err(error) => {
                host.notify(Notice::Store(error));
                return false;
            }
        }
        let before = std::mem::take(&mut self.value);
        self.unwritten = false;
        match self.seen.as_deref().map(decode) {
            None => {}
            // Two tabs can write at the same instant, so the store may lack this one's progress.
            Some(Ok(stored)) => {
                self.value = stored;
                self.update(|value| value.merge(&before));
            }
            Some(Err(why)) => {
                self.update(|value| value.clone_from(&before));
                self.locked = !self.set_aside(why, host);
            }
        }
        self.value != before
    }

    pub fn update(&mut self, change: impl FnOnce(&mut T)) {
        let before = self.value.clone();
        change(&mut self.value);
        self.unwritten |= self.value != before;
    }

    pub(super) fn write(&mut self, host: &mut dyn Host) -> Result<(), StoreError> {
        if self.unwritten
            && !self.locked
            && let Some(text) = encode(&self.value)
        {
            host.write(self.kind.key(), &text)?;
            (self.seen, self.unwritten) = (Some(text), false);
        }
        Ok(())
    }

    /// Moves damaged text to a key of its own. Returns whether this key is now free.
    fn set_aside(&mut self, why: Unreadable, host: &mut dyn Host) -> bool {
        if why == Unreadable::Newer {
            host.notify(Notice::Newer(self.kind));
            return false;
        }
        host.notify(Notice::Damaged(self.kind));
        let aside = format!("{}.damaged-{}", self.kind.key(), host.random());
        if let Err(error) = host.write(&aside, self.seen.as_deref().unwrap_or_default()) {
            host.notify(Notice::Store(error));
            return false;
        }
        host.remove(self.kind.key());
        self.seen = None;
        true
    }
}
