//! localStorage as raw text, so that an unreadable save can be kept exactly as it was found.

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use oware_play::StoreError;

pub fn read(key: &str) -> Result<Option<String>, StoreError> {
    probe()?;
    LocalStorage::raw().get_item(key).map_err(|_| StoreError::Blocked)
}

pub fn write(key: &str, text: &str) -> Result<(), StoreError> {
    probe()?;
    LocalStorage::raw().set_item(key, text).map_err(|_| StoreError::Full)
}

pub fn remove(key: &str) {
    if probe().is_ok() {
        _ = LocalStorage::raw().remove_item(key);
    }
}

pub fn keys() -> Vec<String> {
    let count = probe().map_or(0, |()| LocalStorage::length());
    (0..count).filter_map(|index| LocalStorage::raw().key(index).ok()?).collect()
}

/// gloo-storage throws when storage is blocked, so ask the browser first.
fn probe() -> Result<(), StoreError> {
    window().local_storage().ok().flatten().map(drop).ok_or(StoreError::Blocked)
}
