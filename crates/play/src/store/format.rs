//! The versioned envelope round every save and backup.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

/// A change that old saves cannot satisfy raises this, and adds to `migrate.rs`.
pub const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct Envelope<T> {
    pub version: u32,
    /// Which reset it was written after. A backup has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    era: Option<u32>,
    pub data: Option<T>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
    /// A tab wrote it in the instant before it heard of a reset.
    Erased,
}

pub fn encode(data: &impl Serialize, era: Option<u32>) -> Option<String> {
    serde_json::to_string(&Envelope { version: VERSION, era, data: Some(data) }).ok()
}

pub fn decode<T: DeserializeOwned>(text: &str, era: u32) -> Result<T, Unreadable> {
    let data = open(text, era)?.data.map_or("null", RawValue::get);
    serde_json::from_str(data).map_err(|_| Unreadable::Damaged)
}

pub fn open(text: &str, era: u32) -> Result<Envelope<&RawValue>, Unreadable> {
    let envelope: Envelope<_> = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    if envelope.version > VERSION {
        Err(Unreadable::Newer)
    } else if envelope.era.is_some_and(|written| written < era) {
        Err(Unreadable::Erased)
    } else {
        Ok(envelope)
    }
}
