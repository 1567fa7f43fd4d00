//! A match's running clock, and the ways to stop a game.

use oware_rules::Side;

use super::{Playing, matches::Match};
use crate::{
    Activity, Context,
    board::{Board, Player, Stop},
};

/// A clock since it was last started. Going by what it had then, two windows on one game charge
/// the same time once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Running {
    side: Side,
    /// The game's seed and length.
    turn: (u32, usize),
    /// On the host's steady clock.
    runs_out_at: u64,
}

/// A game that can have clocks.
pub trait Timed: Activity {
    /// Whose clock should run.
    fn on_the_clock(&self, cx: &Context, board: &Board) -> Option<Side>;

    /// The milliseconds that a side has now.
    fn time_left(&self, side: Side, cx: &Context) -> Option<u32>;

    /// The board has come to rest with this side to move, or no longer is.
    fn run_clock(&mut self, side: Option<Side>, cx: &mut Context);
}

impl Timed for Playing {
    /// Nobody's until a person has moved, or while a new move is sown.
    fn on_the_clock(&self, cx: &Context, board: &Board) -> Option<Side> {
        let played = cx.match_at(self.mode).filter(Match::is_under_way)?;
        let is_due = board.to_move().is_some() && board.playback.shown == *played.game();
        let side = played.game().position().turn();
        ((is_due || board.playback.has_replayed()) && !is_stalled(&played, side, cx))
            .then_some(side)
    }

    fn time_left(&self, side: Side, cx: &Context) -> Option<u32> {
        let played = cx.match_at(self.mode)?;
        let now = (side, (played.seed, played.game().plies()));
        let running = self.running.filter(|it| (it.side, it.turn) == now && !played.is_over());
        let running = running.filter(|_| !is_stalled(&played, side, cx));
        let most = running
            .map_or(u32::MAX, |it| it.runs_out_at.saturating_sub(cx.host.steady_millis()) as u32);
        Some(played.time_left(side)?.min(most))
    }

    /// Stops the clock that is running, and starts this side's unless the page is hidden.
    fn run_clock(&mut self, side: Option<Side>, cx: &mut Context) {
        self.stop_clock(cx);
        let played = cx.match_at(self.mode).filter(|it| !it.is_over() && !cx.host.is_hidden());
        self.running = side.zip(played).filter(|(side, it)| !is_stalled(it, *side, cx)).and_then(
            |(side, played)| {
                let runs_out_at = cx.host.steady_millis() + u64::from(played.time_left(side)?);
                Some(Running { side, turn: (played.seed, played.game().plies()), runs_out_at })
            },
        );
    }
}

impl Playing {
    /// Against the computer it is the player who resigns. Between people it is either.
    pub fn stop(&mut self, stop: Stop, cx: &mut Context) {
        self.stop_clock(cx);
        cx.change_match(self.mode, &|played| {
            if played.is_under_way()
                && played.players.you().is_none_or(|you| stop == Stop::Resigned(you))
            {
                played.stop = Some(stop);
            }
        });
    }

    /// It comes before any move, so that one made too late does not count.
    pub(super) fn stop_clock(&mut self, cx: &mut Context) {
        if let Some(Running { side, .. }) = self.running
            && let Some(left) = self.time_left(side, cx)
        {
            cx.change_match(self.mode, &|played| {
                played.clock.iter_mut().for_each(|clock| clock.run_down_to(side, left));
                played.stop = played
                    .stop
                    .or((left == 0 && !played.is_over()).then_some(Stop::OutOfTime(side)));
            });
        }
        self.running = None;
    }
}

/// The computer is not charged for an engine that has failed, or has yet to load.
fn is_stalled(played: &Match, side: Side, cx: &Context) -> bool {
    matches!(played.players[side], Player::Computer(_)) && !cx.host.can_think()
}
