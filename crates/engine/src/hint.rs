use oware_rules::House;
use serde::{Deserialize, Serialize};

use crate::{Limits, Proof};

/// However slow the device, a hint looks further ahead than the Master's nine plies.
pub const HINT_LIMITS: Limits = Limits { least_depth: 14, ..Limits::millis(900) };
/// Few enough that looking for a proof never holds up the next request for long.
pub const HINT_PROOF_NODES: u64 = 1_000_000;

/// The move that the strongest player would choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub house: House,
    /// Present only when the result is forced.
    pub proof: Option<Proof>,
}
