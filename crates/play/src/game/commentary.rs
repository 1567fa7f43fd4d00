//! The voice that explains a game as it is played. A first move does not wait for it, so it is
//! introduced once it has been downloaded.

use std::cell::Cell;

use oware_engine::coach::Claim;
use oware_rules::{Game, House};

use super::matches::Match;
use crate::{
    Context,
    board::{Board, Showing, Status, playback::Phase},
};

/// What is known of the move that the player should make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counsel {
    #[default]
    None,
    /// The guide's move, while it still only asks.
    Asked(House),
    Told(House),
    Hinted(oware_engine::Hint),
}

/// What is said and shown at the player's turn.
#[derive(Default)]
pub struct Comment {
    pub advice: Option<Status>,
    /// In place of the usual account of the last move.
    pub news: Option<String>,
    pub claim: Option<Claim>,
    /// The houses to be won.
    pub prizes: Vec<House>,
    /// How long to let the player think before telling.
    pub patience_millis: Option<u32>,
}

pub trait Commentator {
    fn comment(&self, played: &Match, counsel: Counsel, cx: &Context) -> Comment;

    /// A good word for the player's last move in `shown`.
    fn praise(&self, played: &Match, shown: &Game) -> Option<Status>;

    fn light(&self, comment: &Comment, showing: &mut Showing);
}

thread_local!(static COMMENTATOR: Cell<Option<&'static dyn Commentator>> = Cell::default());

pub fn introduce(commentator: &'static dyn Commentator) {
    COMMENTATOR.set(Some(commentator));
}

pub(super) fn commentator() -> Option<&'static dyn Commentator> {
    COMMENTATOR.get()
}

impl Match {
    pub(super) fn comment(&self, counsel: Counsel, cx: &Context) -> Comment {
        let commentator = commentator().filter(|_| self.awaits_player());
        commentator.map(|it| it.comment(self, counsel, cx)).unwrap_or_default()
    }

    /// The board's own status, with whatever the commentator adds. `advice` serves if it has none.
    pub(super) fn status(
        &self,
        counsel: Counsel,
        advice: Option<Status>,
        board: &Board,
        cx: &Context,
    ) -> Status {
        if let Some(stop) = self.stop {
            return stop.status(self.game(), self.players);
        }
        let comment = self.comment(counsel, cx);
        let status = board.status(comment.advice.or(advice));
        match board.phase() {
            Phase::YourTurn => Status { news: comment.news.unwrap_or(status.news), ..status },
            Phase::Over => status,
            _ => {
                let (shown, is_moving) = (&board.playback.shown, board.playback.is_moving());
                let landed = shown.until(shown.plies() - usize::from(is_moving));
                let is_ours = self.players[landed.position().turn()].is_here();
                let praise = commentator()
                    .filter(|_| !(is_moving && is_ours))
                    .and_then(|it| it.praise(self, &landed));
                praise.unwrap_or(status)
            }
        }
    }
}
