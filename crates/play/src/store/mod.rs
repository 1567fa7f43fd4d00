//! What is stored. Each save has its own key, so one bad save never takes the others with it. A
//! save is read when it is first wanted, and again whenever another tab may have changed it.

mod backup;
mod format;
mod migrate;
mod save;
mod slot;
mod wreck;

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

pub use backup::{Additions, Backup, BackupError, Listed};
pub use save::{Kind, Save, fingerprint};
use slot::Slot;
pub use wreck::Wreck;

use crate::{Host, Notice, StoreError};

const PREFIX: &str = "oware.";
/// Holds the era, which goes up at each reset so that no other tab brings back what it remembers.
const RESET_KEY: &str = "oware.reset";

/// When the host's store fails, every save lives on here.
#[derive(Clone)]
pub struct Store {
    host: Rc<dyn Host>,
    slots: RefCell<BTreeMap<String, Slot>>,
    /// The keys that wait to be written, in the order that they changed.
    unwritten: RefCell<Vec<String>>,
    era: u32,
    /// It goes up at each action.
    turn: u64,
    /// The turn at which another tab last erased everything.
    erased_at: Option<u64>,
    is_migrated: Cell<bool>,
    /// A game or a study has been added since the last flush.
    has_new_entry: bool,
}

impl Store {
    pub(crate) fn open(host: Rc<dyn Host>) -> Store {
        let mut store = Store {
            host,
            slots: RefCell::default(),
            unwritten: RefCell::default(),
            era: 0,
            turn: 0,
            erased_at: None,
            is_migrated: Cell::new(false),
            has_new_entry: false,
        };
        store.refresh();
        // If there is no room yet, the next write says so.
        _ = store.migrate();
        store
    }

    pub fn get<T: Save>(&self) -> Rc<T> {
        self.get_at("")
    }

    /// One of several saves of a type.
    pub fn get_at<T: Save>(&self, id: &str) -> Rc<T> {
        let (key, mut slots) = (key::<T>(id), self.slots.borrow_mut());
        let slot = slots.entry(key.clone()).or_insert_with(|| Slot::new(Rc::new(T::default())));
        self.read(&key, slot);
        (slot.value.clone() as Rc<dyn Any>).downcast().unwrap_or_default()
    }

    /// It is written when the action ends.
    pub fn change<T: Save>(&mut self, change: impl FnOnce(&mut T)) {
        self.change_at("", change);
    }

    pub fn change_at<T: Save>(&mut self, id: &str, change: impl FnOnce(&mut T)) {
        let before = self.get_at::<T>(id);
        let mut value = T::clone(&before);
        change(&mut value);
        if value != *before {
            self.has_new_entry |= T::KIND == Kind::Many && *before == T::default();
            self.replace(key::<T>(id), Rc::new(value));
        }
    }

    /// Writes a change at once and whole, or else leaves everything as it was.
    pub fn commit<T>(&mut self, change: impl FnOnce(&mut Store) -> T) -> Result<T, StoreError> {
        let mut after = self.clone();
        let waiting = after.unwritten.take();
        let result = change(&mut after);
        let changed = after.unwritten.replace(waiting);
        after.write_all(&changed)?;
        *self = after;
        Ok(result)
    }

    /// The ids of the saves of one type, in no order. Some may be empty.
    pub fn ids<T: Save>(&self) -> Vec<String> {
        let mut keys = migrate::keys(&*self.host, self.era, T::KEY);
        keys.extend_from_slice(&self.unwritten.borrow());
        ids::<T>(keys.iter().filter_map(|key| key.strip_prefix(PREFIX)))
    }

    /// A save's text, for a look at it that costs less than reading it. `None` if it has been read.
    pub fn unread_text<T: Save>(&self, id: &str) -> Option<String> {
        let key = key::<T>(id);
        (!self.has_read::<T>(id)).then(|| raw(&*self.host, &key).ok()?)?
    }

    pub fn has_read<T: Save>(&self, id: &str) -> bool {
        self.slots.borrow().contains_key(&key::<T>(id))
    }

    /// Whether another tab has changed a save since this one's last action.
    pub fn is_news<T: Save>(&self, id: &str) -> bool {
        let changed_at = self.slots.borrow().get(&key::<T>(id)).and_then(|slot| slot.changed_at);
        changed_at.max(self.erased_at) == Some(self.turn)
    }

    /// It changes whenever everything is erased.
    pub fn era(&self) -> u32 {
        self.era
    }

    /// Forgets everything, unreadable saves too.
    pub fn reset(&mut self) {
        let keys = self.host.keys();
        let ours = keys.iter().filter(|key| key.starts_with(PREFIX) && *key != RESET_KEY);
        ours.for_each(|key| self.host.remove(key));
        self.host.drop_held();
        self.begin_era(self.era.wrapping_add(1));
        _ = self.host.write(RESET_KEY, &self.era.to_string());
    }

    pub(crate) fn is_written(&self) -> bool {
        self.unwritten.borrow().is_empty()
    }

    /// Begins an action. Saves that are [`Kind::Many`] wait until they are wanted.
    pub(crate) fn refresh(&mut self) {
        self.turn += 1;
        let stored = self.host.read(RESET_KEY).map(|text| text.and_then(|text| text.parse().ok()));
        let era = stored.map_or(self.era, Option::unwrap_or_default);
        if era != self.era {
            self.begin_era(era);
            self.erased_at = Some(self.turn);
        }
        let mut slots = self.slots.borrow_mut();
        let few = slots.iter_mut().filter(|(_, slot)| slot.value.kind() != Kind::Many);
        few.for_each(|(key, slot)| self.read(key, slot));
    }

    /// Ends an action. It stops at a save that does not fit, so that no game is stored as finished
    /// without its result, and carries on from there next time.
    pub(crate) fn flush(&mut self) {
        let (mut slots, keys) = (self.slots.borrow_mut(), self.unwritten.borrow().clone());
        let mut write = |key: &String, is_wanted: fn(&Slot) -> bool| {
            let slot = slots.get_mut(key).filter(|slot| !slot.is_locked && is_wanted(slot));
            slot.filter(|_| self.unwritten.borrow().contains(key))
                .map_or(Ok(()), |slot| self.write(key, slot))
        };
        // Deleting games may make room for what came before.
        keys.iter().for_each(|key| _ = write(key, |slot| slot.value.kind() == Kind::Many));
        match keys.iter().try_for_each(|key| write(key, |_| true)) {
            Err(error @ StoreError::Full) if self.has_new_entry => {
                self.host.remind(Notice::Store(error))
            }
            Err(error) => self.host.notify(Notice::Store(error)),
            Ok(()) => {}
        }
        if std::mem::take(&mut self.has_new_entry) {
            self.host.safeguard();
        }
    }

    fn write_all(&mut self, keys: &[String]) -> Result<(), StoreError> {
        let (mut slots, mut replaced) = (self.slots.borrow_mut(), Vec::new());
        let written = keys.iter().try_for_each(|key| {
            let slot =
                slots.get_mut(key).filter(|slot| !slot.is_locked).ok_or(StoreError::Locked)?;
            self.make_ready(slot)?;
            replaced.push((key, raw(&*self.host, key)?));
            self.write(key, slot)
        });
        if written.is_err() {
            // Backwards, each old text has exactly the room that it had before.
            replaced
                .iter()
                .rev()
                .for_each(|(key, text)| _ = put(&*self.host, key, text.as_deref()));
        }
        written
    }

    fn replace(&mut self, key: String, value: Rc<dyn save::AnySave>) {
        if let Some(slot) = self.slots.get_mut().get_mut(&key) {
            slot.value = value;
        }
        self.mark(&key, true);
    }

    fn mark(&self, key: &str, is_unwritten: bool) {
        let mut unwritten = self.unwritten.borrow_mut();
        unwritten.retain(|it| it != key);
        unwritten.extend(is_unwritten.then(|| key.into()));
    }

    fn migrate(&self) -> Result<(), StoreError> {
        if !self.is_migrated.get() {
            migrate::run(&*self.host, self.era)?;
            self.is_migrated.set(true);
        }
        Ok(())
    }

    fn begin_era(&mut self, era: u32) {
        (self.era, self.slots, self.unwritten) = (era, RefCell::default(), RefCell::default());
    }
}

/// A save's key, without the prefix.
fn name<T: Save>(id: &str) -> String {
    format!("{}.{id}", T::KEY).trim_matches('.').into()
}

fn key<T: Save>(id: &str) -> String {
    format!("{PREFIX}{}", name::<T>(id))
}

/// Those of a type, from among any names.
fn ids<'a, T: Save>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    if T::KIND != Kind::Many {
        return T::ids();
    }
    let id = |name: &'a str| {
        name.split_once('.').or(Some((name, ""))).filter(|it| it.0 == T::KEY).map(|it| it.1)
    };
    let mut ids =
        Vec::from_iter(names.filter_map(id).filter(|id| !id.contains("damaged")).map(String::from));
    ids.sort_unstable();
    ids.dedup();
    ids
}

fn raw(host: &dyn Host, key: &str) -> Result<Option<String>, StoreError> {
    host.read(&migrate::stored_as(key))
}

fn put(host: &dyn Host, key: &str, text: Option<&str>) -> Result<(), StoreError> {
    let key = &migrate::stored_as(key);
    match text {
        Some(text) => host.write(key, text)?,
        None => host.remove(key),
    }
    Ok(())
}
