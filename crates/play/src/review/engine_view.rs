//! The engine's view of a game: every move against the best.

use oware_engine::{Answer, Question, coach::Claim};
use oware_rules::{House, Side};

use super::{Judgement, Judgements, Label, Review};
use crate::{
    Activity, Context, Route,
    analysis::Subject,
    board::{Board, Seated, Showing, Status, claims},
    game::history,
    say,
    words::percent,
};

/// The graph and the lists are redrawn about this often, however long the game. Each drawing takes
/// in every move, so drawing for each would make a long game's moves cost more apiece.
const DRAWINGS: usize = 40;

/// The one obvious next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// To this move.
    TurningPoint(usize),
    NextMistake(usize),
    TryAgain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineView {
    subject: Subject,
    pub judged: Judgements,
}

impl EngineView {
    pub fn new(subject: Subject) -> EngineView {
        EngineView { judged: Judgements::new(subject.record.game.clone()), subject }
    }

    /// It takes up what the coach's review of this game has judged already.
    pub fn after(mut self, coach: Option<&Review>) -> EngineView {
        coach.inspect(|it| self.resume(it.engine_view.clone()));
        self
    }

    pub fn to_coach(&self) -> Route {
        Route::Review(self.subject.query(&self.judged.game, self.judged.game.plies()))
    }

    /// Goes up whenever enough moves have been judged to be worth drawing.
    pub fn milestone(&self) -> usize {
        let (judged, plies) = (self.judged.progress(), self.judged.game.plies());
        (judged * DRAWINGS).checked_div(plies).unwrap_or(0) + judged.min(1)
    }

    /// The player's next mistake, or either side's between two people. It goes round to the first.
    pub fn next_mistake(&self) -> Option<usize> {
        let (review, players) = (&self.judged, self.subject.players);
        let is_ours = |it: &Judgement| it.label().is_some() && !players.is_you(!it.side);
        let mut numbers = (review.cursor + 1..=review.progress()).chain(1..=review.cursor);
        numbers.find(|&number| review.judgement(number).as_ref().is_some_and(is_ours))
    }

    pub fn offer(&self) -> Option<Offer> {
        let review = &self.judged;
        if review.cursor == 0 {
            return review.turning_point().map(Offer::TurningPoint);
        }
        review.judgement(review.cursor)?.label()?;
        match (review.is_retrying(), review.tried()) {
            (true, None) => None,
            (_, Some(tried)) if tried.label().is_none() => {
                self.next_mistake().map(Offer::NextMistake)
            }
            _ => Some(Offer::TryAgain),
        }
    }

    pub fn take_offer(&mut self, cx: &mut Context) {
        match self.offer() {
            Some(Offer::TurningPoint(plies) | Offer::NextMistake(plies)) => self.seek(plies, cx),
            Some(Offer::TryAgain) => self.try_again(cx),
            None => {}
        }
    }

    /// The board on show, for analysis.
    pub fn to_analysis(&self) -> Route {
        Route::Analysis(self.subject.query(&self.judged.game, self.judged.shown().plies()))
    }

    /// The way that the engine expects a mistake to go on.
    pub fn expected_line(&self) -> Option<Route> {
        let game = self.judged.expected().filter(|_| self.offer().is_some())?;
        Some(Route::Analysis(self.subject.query(&game, self.judged.cursor - 1)))
    }

    /// What the record says at this move.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.subject.comments(self.judged.cursor)
    }

    pub fn seek(&mut self, plies: usize, _: &mut Context) {
        self.judged.seek(plies);
    }

    pub fn try_again(&mut self, _: &mut Context) {
        self.judged.try_again();
    }

    /// Why the move in question, or the one being tried, falls short. A try gives no other away.
    fn reasons(&self) -> Vec<Claim> {
        let review = &self.judged;
        let judged =
            if review.is_retrying() { review.tried() } else { review.judgement(review.cursor) };
        let Some(Judgement { played, .. }) = judged.filter(|it| it.label().is_some()) else {
            return Vec::new();
        };
        let mut reasons = review.reasons(review.cursor, played).unwrap_or_default();
        reasons.retain(|it| !review.is_retrying() || claims::is_only_about(it, played));
        reasons
    }

    /// A heading, and the sentence that follows it.
    fn commentary(&self) -> (String, String) {
        let (review, number) = (&self.judged, self.judged.cursor);
        let Some(judgement) = review.judgement(number) else {
            let (heading, sentence) = match review.is_complete() {
                true if review.turning_point().is_some() => ("review.ready", "review.how"),
                true => ("review.even", "review.even-means"),
                false => ("review.working", "review.meanwhile"),
            };
            return (say!(heading), say!(sentence));
        };
        let why = |it: &Judgement| match (self.reasons(), it.chances.map(percent)) {
            (reasons, [after, best]) if reasons.is_empty() && it.label().is_some() => {
                say!("review.falls", best = best, after = after)
            }
            (reasons, _) => claims::tell(&reasons),
        };
        let Judgement { played, best, .. } = judgement;
        match (review.is_retrying(), review.tried()) {
            (false, _) => {
                let key = match judgement.label() {
                    Some(Label::Inaccuracy) => "review.inaccuracy",
                    Some(Label::Mistake) => "review.mistake",
                    Some(Label::Blunder) => "review.blunder",
                    None if judgement.forced => "review.forced",
                    None if played == best => "review.best",
                    None if judgement.is_hopeless() => "review.hopeless",
                    None => "review.fine",
                };
                let deed = judgement
                    .label()
                    .is_none()
                    .then(|| claims::tell(&claims::deed(&review.shown())));
                let who = self.subject.players.who(judgement.side);
                (
                    say!(key, who = who, house = played, best = best),
                    deed.unwrap_or_else(|| why(&judgement)),
                )
            }
            (_, None) => (say!("review.find", house = played), say!("review.find-how")),
            (_, Some(tried)) if tried.label().is_some() => {
                (say!("review.short", house = tried.played), why(&tried))
            }
            (_, Some(tried)) => {
                let key =
                    if tried.played == best { "review.found-best" } else { "review.found-good" };
                let virtue = claims::deed(&review.shown());
                (say!(key, house = tried.played), claims::tell(&virtue))
            }
        }
    }
}

impl Seated for EngineView {
    /// The board takes a move only where there is a mistake to improve on.
    fn showing(&self, _: &Context) -> Option<Showing> {
        let (review, players) = (&self.judged, self.subject.players);
        let game = review.shown();
        let closed = game.plies() == review.cursor;
        let marked = review.judgement(review.cursor).filter(|_| !closed && !review.is_retrying());
        let notes = marked.iter().flat_map(|move_| {
            [(move_.played, say!("review.played")), (move_.best, say!("review.better"))]
        });
        let (hint, notes) = (marked.as_ref().map(|move_| move_.best), notes.collect());
        let mut showing = Showing::new(game, players);
        let reader = players
            .you()
            .or(review.judgement(review.cursor).map(|it| it.side))
            .unwrap_or(Side::South);
        self.reasons().iter().for_each(|it| showing.light(it, reader));
        Some(Showing { facing: self.subject.facing, closed, stepped: true, hint, notes, ..showing })
    }

    fn status(&self, _: &Context, board: &Board) -> Status {
        let (heading, sentence) = self.commentary();
        Status::explained(heading, board.response_to_press().map_or(sentence, |it| it.prompt))
    }

    fn sow(&mut self, house: House, _: &mut Context) {
        self.judged.sow(house);
    }

    fn flip(&mut self, _: &mut Context) {
        self.subject.flip();
    }
}

impl Activity for EngineView {
    /// The same game again carries on where it was left.
    fn resume(&mut self, earlier: EngineView) {
        let is_further = earlier.judged.progress() >= self.judged.progress();
        if earlier.judged.game == self.judged.game && is_further {
            self.judged = earlier.judged;
        }
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.judged.question()
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let Answer::Report(report) = answer else { return };
        self.judged.learn(report.variations);
        if self.judged.is_complete() {
            let (game, accuracy) = (&self.judged.game, self.judged.accuracy(Side::South));
            history::change(&|own| own.is(game), &|own| own.accuracy = accuracy, &mut cx.store);
        }
    }
}
