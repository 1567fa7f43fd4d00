//! Where each seed lies on a board of a given size, and a whole move as keyframes. The browser is
//! handed them once, and needs no script to play them.

mod layout;
mod plan;

pub use layout::{Hollow, Layout, Pose, shade, turn};
pub use plan::{Ease, Keyframe, Plan, SHADOW};
