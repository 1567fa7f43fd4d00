//! Saves that are read only once they are wanted. They add nothing to start-up, and their code
//! stays out of the first download.

use std::{any::Any, borrow::Cow};

use serde::{Serialize, de::DeserializeOwned};

use super::{Entry, Merge, SaveKind, Saved, Saves};
use crate::Host;

pub(crate) trait Shelved:
    Clone + Default + PartialEq + Merge + Serialize + DeserializeOwned + Send + Sync + 'static
{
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

impl<T: Shelved> Item for Saved<T> {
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
}

impl Saves {
    /// It is empty until it has been fetched.
    pub fn shelved<T: Shelved>(&self) -> Cow<'_, T> {
        let mut items = self.shelf.0.iter();
        let saved = items.find_map(|item| (&**item as &dyn Any).downcast_ref::<Saved<T>>());
        saved.map(|saved| Cow::Borrowed(saved.get())).unwrap_or_default()
    }

    /// Reads a save, and keeps it up to date from now on.
    pub fn fetch<T: Shelved>(&mut self, host: &mut dyn Host) {
        if self.shelf.0.iter().all(|item| item.slot().key != T::KEY) {
            self.shelf
                .0
                .push_mut(Box::new(Saved::<T>::new(T::KEY, T::KIND, self.era)))
                .catch_up(host);
        }
    }

    pub fn change<T: Shelved>(&mut self, host: &mut dyn Host, change: impl FnOnce(&mut T)) {
        self.fetch::<T>(host);
        let mut items = self.shelf.0.iter_mut();
        if let Some(saved) =
            items.find_map(|it| (&mut **it as &mut dyn Any).downcast_mut::<Saved<T>>())
        {
            saved.update(change);
        }
    }
}
