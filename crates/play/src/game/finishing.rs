//! Playing out a game whose result is no longer in doubt.

use oware_engine::Question;
use oware_rules::{Game, House};

use super::{Playing, matches::Match};
use crate::Context;

/// With so few seeds, and so many moves since a capture, the players are only shuffling.
const FEW_SEEDS: u8 = 12;
const QUIET_PLIES: usize = 6;
/// Fewer forced moves than this are quicker to play than to read about.
const WORTH_OFFERING: usize = 4;

/// What the engine has said of this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Outlook {
    #[default]
    Unknown,
    Open,
    /// The result is proved, and this move keeps it.
    Proved(House),
}

impl Playing {
    /// The key of the words that offer to play the rest out, if that can be done.
    pub fn offer_to_finish(&self, cx: &Context) -> Option<&'static str> {
        let played =
            cx.match_at(self.mode).filter(|it| it.awaits_player() && !self.is_finishing)?;
        match self.outlook {
            _ if forced_plies(played.game()) >= Some(WORTH_OFFERING) => Some("status.all-forced"),
            Outlook::Proved(_) => Some("status.settled"),
            _ => None,
        }
    }

    /// The player's moves are made for them. The opponent's are its own.
    pub fn finish(&mut self, cx: &mut Context) {
        self.is_finishing |= self.offer_to_finish(cx).is_some();
    }

    pub(super) fn finishing_question(&self, played: &Match, cx: &Context) -> Option<Question> {
        let game = played.game();
        let is_shuffling =
            game.position().in_play() <= FEW_SEEDS && game.repeatable().count() >= QUIET_PLIES;
        let may_help = played.allows_help(cx) && played.players.opponent().is_some();
        (self.outlook == Outlook::Unknown && may_help && (is_shuffling || self.is_finishing))
            .then(|| Question::Finish(game.clone()))
    }

    /// The next of those moves. It gives the game back if the proof has run out.
    pub(super) fn finishing_move(&mut self, played: &Match) -> Option<House> {
        self.is_finishing &= !played.is_over() && self.outlook != Outlook::Open;
        let proved = if let Outlook::Proved(house) = self.outlook { Some(house) } else { None };
        only_move(played.game()).or(proved).filter(|_| self.is_finishing && played.awaits_player())
    }
}

fn only_move(game: &Game) -> Option<House> {
    game.legal_moves().next().filter(|_| game.legal_moves().count() == 1)
}

/// How many moves are left, if neither side will ever have a choice.
fn forced_plies(game: &Game) -> Option<usize> {
    only_move(game)?;
    let mut end = game.clone();
    while !end.is_over() {
        end.play(only_move(&end)?).ok()?;
    }
    Some(end.plies() - game.plies())
}
