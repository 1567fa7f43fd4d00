//! A [`Job`](oware_engine::Job) on its way to the engine and back. It travels as JSON, so that only
//! the activity which sent it needs the code to read its result.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Errand {
    /// The answer carries the same id, so a stale one can be dropped.
    pub id: u32,
    /// A job on the way out, and its result on the way back.
    pub errand: Box<RawValue>,
}
