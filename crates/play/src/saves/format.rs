//! The versioned envelope round every save and backup.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

/// A change that old saves cannot satisfy raises this, and migrates them in [`decode`].
const VERSION: u32 = 1;

#[derive(Serialize)]
struct Envelope<T> {
    version: u32,
    /// Which reset it was written after. A backup has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    era: Option<u32>,
    data: T,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
    /// A tab wrote it in the instant before it heard of a reset.
    Erased,
}

pub fn encode(data: &impl Serialize, era: Option<u32>) -> Option<String> {
    serde_json::to_string(&Envelope { version: VERSION, era, data }).ok()
}

pub fn decode<T: DeserializeOwned>(text: &str, era: u32) -> Result<T, Unreadable> {
    serde_json::from_str(open(text, era)?).map_err(|_| Unreadable::Damaged)
}

/// Returns the data's text.
fn open(text: &str, era: u32) -> Result<&str, Unreadable> {
    #[derive(Deserialize)]
    struct Header<'a> {
        version: u32,
        era: Option<u32>,
        #[serde(borrow)]
        data: Option<&'a RawValue>,
    }
    let header: Header = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    if header.version > VERSION {
        Err(Unreadable::Newer)
    } else if header.era.is_some_and(|written| written < era) {
        Err(Unreadable::Erased)
    } else {
        Ok(header.data.map_or("null", RawValue::get))
    }
}
