//! The events of review and analysis.

use oware_engine::Answer;
use oware_rules::{Game, Side};

use super::{Activity, App, Event};
use crate::{
    Host, Match, Mode,
    study::{Analysis, Review},
};

impl App {
    /// `None` if the game may not be looked at just now.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// The same game again carries on where it was left.
    pub(super) fn open_review(&mut self, game: &Game, host: &mut dyn Host) {
        let allowed = self.pay_for_looking(game, host);
        let left = self.review.take().filter(|review| review.game() == game);
        self.review = allowed.then(|| left.unwrap_or_else(|| Review::new(game.clone())));
    }

    pub(super) fn open_analysis(&mut self, game: &Game, cursor: usize, host: &mut dyn Host) {
        self.analysis =
            self.pay_for_looking(game, host).then(|| Analysis::new(game.clone(), cursor));
    }

    /// The engine's view of the unfinished campaign game is a hint. Returns whether it may be had.
    fn pay_for_looking(&mut self, game: &Game, host: &mut dyn Host) -> bool {
        let is_on_the_board = |played: &&Match| {
            played.is_under_way()
                && played.game().position() == game.position()
                && *game != Game::default()
        };
        match self.match_in(Mode::Campaign).filter(is_on_the_board) {
            Some(played) if !played.can_afford_hint(Mode::Campaign) => false,
            Some(_) => {
                self.change_match(Mode::Campaign, host, Match::charge_hint);
                true
            }
            None => true,
        }
    }

    pub(super) fn handle_in_review(&mut self, event: Event) {
        match (&mut self.review, event) {
            (Some(review), Event::Seek(plies)) => review.seek(plies),
            (Some(review), Event::Sow(house)) => review.sow(house),
            (Some(review), Event::Undo) => review.try_again(),
            _ => {}
        }
    }

    pub(super) fn handle_in_analysis(&mut self, event: Event) {
        match (&mut self.analysis, event) {
            (Some(analysis), Event::Seek(plies)) => analysis.seek(plies),
            (Some(analysis), Event::Sow(house)) => analysis.sow(house),
            (Some(analysis), Event::Undo) => analysis.return_to_game(),
            _ => {}
        }
    }

    pub(super) fn answer_in_study(&mut self, answer: Answer, host: &mut dyn Host) {
        let Answer::Report(report) = answer else { return };
        match (&self.activity, &mut self.review, &mut self.analysis) {
            (Some(Activity::Review(_)), Some(review), _) => {
                review.learn(report.variations);
                if review.is_complete() {
                    let accuracy = review.accuracy(Side::South);
                    self.saves.archive.refresh(host);
                    self.saves
                        .archive
                        .update(|archive| archive.note_accuracy(review.game(), accuracy));
                }
            }
            (Some(Activity::Analysis(..)), _, Some(analysis)) => analysis.learn(report),
            _ => {}
        }
    }
}
