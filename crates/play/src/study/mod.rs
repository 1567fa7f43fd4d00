//! Looking at games rather than playing them: review and analysis.

mod analysis;
mod draft;
mod editor;
mod reason;
mod review;
mod subject;

pub use analysis::Analysis;
pub use draft::Draft;
pub use editor::Editor;
pub use reason::Reason;
pub use review::{Judgement, Label, Retry, Review};
pub use subject::Subject;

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
