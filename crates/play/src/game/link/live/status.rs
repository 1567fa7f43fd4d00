//! What a live game says of itself and of its connection.

use oware_rules::Side;

use super::{Connection, Live};
use crate::{
    Context,
    board::{Board, Status, playback::Phase, sentences},
    game::{Counsel, Scores, Timed},
    say,
    words::join,
};

impl Live {
    /// Who it is from, and what the game is.
    pub fn welcome(&self) -> Option<String> {
        let invitation = self.invitation.as_ref()?;
        Some(self.carried.map_or_else(
            || sentences::invitation(invitation.name, invitation.rules),
            |_| say!("live.carried"),
        ))
    }

    /// The line under the players' names.
    pub fn note(&self, cx: &Context) -> String {
        let state = say!(match self.connection() {
            Connection::Seeking => "live.seeking",
            Connection::Lost => "live.offline",
            _ if self.side().is_none() => "live.watching",
            _ if !self.is_delivered(cx) => "live.sending",
            _ => "live.connected",
        });
        let score = Some(self.played.score).filter(|&it| it != [0; 2]);
        score.map_or(state.clone(), |it| {
            say!("games.more", details = state, more = Scores::text(it, self.played.players))
        })
    }

    /// What is wrong with the connection, if anything is.
    pub fn trouble(&self) -> Option<String> {
        Some(say!(match self.connection() {
            Connection::Lost => "live.lost",
            Connection::Refused => "live.refused",
            Connection::WrongDate => "live.wrong-date",
            Connection::Seeking | Connection::Open => return None,
        }))
    }

    /// Where a rematch stands, once either has asked for one.
    pub fn rematch_in_words(&self) -> Option<String> {
        let (you, name) = (self.side()?, self.played.players.name(!self.side()?));
        let asker = Side::BOTH.into_iter().find(|&side| self.wants_rematch(side))?;
        Some(say!(
            if asker == you { "live.you-want-rematch" } else { "live.wants-rematch" },
            name = name
        ))
    }

    pub(super) fn words(&self, cx: &Context, board: &Board) -> Status {
        let (played, turn) = (&self.played, board.playback.shown.position().turn());
        let mut status = played.status(Counsel::None, None, board, cx);
        let (name, who) = (played.players.name(turn), played.players.who(turn));
        let is_unsent = !self.is_delivered(cx);
        status.prompt = match board.phase() {
            Phase::Sowing => return status,
            Phase::Over if is_unsent => join(&[status.prompt, say!("live.not-told")]),
            Phase::Over => join(&[status.prompt, self.rematch_in_words().unwrap_or_default()]),
            _ if self
                .table
                .as_ref()
                .is_some_and(|it| it.is_arriving || it.side().is_none() && it.guest.is_none()) =>
            {
                say!("live.seeking")
            }
            _ if self.time_left(turn, cx) == Some(0) => say!("live.time-up", who = who),
            _ if self.side().is_none() => say!("live.watched", name = name),
            Phase::YourTurn => status.prompt,
            Phase::Thinking if played.game().plies() == 0 => say!("live.opens", name = name),
            Phase::Thinking if is_unsent => say!("live.undelivered"),
            Phase::Thinking if self.awaits_guest() => say!("live.awaiting"),
            Phase::Thinking => say!("live.delivered", name = name),
        };
        if played.game().plies() == 0 && self.can_act() {
            status.news = match self.awaits_guest() {
                true => say!("live.alone"),
                false if played.awaits_player() && played.score == [0; 2] => {
                    say!("live.joined", name = played.players.name(!turn))
                }
                false => sentences::aim(played.game().rules()),
            };
        }
        let waiting = (self.will_offer && played.awaits_player()).then(|| say!("live.will-offer"));
        Status { news: played.offer_in_words().or(waiting).unwrap_or(status.news), ..status }
    }
}
