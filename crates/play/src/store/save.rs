//! What a type must say of itself to be stored.

use std::{any::Any, rc::Rc};

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Additions, Backup, Store, Wreck,
    format::{Unreadable, decode, encode},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Progress,
    /// A backup's is taken only if the player asks.
    Setting,
    /// There is any number, each with an id. An empty one gives back its room.
    Many,
}

/// To be in backups it also needs a line in the list in `app.rs`. A new field needs only a default.
pub trait Save: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    /// It follows `oware.` in the store, and `save.` in the catalogue.
    const KEY: &'static str;
    const KIND: Kind = Kind::Progress;

    /// Adds what only another tab's copy has achieved. By default nothing accumulates.
    fn merge(&mut self, _other: &Self) {}

    /// Adds a backup's copy, which stands as it is if there is nothing here.
    fn absorb(&mut self, backup: &Self) {
        if *self == Self::default() { self.clone_from(backup) } else { self.merge(backup) }
    }

    /// For a backup's setting: takes whatever part of it belongs to this device.
    fn keep_local(&mut self, _here: &Self) {}

    /// How much it holds of each thing, with the key of the words for that many.
    fn counts(&self) -> Vec<(&'static str, usize)> {
        Vec::new()
    }

    /// Adds a backup's saves of this type, and notes what they bring.
    fn restore(store: &mut Store, backup: &Backup, additions: &mut Additions) {
        Self::ids().iter().for_each(|id| additions.absorb(store, id, &backup.get_at::<Self>(id)));
    }

    /// What is left of a copy that is damaged.
    fn salvage(_wreck: &mut Wreck) -> Self {
        Self::default()
    }

    /// A check that is too slow for every reading, and is made only for backups.
    fn without_faults(self) -> Self {
        self
    }

    /// Its ids, unless it is [`Kind::Many`].
    fn ids() -> Vec<String> {
        vec![String::new()]
    }
}

/// A save of any type.
pub(super) trait AnySave: Any {
    fn kind(&self) -> Kind;
    fn is_empty(&self) -> bool;
    fn text(&self, era: u32) -> Option<String>;
    /// What the store holds, with this copy's progress added, and whether that added any.
    fn reread(&self, text: Option<&str>, era: u32) -> Result<(Rc<dyn AnySave>, bool), Unreadable>;
    /// The same for a damaged text. `None` if none of it can be read.
    fn mended(&self, wreck: &mut Wreck) -> Option<Rc<dyn AnySave>>;
}

impl<T: Save> AnySave for T {
    fn kind(&self) -> Kind {
        T::KIND
    }

    fn is_empty(&self) -> bool {
        *self == T::default()
    }

    fn text(&self, era: u32) -> Option<String> {
        encode(self, Some(era))
    }

    fn reread(&self, text: Option<&str>, era: u32) -> Result<(Rc<dyn AnySave>, bool), Unreadable> {
        let Some(text) = text else { return Ok((Rc::new(T::default()), false)) };
        let stored: T = decode(text, era)?;
        if self.is_empty() {
            return Ok((Rc::new(stored), false));
        }
        // Two tabs can write at the same instant, so the store may lack this one's progress.
        let mut merged = stored.clone();
        merged.merge(self);
        let has_more = merged != stored;
        Ok((Rc::new(merged), has_more))
    }

    fn mended(&self, wreck: &mut Wreck) -> Option<Rc<dyn AnySave>> {
        let mut left = Some(T::salvage(wreck)).filter(|it| !it.is_empty())?;
        left.merge(self);
        Some(Rc::new(left))
    }
}

/// FNV-1a. It is stored, so it must be the same in every release and on every device.
pub fn fingerprint(seed: u32, text: &str) -> u32 {
    let bytes = seed.to_le_bytes().into_iter().chain(text.bytes());
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
