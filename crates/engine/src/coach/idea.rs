//! The ideas that a player can learn.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    ExposedHouse,
    MissedCapture,
    Chain,
    Bait,
    DoubleThreat,
    TheirBigHouse,
    YourBigHouse,
    WaitingMoves,
    GivingSeedsAway,
    Feeding,
    GrandSlam,
    Ending,
    MissedThreat,
}

impl Idea {
    /// From the first to learn to the last.
    pub const ALL: [Idea; 13] = [
        Idea::MissedCapture,
        Idea::ExposedHouse,
        Idea::Chain,
        Idea::MissedThreat,
        Idea::Bait,
        Idea::DoubleThreat,
        Idea::GrandSlam,
        Idea::YourBigHouse,
        Idea::TheirBigHouse,
        Idea::WaitingMoves,
        Idea::GivingSeedsAway,
        Idea::Feeding,
        Idea::Ending,
    ];

    pub fn with_id(id: &str) -> Option<Idea> {
        Idea::ALL.into_iter().find(|idea| idea.id() == id)
    }

    /// The same in every language.
    pub fn id(self) -> &'static str {
        [
            "exposed-house",
            "missed-capture",
            "chain",
            "bait",
            "double-threat",
            "their-big-house",
            "your-big-house",
            "waiting-moves",
            "giving-seeds-away",
            "feeding",
            "grand-slam",
            "ending",
            "missed-threat",
        ][self as usize]
    }
}
