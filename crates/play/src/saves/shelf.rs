//! Saves that are read only once they are wanted. They add nothing to start-up, and their code
//! stays out of the first download.

use std::{any::Any, borrow::Cow};

use serde::{Serialize, de::DeserializeOwned};

use super::{Entry, Merge, SaveKind, Saved, Saves};
use crate::Host;

/// Whatever can be saved.
pub(crate) trait Storable:
    Clone + Default + PartialEq + Merge + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T> Storable for T where
    T: Clone + Default + PartialEq + Merge + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

/// A save with one key.
pub(crate) trait Shelved: Storable {
    const KEY: &'static str;
    /// What it is called if it cannot be read.
    const KIND: SaveKind;
}

trait Item: Entry + Any + Send + Sync {
    fn catch_up(&mut self, host: &mut dyn Host);
    fn copy(&self) -> Box<dyn Item>;
}

#[derive(Default)]
pub(super) struct Shelf(Vec<Box<dyn Item>>);

impl<T: Storable> Item for Saved<T> {
    fn catch_up(&mut self, host: &mut dyn Host) {
        self.refresh(host);
    }

    fn copy(&self) -> Box<dyn Item> {
        Box::new(self.clone())
    }
}

impl Clone for Shelf {
    fn clone(&self) -> Shelf {
        Shelf(self.0.iter().map(|item| item.copy()).collect())
    }
}

impl Shelf {
    pub fn refresh(&mut self, host: &mut dyn Host) {
        self.0.iter_mut().for_each(|item| item.catch_up(host));
    }

    pub fn entries(&mut self) -> impl Iterator<Item = &mut dyn Entry> {
        self.0.iter_mut().map(|item| &mut **item as &mut dyn Entry)
    }

    pub fn all<T: Storable>(&self) -> impl Iterator<Item = &Saved<T>> {
        self.0.iter().filter_map(|item| (&**item as &dyn Any).downcast_ref())
    }

    /// Reads a key's save, unless that has been done. `None` if it was read as another type.
    pub fn fetch<T: Storable>(
        &mut self,
        key: &str,
        kind: SaveKind,
        era: u32,
        host: &mut dyn Host,
    ) -> Option<&mut Saved<T>> {
        let place = self.0.iter().position(|item| item.slot().key == key).unwrap_or_else(|| {
            self.0.push_mut(Box::new(Saved::<T>::new(key, kind, era))).catch_up(host);
            self.0.len() - 1
        });
        (&mut *self.0[place] as &mut dyn Any).downcast_mut()
    }
}

impl Saves {
    /// It is empty until it has been fetched.
    pub fn shelved<T: Shelved>(&self) -> Cow<'_, T> {
        self.shelf.all().next().map(|saved| Cow::Borrowed(saved.get())).unwrap_or_default()
    }

    /// Reads a save, and keeps it up to date from now on.
    pub fn fetch<T: Shelved>(&mut self, host: &mut dyn Host) {
        self.shelf.fetch::<T>(T::KEY, T::KIND, self.era, host);
    }

    pub fn change<T: Shelved>(&mut self, host: &mut dyn Host, change: impl FnOnce(&mut T)) {
        if let Some(saved) = self.shelf.fetch(T::KEY, T::KIND, self.era, host) {
            saved.update(change);
        }
    }
}
