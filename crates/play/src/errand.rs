//! Work for the engine that is not a [`Question`](oware_engine::Question). It travels as JSON, so
//! that only the activities which send it need the code to write and read it.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Errand {
    /// The answer carries the same id, so a stale one can be dropped.
    pub id: u32,
    /// A task on the way out, and a finding on the way back.
    pub errand: Box<RawValue>,
}
