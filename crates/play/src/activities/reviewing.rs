//! A game's review.

use oware_engine::{Answer, Question};
use oware_rules::{Game, House, Position, Side};

use super::{Context, Controller};
use crate::{Match, Mode, study::Review};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewing {
    review: Review,
    toll: Option<usize>,
}

impl Reviewing {
    pub fn new(game: Game) -> Reviewing {
        Reviewing { review: Review::new(game), toll: None }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The hints that are left, if the verdict on this move is withheld until one is spent.
    pub fn toll(&self) -> Option<usize> {
        self.toll
    }

    pub fn spend_hint(&mut self, cx: &mut Context) {
        if let Some(position) = self.judged_position(cx) {
            cx.pay_toll(position);
        }
    }

    pub fn seek(&mut self, plies: usize, _: &mut Context) {
        self.review.seek(plies);
    }

    pub fn try_again(&mut self, _: &mut Context) {
        if self.toll.is_none() {
            self.review.try_again();
        }
    }

    pub fn sow(&mut self, house: House, _: &mut Context) {
        if self.toll.is_none() {
            self.review.sow(house);
        }
    }

    /// Where the move in question was chosen. Every game shares its first move's position with a
    /// campaign game that has not begun, so that one is let pass.
    fn judged_position(&self, cx: &Context) -> Option<Position> {
        let sowing = self.review.game().sowings().get(self.review.cursor().checked_sub(1)?)?;
        let has_begun = cx.saves.match_in(Mode::Campaign).is_some_and(Match::is_under_way);
        Some(sowing.before()).filter(|&position| has_begun || position != Position::START)
    }
}

impl Controller for Reviewing {
    fn resume(&mut self, earlier: Reviewing) {
        if earlier.review.game() == self.review.game() {
            *self = earlier;
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.saves.read_history(cx.host);
    }

    fn settle(&mut self, cx: &mut Context) {
        self.toll = self.judged_position(cx).and_then(|position| cx.toll(position));
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.review.question()
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let Answer::Report(report) = answer else { return };
        self.review.learn(report.variations);
        if self.review.is_complete() {
            cx.saves.read_history(cx.host);
            cx.saves.history.note_accuracy(self.review.game(), self.review.accuracy(Side::South));
        }
    }
}
