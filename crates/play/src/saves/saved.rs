use oware_rules::Side;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    RestoreError, SaveKind, Wreck,
    format::{Unreadable, decode, encode},
};
use crate::{Aids, Archive, Host, Match, Notice, Settings, StoreError, matches::Terms};

/// How two copies of a save become one: two tabs', or this device's and a backup's.
pub trait Merge: Default {
    /// Adds what only `other` has achieved. By default nothing accumulates, and `self` stands.
    fn merge(&mut self, _other: &Self) {}

    /// What is left of a copy that is damaged.
    fn salvage(_wreck: &mut Wreck) -> Self {
        Self::default()
    }
}

impl Merge for Settings {}
impl Merge for Aids {}
impl Merge for Terms {}
impl Merge for bool {}
impl Merge for Option<Match> {}
impl Merge for Option<Side> {}
impl Merge for Option<String> {}
/// Merging would bring back a game that another tab has deleted.
impl Merge for Archive {
    fn salvage(wreck: &mut Wreck) -> Archive {
        Archive { games: wreck.take() }
    }
}

/// A value and its place in the store. When the store fails, the value lives on in memory.
#[derive(Clone)]
pub struct Saved<T> {
    pub(super) slot: Slot,
    value: T,
}

#[derive(Clone)]
pub(super) struct Slot {
    pub key: String,
    kind: SaveKind,
    era: u32,
    /// The text last seen in the store. Any other text was written by another tab.
    pub seen: Option<String>,
    pub unwritten: bool,
    /// A newer version wrote it, so it must not be overwritten.
    pub locked: bool,
    /// What could not be read. The next write sets it aside, or else does not happen.
    unreadable: Option<String>,
}

/// A save of any type.
pub(super) trait Entry {
    fn slot(&self) -> &Slot;
    fn write(&mut self, host: &mut dyn Host) -> Result<(), StoreError>;
}

impl<T: Clone + PartialEq + Merge + Serialize + DeserializeOwned> Saved<T> {
    pub(super) fn new(key: &str, kind: SaveKind, era: u32) -> Self {
        let slot = Slot {
            key: key.into(),
            kind,
            era,
            seen: None,
            unwritten: false,
            locked: false,
            unreadable: None,
        };
        Saved { slot, value: T::default() }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Takes up what the store holds, if that has changed. Returns whether the value did.
    pub fn refresh(&mut self, host: &mut dyn Host) -> bool {
        if !self.slot.read(host) {
            return false;
        }
        let before = std::mem::take(&mut self.value);
        match self.slot.seen.as_deref().map(|text| decode(text, self.slot.era)) {
            None => {}
            // Two tabs can write at the same instant, so the store may lack this one's progress.
            Some(Ok(stored)) => {
                self.value = stored;
                self.update(|value| value.merge(&before));
            }
            Some(Err(Unreadable::Damaged)) => self.mend(&before, host),
            Some(Err(Unreadable::Erased)) => {
                self.update(|value| value.clone_from(&before));
                host.remove(&self.slot.key);
                self.slot.seen = None;
            }
            Some(Err(Unreadable::Newer)) => {
                self.update(|value| value.clone_from(&before));
                host.notify(Notice::Newer(self.slot.kind));
                self.slot.locked = true;
            }
        }
        self.value != before
    }

    /// Carries on with what can be read, and with what this tab remembers.
    fn mend(&mut self, remembered: &T, host: &mut dyn Host) {
        let mut wreck = Wreck(self.slot.seen.clone().unwrap_or_default());
        self.value = T::salvage(&mut wreck);
        let is_partly = self.value != T::default();
        if is_partly {
            self.value.merge(remembered);
        } else {
            self.value.clone_from(remembered);
        }
        (self.slot.unreadable, self.slot.unwritten) = (Some(wreck.0), true);
        let is_copied = self.write(host).is_ok();
        host.notify(Notice::Damaged { kind: self.slot.kind, is_partly, is_copied });
    }

    pub fn update(&mut self, change: impl FnOnce(&mut T)) {
        let before = self.value.clone();
        change(&mut self.value);
        self.slot.unwritten |= self.value != before;
    }
}

impl<T: Default + PartialEq + Serialize> Entry for Saved<T> {
    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn write(&mut self, host: &mut dyn Host) -> Result<(), StoreError> {
        if !self.slot.unwritten || self.slot.locked {
            return Ok(());
        }
        // An emptied list of games, or a deleted study, gives back all of its room.
        let is_spent = self.value == T::default()
            && (matches!(self.slot.kind, SaveKind::Archive | SaveKind::Study)
                || self.slot.unreadable.is_some());
        let text = encode(&self.value, Some(self.slot.era)).filter(|_| !is_spent);
        let aside = self
            .slot
            .unreadable
            .as_ref()
            .map(|it| (format!("{}.damaged-{}", self.slot.key, host.random()), it));
        let waiting = aside.filter(|(key, unreadable)| host.write(key, unreadable).is_err());
        if waiting.is_some() && text.is_none() {
            return Err(StoreError::Full);
        }
        put(host, &self.slot.key, text.as_deref())?;
        // In a full store it needs the room that the shorter text has just left.
        if let Some((key, unreadable)) = waiting
            && let Err(error) = host.write(&key, unreadable)
        {
            return put(host, &self.slot.key, self.slot.seen.as_deref()).and(Err(error));
        }
        (self.slot.seen, self.slot.unwritten, self.slot.unreadable) = (text, false, None);
        Ok(())
    }
}

/// Stores each value that has changed, or else leaves the store as it was.
pub(super) fn commit<'a>(
    entries: impl Iterator<Item = &'a mut dyn Entry>,
    host: &mut dyn Host,
) -> Result<(), RestoreError> {
    let mut replaced = Vec::new();
    let written = entries.filter(|entry| entry.slot().unwritten).try_for_each(|entry| {
        let slot = entry.slot();
        if slot.locked {
            return Err(RestoreError::Locked);
        }
        replaced.push((slot.key.clone(), slot.seen.clone()));
        entry.write(host).map_err(RestoreError::Store)
    });
    if written.is_err() {
        // Backwards, each old text has exactly the room that it had before.
        replaced.iter().rev().for_each(|(key, text)| _ = put(host, key, text.as_deref()));
    }
    written
}

fn put(host: &mut dyn Host, key: &str, text: Option<&str>) -> Result<(), StoreError> {
    match text {
        Some(text) => host.write(key, text)?,
        None => host.remove(key),
    }
    Ok(())
}

impl Slot {
    /// Returns whether the text in the store has changed.
    fn read(&mut self, host: &mut dyn Host) -> bool {
        match host.read(&self.key) {
            Ok(text) if text != self.seen => {
                (self.seen, self.locked, self.unwritten) = (text, false, false);
                self.unreadable = None;
                true
            }
            Ok(_) => false,
            Err(error) => {
                host.notify(Notice::Store(error));
                false
            }
        }
    }
}
