//! The engine's view of a game: every move against the best.

use oware_engine::{Answer, Question};
use oware_rules::{House, Position, Side};

use super::{Context, Controller, Reviewing, Seated, Toll};
use crate::{
    App, Route, say,
    study::{Judgement, Reason, Retry, Review, Subject},
    table::{Showing, Status, Table},
    words::study as words,
};

/// The graph and the lists are redrawn about this often, however long the game. Each drawing takes
/// in every move, so drawing for each would make a long game's moves cost more apiece.
const DRAWINGS: usize = 40;

/// The one obvious next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// To this move.
    TurningPoint(usize),
    NextMistake(usize),
    TryAgain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judging {
    subject: Subject,
    review: Review,
    toll: Option<Toll>,
}

impl Judging {
    pub fn new(subject: impl Into<Subject>) -> Judging {
        let subject = subject.into();
        Judging { review: Review::new(subject.record.game.clone()), subject, toll: None }
    }

    /// It takes up what the coach's review of this game has judged already.
    pub fn after_coach(subject: Subject, app: &App) -> Judging {
        let mut judging = Judging::new(subject);
        if let Some(coach) = app.activity::<Reviewing>() {
            judging.resume(coach.judging().clone());
        }
        judging
    }

    /// The address of the coach's view.
    pub fn coach_address(&self) -> String {
        self.subject.address(&Route::Review(self.review.game().clone()))
    }

    /// Goes up whenever enough moves have been judged to be worth drawing.
    pub fn milestone(&self) -> usize {
        let (judged, plies) = (self.review.progress(), self.review.game().plies());
        (judged * DRAWINGS).checked_div(plies).unwrap_or(0) + judged.min(1)
    }

    /// The player's next mistake, or either side's between two people. It goes round to the first.
    pub fn next_mistake(&self) -> Option<usize> {
        let (review, seats) = (&self.review, self.subject.seats);
        let is_ours = |it: &Judgement| it.label().is_some() && !seats.is_you(!it.played.side());
        let mut numbers = (review.cursor() + 1..=review.progress()).chain(1..=review.cursor());
        numbers.find(|&number| review.judgement(number).as_ref().is_some_and(is_ours))
    }

    pub fn offer(&self) -> Option<Offer> {
        let review = &self.review;
        if review.cursor() == 0 {
            return review.turning_point().map(Offer::TurningPoint);
        }
        review.judgement(review.cursor()).filter(|_| self.toll.is_none())?.label()?;
        match (review.retry(), review.tried()) {
            (Some(Retry::Choosing), _) => None,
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

    /// The address of the board on show, for analysis.
    pub fn analysis_address(&self) -> String {
        let review = &self.review;
        self.subject.address(&Route::Analysis(review.game().clone(), review.shown().plies()))
    }

    /// The address of the way that the engine expects a mistake to go on.
    pub fn expected_line(&self) -> Option<String> {
        let game = self.review.expected().filter(|_| self.offer().is_some())?;
        Some(self.subject.address(&Route::Analysis(game, self.review.cursor() - 1)))
    }

    /// What the record says at this move.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.subject.comments(self.review.cursor())
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Present if the verdict on this move is withheld until it is paid.
    pub fn toll(&self) -> Option<Toll> {
        self.toll
    }

    pub fn spend_hint(&mut self, cx: &mut Context) {
        if let Some(position) = self.judged_position().filter(|_| self.toll.is_some()) {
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

    /// A heading, and the sentence that follows it.
    fn commentary(&self) -> (String, String) {
        let (review, number) = (&self.review, self.review.cursor());
        let Some(judgement) = review.judgement(number) else {
            let (heading, sentence) = match review.is_complete() {
                true if review.turning_point().is_some() => ("review.ready", "review.how"),
                true => ("review.even", "review.even-means"),
                false => ("review.working", "review.meanwhile"),
            };
            return (say!(heading), say!(sentence));
        };
        let why = |move_: &Judgement, spoil| {
            // In a lost game nothing is labelled, but a gift of seeds is still worth a word.
            let reason = review.reason(number, move_.played).filter(|reason| {
                move_.label().is_some()
                    || move_.is_hopeless() && matches!(reason, Reason::Allows(_))
            });
            reason.map(|reason| words::reason(&reason, move_, spoil)).unwrap_or_default()
        };
        match (review.retry(), review.tried()) {
            (None, _) => (words::verdict(&judgement, self.subject.seats), why(&judgement, true)),
            (_, None) => (say!("review.find", house = judgement.played), say!("review.find-how")),
            (_, Some(tried)) if tried.label().is_some() => {
                (say!("review.short", house = tried.played), why(&tried, false))
            }
            (_, Some(Judgement { played, best, chances, .. })) => (
                say!(
                    if played == best { "review.found-best" } else { "review.found-good" },
                    house = played
                ),
                say!("review.keeps", chance = words::percent(chances[0])),
            ),
        }
    }

    /// Where the move in question was chosen.
    fn judged_position(&self) -> Option<Position> {
        Some(self.review.game().sowings().get(self.review.cursor().checked_sub(1)?)?.before())
    }
}

impl Seated for Judging {
    /// The board takes a move only where there is a mistake to improve on.
    fn showing(&self, app: &App) -> Option<Showing> {
        let (review, seats) = (&self.review, self.subject.seats);
        let game = review.shown();
        let closed = game.plies() == review.cursor() || self.toll.is_some();
        let marked =
            review.judgement(review.cursor()).filter(|_| !closed && review.retry().is_none());
        let notes = marked.iter().flat_map(|move_| {
            [(move_.played, say!("review.played")), (move_.best, say!("review.better"))]
        });
        let (hint, notes) = (marked.as_ref().map(|move_| move_.best), notes.collect());
        let showing = Showing::new(game, seats);
        Some(Showing { facing: app.facing(seats), closed, stepped: true, hint, notes, ..showing })
    }

    fn status(&self, _: &App, table: &Table) -> Status {
        self.toll.map(Toll::status).unwrap_or_else(|| {
            let (heading, sentence) = self.commentary();
            Status::explained(heading, table.response_to_press().map_or(sentence, |it| it.prompt))
        })
    }

    fn sow(&mut self, house: House, _: &mut Context) {
        if self.toll.is_none() {
            self.review.sow(house);
        }
    }
}

impl Controller for Judging {
    /// The same game again carries on where it was left.
    fn resume(&mut self, earlier: Judging) {
        let is_further = earlier.review.progress() >= self.review.progress();
        if earlier.review.game() == self.review.game() && is_further {
            self.review = earlier.review;
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        self.toll = self.judged_position().and_then(|position| cx.toll_in_passing(position, None));
    }

    fn question(&self, _: &Context) -> Option<Question> {
        self.review.question()
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        let Answer::Report(report) = answer else { return };
        self.review.learn(report.variations);
        if self.review.is_complete() {
            cx.read_history();
            cx.saves.history.note_accuracy(self.review.game(), self.review.accuracy(Side::South));
        }
    }
}
