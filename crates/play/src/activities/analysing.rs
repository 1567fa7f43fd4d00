//! The analysis board.

use oware_engine::{Answer, Question};
use oware_rules::{Game, House};

use super::{Context, Controller};
use crate::study::Analysis;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysing {
    analysis: Analysis,
    toll: Option<usize>,
}

impl Analysing {
    /// Starts after `cursor` of the game's moves.
    pub fn new(game: Game, cursor: usize) -> Analysing {
        Analysing { analysis: Analysis::new(game, cursor), toll: None }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The hints that are left, if the engine keeps quiet until one is spent.
    pub fn toll(&self) -> Option<usize> {
        self.toll
    }

    pub fn spend_hint(&mut self, cx: &mut Context) {
        cx.pay_toll(self.analysis.shown().position());
    }

    pub fn seek(&mut self, plies: usize, _: &mut Context) {
        self.analysis.seek(plies);
    }

    pub fn sow(&mut self, house: House, _: &mut Context) {
        self.analysis.sow(house);
    }

    pub fn return_to_game(&mut self, _: &mut Context) {
        self.analysis.return_to_game();
    }
}

impl Controller for Analysing {
    /// The finished games have the names of this one's players.
    fn enter(&mut self, cx: &mut Context) {
        cx.saves.read_history(cx.host);
    }

    fn settle(&mut self, cx: &mut Context) {
        self.toll = cx.toll(self.analysis.shown().position());
        if self.toll.is_some() {
            self.analysis.forget();
        }
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.analysis.question().filter(|_| self.toll.is_none())
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Report(report) = answer {
            self.analysis.learn(report);
        }
    }
}
