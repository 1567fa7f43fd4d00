//! A damaged save, from which each whole entry can still be taken.

use serde::de::DeserializeOwned;
use serde_json::Deserializer;

/// No entry has more brackets than this, so no damage can make the search slow.
const MOST_BRACKETS: usize = 512;

/// The text that has not been taken.
pub struct Wreck(pub(super) String);

impl Wreck {
    /// It goes by the brackets alone, since the text round them may no longer be JSON.
    pub fn take<T: DeserializeOwned>(&mut self) -> Vec<T> {
        let text = std::mem::take(&mut self.0);
        let starts = Vec::from_iter(text.match_indices(['{', '[']).map(|(at, _)| at));
        let (mut entries, mut done) = (Vec::new(), 0);
        for (index, &start) in starts.iter().enumerate() {
            let end = starts.get(index + MOST_BRACKETS).copied().unwrap_or(text.len());
            let mut reader = Deserializer::from_str(&text[start..end]).into_iter();
            if start >= done
                && let Some(Ok(entry)) = reader.next()
            {
                entries.push(entry);
                self.0 += &text[done..start];
                done = start + reader.byte_offset();
            }
        }
        self.0 += &text[done..];
        entries
    }
}
