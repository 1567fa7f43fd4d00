//! Whether a game counts for the rating.

use oware_engine::Opponent;
use oware_rules::Side;

use super::Match;

/// Before the player has made this many moves, a game can be left for nothing.
const FREE_MOVES: usize = 4;

impl Match {
    /// It is against the computer from the usual start, has had no aid, and has not yet ended.
    pub fn is_rated(&self) -> bool {
        self.rated && !self.used_undo && !self.aided && self.hinted.is_empty()
    }

    /// Whether an aid or a new game would count as a loss.
    pub fn is_at_stake(&self) -> bool {
        let by = |side| self.game().sowings().iter().filter(move |it| it.origin().side() == side);
        let has_lost_seeds = by(Side::North).any(|it| it.captured() > 0);
        self.is_rated() && (by(Side::South).count() >= FREE_MOVES || has_lost_seeds)
    }

    pub(crate) fn opponent(&self) -> Option<Opponent> {
        self.equal.map(|rating| Opponent::ata(rating.into())).or(self.rung.map(Opponent::Rung))
    }

    /// The computer's rating.
    pub fn opposition(&self) -> Option<u16> {
        self.opponent().map(Opponent::rating)
    }

    /// Its result is known, and no later one will count.
    pub(crate) fn close_rating(&mut self) {
        self.rated = false;
    }
}
