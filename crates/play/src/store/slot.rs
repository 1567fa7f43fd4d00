//! One save on its way to and from the host's store.

use std::rc::Rc;

use super::{Kind, PREFIX, Store, Wreck, format::Unreadable, migrate, put, raw, save::AnySave};
use crate::{Notice, StoreError};

#[derive(Clone)]
pub(super) struct Slot {
    pub value: Rc<dyn AnySave>,
    /// The text last seen in the store. Any other text was written by another tab.
    seen: Option<Rc<str>>,
    /// The turns at which it was last read, and last found to have changed.
    read_at: Option<u64>,
    pub changed_at: Option<u64>,
    /// A newer version wrote it, so it must not be overwritten.
    pub is_locked: bool,
    /// What could not be read. The next write sets it aside, or else does not happen.
    unreadable: Option<Rc<str>>,
}

impl Slot {
    pub fn new(value: Rc<dyn AnySave>) -> Slot {
        Slot {
            value,
            seen: None,
            read_at: None,
            changed_at: None,
            is_locked: false,
            unreadable: None,
        }
    }
}

impl Store {
    /// Takes up what the host's store holds, if that has changed. It looks once in each action.
    pub(super) fn read(&self, key: &str, slot: &mut Slot) {
        let last_read = slot.read_at.replace(self.turn);
        if last_read == Some(self.turn) {
            return;
        }
        let text = match migrate::read(&*self.host, self.era, key) {
            Ok(text) if text.as_deref() == slot.seen.as_deref() => return,
            Ok(text) => text,
            Err(error) => return self.host.notify(Notice::Store(error)),
        };
        let save = || key[PREFIX.len()..].split('.').next().unwrap_or_default().to_string();
        (slot.seen, slot.is_locked, slot.unreadable) = (text.as_deref().map(Rc::from), false, None);
        slot.changed_at = last_read.and(Some(self.turn));
        match slot.value.reread(text.as_deref(), self.era) {
            Ok((value, has_more)) => {
                slot.value = value;
                self.mark(key, has_more);
            }
            Err(Unreadable::Erased) => {
                _ = put(&*self.host, key, None);
                slot.seen = None;
                self.mark(key, !slot.value.is_empty());
            }
            Err(Unreadable::Newer) => {
                slot.is_locked = true;
                self.host.notify(Notice::Newer(save()));
            }
            Err(Unreadable::Damaged) => {
                let mut wreck = Wreck(text.unwrap_or_default());
                let left = slot.value.mended(&mut wreck);
                let is_partly = left.is_some();
                (slot.value, slot.unreadable) =
                    (left.unwrap_or(slot.value.clone()), Some(wreck.0.into()));
                self.mark(key, true);
                let is_copied = self.write(key, slot).is_ok();
                self.host.notify(Notice::Damaged { save: save(), is_partly, is_copied });
            }
        }
    }

    pub(super) fn write(&self, key: &str, slot: &mut Slot) -> Result<(), StoreError> {
        self.make_ready(slot)?;
        let is_spent =
            (slot.value.kind() == Kind::Many || slot.unreadable.is_some()) && slot.value.is_empty();
        let text = slot.value.text(self.era).filter(|_| !is_spent);
        let aside = |text| (format!("{key}.damaged-{}", self.host.random()), text);
        let waiting = slot
            .unreadable
            .as_ref()
            .map(aside)
            .filter(|(key, text)| self.host.write(key, text).is_err());
        match waiting {
            None => put(&*self.host, key, text.as_deref())?,
            Some(_) if text.is_none() => return Err(StoreError::Full),
            // In a full store it needs the room that the shorter text leaves.
            Some((aside, unreadable)) => {
                let old = raw(&*self.host, key)?;
                put(&*self.host, key, text.as_deref())?;
                self.host
                    .write(&aside, unreadable)
                    .inspect_err(|_| _ = put(&*self.host, key, old.as_deref()))?;
            }
        }
        (slot.seen, slot.unreadable) = (text.map(Rc::from), None);
        self.mark(key, false);
        Ok(())
    }

    /// Old saves are upgraded with one another's help, so none is overwritten until all have been.
    /// Games and studies need no such help, and deleting them is how room is made.
    pub(super) fn make_ready(&self, slot: &Slot) -> Result<(), StoreError> {
        if slot.value.kind() == Kind::Many { Ok(()) } else { self.migrate() }
    }
}
