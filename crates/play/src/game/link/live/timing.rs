//! A live game's clocks. Each device times its own player, from when the friend's move has been
//! shown, so lag costs nobody. They go by the date, which runs on while a phone is locked.

use oware_rules::{Game, Side};

use super::Live;
use crate::{
    Context,
    board::{Board, Stop},
    game::Timed,
};

/// A friend whose time has run out here has this long for a move that is on its way.
const GRACE_MILLIS: u64 = 15_000;

/// Clocks run once both have moved.
pub(super) fn timed_side(game: &Game) -> Option<Side> {
    let has_moved = |side| game.sowings().iter().any(|it| it.mover() == side);
    Side::BOTH.into_iter().all(has_moved).then(|| game.position().turn())
}

impl Live {
    /// Milliseconds until the game can be ended on time. The relays must then be asked afresh.
    pub fn time_to_call(&self, cx: &Context) -> Option<u64> {
        let (side, began) = self.running()?;
        let grace = if side == self.side()? { 0 } else { GRACE_MILLIS };
        Some(
            (began + u64::from(self.played.time_left(side)?) + grace)
                .saturating_sub(cx.host.millis()),
        )
    }

    /// The relays have just told all that they know, and there is no move among it.
    pub(super) fn call_time(&mut self, cx: &mut Context) {
        if let Some((side, _)) = self.running().filter(|_| self.time_to_call(cx) == Some(0)) {
            self.write(cx, &|played| {
                let times = played.times().to_vec();
                played.set_game(played.game().clone(), Some(Stop::OutOfTime(side)), &times);
            });
        }
    }

    /// With no relay, nobody can tell whether the friend has moved.
    pub(super) fn rest_friends_clock(&mut self, cx: &mut Context) {
        if !self.played.awaits_player() {
            self.change_table(cx, &|table| table.clock_began = None);
        }
    }

    fn due(&self) -> Option<Side> {
        timed_side(self.played.game())
            .filter(|_| self.played.clock.is_some() && !self.played.is_over())
    }

    /// Whose clock is running, and since when.
    fn running(&self) -> Option<(Side, u64)> {
        let table = self.table.as_ref()?;
        let (round, plies, began) = table.clock_began?;
        self.due()
            .zip(((round, plies) == (table.round, self.played.game().plies())).then_some(began))
    }
}

impl Timed for Live {
    /// The friend's starts once the player's move has been delivered.
    fn on_the_clock(&self, cx: &Context, board: &Board) -> Option<Side> {
        let is_shown = board.to_move().is_some() && board.playback.shown == *self.played.game();
        let can_start = || {
            is_shown
                && (self.played.awaits_player() || self.line.is_open() && self.is_delivered(cx))
        };
        self.due().filter(|&side| {
            self.time_left(side, cx) != Some(0) && (self.running().is_some() || can_start())
        })
    }

    fn time_left(&self, side: Side, cx: &Context) -> Option<u32> {
        let spent = self
            .running()
            .filter(|it| it.0 == side)
            .map_or(0, |it| cx.host.millis().saturating_sub(it.1));
        Some(u64::from(self.played.time_left(side)?).saturating_sub(spent) as u32)
    }

    /// Once started, it runs until there is a move.
    fn run_clock(&mut self, side: Option<Side>, cx: &mut Context) {
        let (now, plies) = (cx.host.millis(), self.played.game().plies());
        if side.is_some() && side == self.due() && self.running().is_none_or(|it| it.1 > now) {
            self.change_table(cx, &|table| table.clock_began = Some((table.round, plies, now)));
        }
    }
}
