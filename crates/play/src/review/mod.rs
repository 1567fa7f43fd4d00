//! Looking back at a game: the coach's tour of it, and the engine's view of every move. The guide
//! speaks while it is played.

pub mod coach;
mod engine_view;
mod guide;
mod judgement;
mod scenes;
mod tour;

pub use engine_view::{EngineView, Offer};
pub(crate) use guide::Guide;
pub use judgement::{Judgement, Judgements, Label};
use oware_engine::{Answer, Question, Rung};
use oware_rules::{House, Rules, tree::Tree};
pub use tour::{Step, Tour, coaching};

use crate::{
    Activity, Context, Mode, Route,
    analysis::Subject,
    board::{Board, Seated, Showing, Status},
    exercise::Mistakes,
    game::{Finished, history},
    route::Query,
    say,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    subject: Subject,
    pub tour: Tour,
    /// It fills in once the coach is done, for the history's accuracy and the engine's view.
    pub engine_view: EngineView,
    /// The player has opened it, and its moments are still to be kept as their mistakes.
    is_to_keep: bool,
}

impl Review {
    /// The address may give a level, and a move to open at. Otherwise the level is the
    /// opponent's, or else the reader's place on the ladder.
    pub fn new(subject: Subject, query: &Query, cx: &Context) -> Review {
        let opponent = subject.players.opponent().map(|it| it.nearest_rung());
        let level =
            query.level.or(opponent).unwrap_or(cx.campaign(subject.record.game.rules()).reach());
        let mut tour = Tour::new(&subject.record, subject.players, level);
        tour.seek(query.ply.unwrap_or(0));
        Review { engine_view: EngineView::new(subject.clone()), subject, tour, is_to_keep: false }
    }

    /// The review of a venue's latest game, if that was against the computer.
    pub fn of_match(mode: Mode, cx: &Context) -> Option<Review> {
        let played = cx
            .match_at(mode)
            .filter(|it| it.players.opponent().is_some() && it.game().plies() > 0)?;
        Some(Review::new(
            Subject::own(&Finished::of(&played, cx), played.game()),
            &Query::default(),
            cx,
        ))
    }

    /// The game's one lesson, and the address of its moment if it has one.
    pub fn lesson(&self) -> (String, Option<Route>) {
        match self.tour.lesson() {
            _ if !self.tour.coaching.is_complete() => (say!("recap.looking"), None),
            None => (say!("recap.no-lesson"), None),
            Some(moment) => {
                let text =
                    say!("recap.lesson", idea = coach::title(moment), n = moment.ply.div_ceil(2));
                (text, Some(Route::Review(self.query(moment.ply))))
            }
        }
    }

    /// A link for someone else, who should get the same review.
    pub fn shared(&self) -> (Route, Tree) {
        let (link, tree) = self.subject.shared();
        (Route::Review(Query { level: Some(self.tour.coaching.level()), ..link }), tree)
    }

    /// It holds the level and the move. A link with notes stays as it came.
    pub fn route(&self) -> Route {
        Route::Review(self.subject.link.clone().unwrap_or_else(|| self.query(self.tour.cursor)))
    }

    pub fn to_engine_view(&self) -> Route {
        Route::Review(Query { is_engines_view: true, ..self.query(0) })
    }

    /// The board on show, for analysis.
    pub fn to_analysis(&self) -> Route {
        let (game, shown) = (self.tour.coaching.game(), self.tour.shown());
        Route::Analysis(
            self.subject.query(if game.continues(&shown) { game } else { &shown }, shown.plies()),
        )
    }

    /// What the record says at this move.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.subject.comments(self.tour.cursor)
    }

    pub fn choose_level(&mut self, level: Rung) {
        let side = self.tour.side;
        self.tour = Tour::new(&self.subject.record, self.subject.players, level);
        self.tour.coach(side);
    }

    fn query(&self, ply: usize) -> Query {
        let (game, level) = (self.tour.coaching.game(), self.tour.coaching.level());
        Query {
            level: Some(level),
            ply: (ply > 0).then_some(ply),
            ..self.subject.query(game, game.plies())
        }
    }
}

impl Seated for Review {
    fn showing(&self, _: &Context) -> Option<Showing> {
        Some(Showing { facing: self.subject.facing, ..self.tour.showing() })
    }

    fn status(&self, _: &Context, board: &Board) -> Status {
        let status = self.tour.status();
        match board.response_to_press() {
            Some(response) => Status { detail: response.prompt, reading: 0..0, ..status },
            None => status,
        }
    }

    fn sow(&mut self, house: House, _: &mut Context) {
        self.tour.sow(house);
    }

    fn flip(&mut self, _: &mut Context) {
        self.subject.flip();
    }
}

impl Activity for Review {
    /// The same game again carries on where it was left, unless its address names another move.
    fn resume(&mut self, earlier: Review) {
        self.engine_view.resume(earlier.engine_view);
        if earlier.tour.is_like(&self.tour) {
            let asked = std::mem::replace(&mut self.tour, earlier.tour).cursor;
            if asked != self.tour.cursor {
                self.tour.seek(asked);
            }
        }
    }

    fn enter(&mut self, _: &mut Context) {
        // Exercises are all Abapa's.
        self.is_to_keep = self.subject.players.opponent().is_some()
            && self.subject.record.game.rules() == Rules::Abapa;
    }

    fn settle(&mut self, cx: &mut Context) {
        let coaching = &self.tour.coaching;
        if coaching.is_complete() && std::mem::take(&mut self.is_to_keep) {
            let own = history::games(&cx.store).find(|it| it.is(coaching.game()));
            if let Some((own, you)) = own.zip(self.subject.players.you()) {
                let moments = coaching.moments(you);
                cx.store.change(|mistakes: &mut Mistakes| mistakes.keep(&own, coaching, &moments));
            }
        }
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let coaching = &self.tour.coaching;
        let comparison = || self.engine_view.question(cx).filter(|_| coaching.is_complete());
        coaching.task().map(Question::Coach).or_else(comparison)
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::Finding(finding) => self.tour.learn(finding),
            answer => self.engine_view.answer(answer, cx),
        }
    }
}
