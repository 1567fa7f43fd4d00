//! Looking at games rather than playing them: review, analysis, studies and tasks.

mod analysis;
mod draft;
mod edit;
mod editor;
mod home;
mod kept;
pub(crate) mod link;
mod outline;
mod picture;
mod reason;
mod review;
mod search;
mod subject;
mod task;

pub use analysis::Analysis;
pub use draft::Draft;
pub use edit::Edit;
pub use editor::{Editor, Opening};
pub(crate) use home::Home;
pub use kept::Study;
pub use link::{LONGEST_LINK, MESSENGER_LINK, is_spoilt};
pub use outline::{Row, outline};
pub use picture::{Ink, PICTURE_SIZE, caption, picture};
pub use reason::Reason;
pub use review::{Judgement, Label, Retry, Review};
pub(crate) use search::Search;
pub use subject::Subject;
pub use task::{Demand, Task};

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
