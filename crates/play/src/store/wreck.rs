//! A damaged save, from which each whole entry can still be taken.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, value::RawValue};

use super::migrate;

/// No entry has more brackets than this, so no damage can make the search slow.
const MOST_BRACKETS: usize = 512;

/// The text that has not been taken.
pub struct Wreck(pub(super) String);

impl Wreck {
    /// It goes by the brackets alone, since the text round them may no longer be JSON.
    pub fn take<T: DeserializeOwned>(&mut self) -> Vec<T> {
        let mut entries = Vec::new();
        self.offer(&mut |piece| {
            let read = |text: &str| serde_json::from_str(text).ok();
            let entry = read(piece).or_else(|| read(&migrate::entry(piece)?));
            entry.map(|entry| entries.push(entry)).is_some()
        });
        entries
    }

    /// Offers each piece of JSON, and keeps those that are not taken.
    fn offer(&mut self, takes: &mut dyn FnMut(&str) -> bool) {
        let text = std::mem::take(&mut self.0);
        let starts = Vec::from_iter(text.match_indices(['{', '[']).map(|(at, _)| at));
        let mut done = 0;
        for (index, &start) in starts.iter().enumerate() {
            let end = starts.get(index + MOST_BRACKETS).copied().unwrap_or(text.len());
            let mut pieces = Deserializer::from_str(&text[start..end]).into_iter::<&RawValue>();
            if start >= done
                && let Some(Ok(piece)) = pieces.next()
                && takes(piece.get())
            {
                self.0 += &text[done..start];
                done = start + piece.get().len();
            }
        }
        self.0 += &text[done..];
    }
}
