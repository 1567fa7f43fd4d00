use oware_rules::Side;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    SaveKind,
    format::{Unreadable, decode, encode},
};
use crate::{Aids, Archive, Host, Match, Notice, Settings, StoreError, matches::Terms};

/// How two copies of a save become one: two tabs', or this device's and a backup's.
pub trait Merge {
    /// Adds what only `other` has achieved. By default nothing accumulates, and `self` stands.
    fn merge(&mut self, _other: &Self) {}
}

impl Merge for Settings {}
impl Merge for Aids {}
impl Merge for Terms {}
impl Merge for bool {}
impl Merge for Option<Match> {}
impl Merge for Option<Side> {}
impl Merge for Option<String> {}
/// Merging would bring back a game that another tab has deleted.
impl Merge for Archive {}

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
    /// The store holds the only copy of something unreadable, which must not be overwritten.
    pub locked: bool,
}

/// A save of any type.
pub(super) trait Entry {
    fn slot(&self) -> &Slot;
    fn write(&mut self, host: &mut dyn Host) -> Result<(), StoreError>;
}

impl<T: Clone + Default + PartialEq + Merge + DeserializeOwned> Saved<T> {
    pub(super) fn new(key: &str, kind: SaveKind, era: u32) -> Self {
        let slot = Slot { key: key.into(), kind, era, seen: None, unwritten: false, locked: false };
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
            Some(Err(why)) => {
                self.update(|value| value.clone_from(&before));
                self.slot.locked = !self.slot.vacate(why, host);
            }
        }
        self.value != before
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
        let is_spent = matches!(self.slot.kind, SaveKind::Archive | SaveKind::Study)
            && self.value == T::default();
        let text = encode(&self.value, Some(self.slot.era)).filter(|_| !is_spent);
        put(host, &self.slot.key, text.as_deref())?;
        (self.slot.seen, self.slot.unwritten) = (text, false);
        Ok(())
    }
}

pub(super) fn put(host: &mut dyn Host, key: &str, text: Option<&str>) -> Result<(), StoreError> {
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
                true
            }
            Ok(_) => false,
            Err(error) => {
                host.notify(Notice::Store(error));
                false
            }
        }
    }

    /// Clears unreadable text away, and keeps a copy if it is damaged. Returns whether it could.
    fn vacate(&mut self, why: Unreadable, host: &mut dyn Host) -> bool {
        match why {
            Unreadable::Erased => {}
            Unreadable::Newer => {
                host.notify(Notice::Newer(self.kind));
                return false;
            }
            Unreadable::Damaged => {
                host.notify(Notice::Damaged(self.kind));
                let aside = format!("{}.damaged-{}", self.key, host.random());
                if let Err(error) = host.write(&aside, self.seen.as_deref().unwrap_or_default()) {
                    host.notify(Notice::Store(error));
                    return false;
                }
            }
        }
        host.remove(&self.key);
        self.seen = None;
        true
    }
}
