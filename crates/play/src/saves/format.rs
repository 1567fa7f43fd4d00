//! The versioned envelope round every save and backup.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A change that old saves cannot satisfy raises this, and migrates them in [`decode`].
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn encode(data: &impl Serialize) -> Option<String> {
    serde_json::to_string(&Envelope { version: VERSION, data }).ok()
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |_| Unreadable::Damaged;
    if serde_json::from_str::<Header>(text).map_err(damaged)?.version > VERSION {
        return Err(Unreadable::Newer);
    }
    Ok(serde_json::from_str::<Envelope<T>>(text).map_err(damaged)?.data)
}
