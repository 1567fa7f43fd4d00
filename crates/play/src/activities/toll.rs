//! The engine's view of the position in an unfinished game is a hint, wherever it is asked for.

use oware_rules::Position;

use super::Context;
use crate::{Match, Mode, Venue, say, table::Status, words::join};

/// What that hint would cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Toll {
    /// If it would be one of the campaign's, how many are left.
    pub hints: Option<usize>,
    /// A rated game would count as lost.
    pub forfeits: bool,
}

impl Toll {
    pub fn can_be_paid(self) -> bool {
        self.hints != Some(0)
    }

    /// The words for the button that pays it.
    pub fn offer(self) -> String {
        match self.hints {
            Some(left) if !self.forfeits => say!("action.spend-hint", n = left),
            _ => say!("action.forfeit-to-see"),
        }
    }

    pub(crate) fn title(self) -> String {
        say!(if self.hints.is_some() { "toll.title" } else { "toll.rated" })
    }

    pub(crate) fn status(self) -> Status {
        let why = match (self.hints, self.forfeits) {
            (Some(0), _) => say!("toll.spent"),
            (Some(_), true) => join(&[say!("toll.ask"), say!("toll.and-forfeits")]),
            (Some(_), false) => say!("toll.ask"),
            (None, _) => say!("toll.forfeits"),
        };
        Status::explained(self.title(), why)
    }
}

impl Context<'_> {
    /// The games in which a hint would cost something now.
    pub(crate) fn tolled(&self) -> impl Iterator<Item = (Venue, &Match)> {
        let all = Venue::ALL.into_iter().filter_map(|it| Some((it, self.saves.match_at(it)?)));
        all.filter(|&(venue, it)| {
            it.awaits_player() && !it.is_hinted() && (venue == Venue::Campaign || it.is_at_stake())
        })
    }

    pub(crate) fn toll(&self, position: Position) -> Option<Toll> {
        self.toll_among(position, &|_, _| true)
    }

    /// For boards that pass through the opening on their way. Every game shares that position with
    /// a campaign game that has not begun, so it is let pass. So is the board's `own` game.
    pub(crate) fn toll_in_passing(&self, position: Position, own: Option<Venue>) -> Option<Toll> {
        self.toll_among(position, &|venue, played| {
            Some(venue) != own && (played.is_under_way() || position != Position::START)
        })
    }

    pub(crate) fn pay_toll(&mut self, position: Position) {
        if self.toll(position).is_some_and(Toll::can_be_paid) {
            let owed = self.tolled().filter(|(_, it)| it.game().position() == position);
            for venue in Vec::from_iter(owed.map(|(venue, _)| venue)) {
                self.change_match(venue, &Match::charge_hint);
            }
        }
    }

    fn toll_among(
        &self,
        position: Position,
        counts: &dyn Fn(Venue, &Match) -> bool,
    ) -> Option<Toll> {
        let owed =
            self.tolled().filter(|&(at, it)| it.game().position() == position && counts(at, it));
        owed.fold(None, |toll: Option<Toll>, (venue, played)| {
            let hints = played.hints_left(Mode::Campaign).filter(|_| venue == Venue::Campaign);
            Some(Toll {
                hints: hints.or(toll.and_then(|it| it.hints)),
                forfeits: played.is_at_stake() || toll.is_some_and(|it| it.forfeits),
            })
        })
    }
}
