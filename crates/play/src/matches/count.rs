//! A game counts once in the history and the record, however often it is undone and finished.

use serde::{Deserialize, Serialize};

use super::{Match, Verdict};
use crate::Ladder;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counted {
    /// It comes from the first ending, so two copies of a game that end differently are two games.
    id: u32,
    /// The fingerprint of the ending that counts.
    ending: u32,
    verdict: Verdict,
    pub stars: u8,
}

/// FNV-1a. It is stored, so it must be the same in every release and on every device.
pub(crate) fn fingerprint(seed: u32, moves: &str) -> u32 {
    let bytes = seed.to_le_bytes().into_iter().chain(moves.bytes());
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl Match {
    /// The better result that this game had before it was undone, if that is the one that counts.
    pub fn earlier_verdict(&self) -> Option<Verdict> {
        let (counted, verdict) = (self.counted?.verdict, self.verdict()?);
        (self.rung.is_some() && counted > verdict).then_some(counted)
    }

    /// It is the seed until the game first ends, and then lasts for good.
    pub fn id(&self) -> u32 {
        self.counted.map_or(self.seed, |counted| counted.id)
    }

    /// Notes how the game has ended. Returns whether that ending is new, and is the one to keep.
    pub(crate) fn count(&mut self) -> bool {
        let Some(verdict) = self.verdict() else { return false };
        let stop = self.stop().map(|it| char::from(b'0' + u8::from(it)));
        let ending = fingerprint(self.seed, &(self.game().letters() + &String::from_iter(stop)));
        if self.earlier_verdict().is_some() || self.counted.is_some_and(|it| it.ending == ending) {
            return false;
        }
        let id = self.counted.map_or(ending, |counted| counted.id);
        let stars = if verdict == Verdict::Win { self.stars_at_stake() } else { 0 };
        self.counted = Some(Counted { id, ending, verdict, stars });
        true
    }

    /// A finished game whose save does not say how it was counted was counted under its seed.
    pub(crate) fn recall_count(&mut self, ladder: &Ladder) {
        let whole = self.timeline.whole();
        if let (None, Some(verdict)) = (self.counted, Verdict::of(&whole)) {
            let (ending, stars) =
                (fingerprint(self.seed, &whole.letters()), ladder.stars_for(self));
            self.counted = Some(Counted { id: self.seed, ending, verdict, stars });
        }
    }

    pub(crate) fn rename(&mut self, id: u32) {
        if let Some(counted) = &mut self.counted {
            counted.id = id;
        }
    }
}
