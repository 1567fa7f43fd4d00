//! Looking at games rather than playing them: review and analysis.

mod analysis;
mod draft;
mod reason;
mod review;

pub use analysis::Analysis;
pub use draft::Draft;
pub use reason::Reason;
pub use review::{Judgement, Label, Retry, Review};

use oware_engine::ananse::Variation;
use oware_rules::Side;

/// A variation's winning chance for `side`, in tenths of a point.
pub fn chance(variation: &Variation, side: Side) -> u32 {
    let movers = (1000.0 * variation.score.chance()).round() as u32;
    if variation.moves.first().is_some_and(|house| house.side() == side) {
        movers
    } else {
        1000 - movers
    }
}
