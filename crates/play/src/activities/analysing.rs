//! The analysis board.

use oware_engine::{Answer, Question};
use oware_rules::{House, Position, record::Record};

use super::{Context, Controller, Seated, Toll};
use crate::{
    App, Route, say,
    study::{Analysis, Subject, chance},
    table::{Showing, Status, Table},
    words::study::percent,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysing {
    subject: Subject,
    analysis: Analysis,
    toll: Option<Toll>,
    /// The positions at which a line stops, because the next move would be a hint.
    tolled: Vec<Position>,
}

impl Analysing {
    /// Starts after `cursor` of the game's moves.
    pub fn new(subject: impl Into<Subject>, cursor: usize) -> Analysing {
        let subject = subject.into();
        let analysis = Analysis::new(subject.record.game.clone(), cursor);
        Analysing { subject, analysis, toll: None, tolled: Vec::new() }
    }

    /// The line on the board. Names and comments belong to the game, and not to a departure from it.
    pub fn record(&self) -> Record {
        let (record, game) = (&self.subject.record, self.analysis.line().clone());
        if game == record.game { record.clone() } else { Record { game, ..Record::default() } }
    }

    /// Each legal move's winning chance and line, best first.
    pub fn lines(&self) -> Vec<(String, &[House])> {
        let start = self.analysis.shown().position();
        let free = |moves: &[House]| {
            let step = |at: &mut Position, &house| {
                *at = at.sow(house).ok().filter(|_| !self.tolled.contains(at))?.after();
                Some(())
            };
            moves.iter().scan(start, step).count()
        };
        let variations = self.analysis.report().into_iter().flat_map(|report| &report.variations);
        variations
            .map(|it| (percent(chance(it, start.turn())), &it.moves[..free(&it.moves)]))
            .collect()
    }

    /// The address of the line's review, if it has any moves.
    pub fn review_address(&self) -> Option<String> {
        let line = self.analysis.line();
        (line.plies() > 0).then(|| self.subject.address(&Route::Review(line.clone())))
    }

    /// What the engine is doing.
    pub fn progress(&self) -> String {
        let shown = self.analysis.shown();
        let depth = self.analysis.report().map(|report| report.depth);
        let key = match depth {
            _ if shown.is_over() => "analysis.over",
            _ if self.toll.is_some() => "analysis.waiting",
            None => "analysis.starting",
            Some(_) if self.analysis.is_thinking() => "analysis.deepening",
            Some(_) => "analysis.depth",
        };
        let who = self.subject.seats.who(shown.position().turn());
        say!(key, chances = say!("analysis.chances", who = who), n = depth.unwrap_or(0))
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// Present if the engine keeps quiet until it is paid.
    pub fn toll(&self) -> Option<Toll> {
        self.toll
    }

    pub fn spend_hint(&mut self, cx: &mut Context) {
        cx.pay_toll(self.analysis.shown().position());
    }

    pub fn seek(&mut self, plies: usize, _: &mut Context) {
        self.analysis.seek(plies);
    }

    pub fn return_to_game(&mut self, _: &mut Context) {
        self.analysis.return_to_game();
    }
}

impl Seated for Analysing {
    fn showing(&self, app: &App) -> Option<Showing> {
        let note = |(chance, line): (String, &[House])| Some((*line.first()?, chance));
        let notes: Vec<_> = self.lines().into_iter().filter_map(note).collect();
        let (hint, seats) = (notes.first().map(|&(best, _)| best), self.subject.seats);
        let showing = Showing::new(self.analysis.shown(), seats);
        Some(Showing { facing: app.facing(seats), stepped: true, hint, notes, ..showing })
    }

    fn status(&self, _: &App, table: &Table) -> Status {
        let toll = self.toll.filter(|_| table.response_to_press().is_none());
        toll.map_or_else(|| table.status(None), Toll::status)
    }

    fn sow(&mut self, house: House, _: &mut Context) {
        self.analysis.sow(house);
    }
}

impl Controller for Analysing {
    fn settle(&mut self, cx: &mut Context) {
        self.toll = cx.toll(self.analysis.shown().position());
        self.tolled = cx.tolled().map(|(_, played)| played.game().position()).collect();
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
