//! The coach's review of a game.

use oware_engine::{Answer, Opponent, Question, Rung};
use oware_rules::{House, Position, Side, tree::Tree};

use super::{Context, Controller, Judging, Seated, Toll};
use crate::{
    App, Archived, Route, Seat, Venue,
    coach::Tour,
    progress::Mistakes,
    route::{field, split},
    say,
    study::Subject,
    table::{Showing, Status, Table},
    words::coach as words,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewing {
    subject: Subject,
    tour: Tour,
    /// It fills in once the coach is done, for the history's accuracy and the engine's view.
    judging: Judging,
    toll: Option<Toll>,
    /// The player has opened it, and its moments are still to be kept as their mistakes.
    is_to_keep: bool,
}

impl Reviewing {
    /// The address may give a level, and a move to open at. Otherwise the level is the
    /// opponent's, or else the reader's place on the ladder.
    pub fn new(subject: Subject, hash: &str, app: &App) -> Reviewing {
        let number = |name| field(split(hash).1, name)?.parse::<usize>().ok();
        let opponent = match subject.seats.0.north {
            Seat::Opponent(rung) => Some(rung),
            Seat::Equal(equal) => Some(Opponent::Ata(equal).nearest_rung()),
            _ => None,
        };
        let named = number("level").and_then(|it| Rung::new(it.try_into().ok()?));
        let level = named.or(opponent).unwrap_or(app.ladder().reach());
        let mut tour = Tour::new(&subject.record, subject.seats, level);
        tour.seek(number("ply").unwrap_or(0));
        Reviewing {
            judging: Judging::new(subject.clone()),
            subject,
            tour,
            toll: None,
            is_to_keep: false,
        }
    }

    /// The review of a venue's latest game, if that was against the computer.
    pub fn of_match(venue: Venue, app: &App) -> Option<Reviewing> {
        let played =
            app.match_at(venue).filter(|it| it.rung().is_some() && it.game().plies() > 0)?;
        Some(Reviewing::new(
            Subject::own(&Archived::of(played, venue.mode(), app.now().day(), 0), played.game()),
            "",
            app,
        ))
    }

    /// The game's one lesson, and the address of its moment if it has one.
    pub fn lesson(&self) -> (String, Option<String>) {
        match self.tour.lesson() {
            _ if !self.tour.coaching().is_complete() => (say!("recap.looking"), None),
            None => (say!("recap.no-lesson"), None),
            Some(moment) => {
                let text =
                    say!("recap.lesson", idea = words::title(moment), n = moment.ply.div_ceil(2));
                (text, Some(self.address(moment.ply)))
            }
        }
    }

    pub fn tour(&self) -> &Tour {
        &self.tour
    }

    /// The engine's view, as far as it has come.
    pub fn judging(&self) -> &Judging {
        &self.judging
    }

    /// Present if the advice on this move is withheld until it is paid.
    pub fn toll(&self) -> Option<Toll> {
        self.toll
    }

    /// A link for someone else, who should get the same review.
    pub fn shared(&self) -> (String, Tree) {
        let (link, tree) = self.subject.shared();
        (format!("{link}&level={}", self.tour.coaching().level().number()), tree)
    }

    /// The address of this review, at this level and a move.
    pub fn address(&self, ply: usize) -> String {
        let coaching = self.tour.coaching();
        let review = self.subject.address(&Route::Review(coaching.game().clone()));
        let at = if ply > 0 { format!("&ply={ply}") } else { String::new() };
        format!("{review}&level={}{at}", coaching.level().number())
    }

    /// The address to keep in the browser's bar. A link with notes stays as it came.
    pub fn place(&self) -> Option<String> {
        (!self.subject.is_linked).then(|| self.address(self.tour.cursor()))
    }

    pub fn engine_address(&self) -> String {
        self.address(0) + "&view=engine"
    }

    pub fn is_engine_address(hash: &str) -> bool {
        field(split(hash).1, "view") == Some("engine")
    }

    /// The address of the board on show, for analysis.
    pub fn analysis_address(&self) -> String {
        let (game, shown) = (self.tour.coaching().game(), self.tour.shown());
        let plies = shown.plies();
        self.subject.address(&Route::Analysis(
            if game.continues(&shown) { game.clone() } else { shown },
            plies,
        ))
    }

    /// What the record says at this move.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.subject.comments(self.tour.cursor())
    }

    pub fn guide(&mut self, change: impl FnOnce(&mut Tour)) {
        change(&mut self.tour);
    }

    pub fn choose_level(&mut self, level: Rung) {
        let side = self.tour.side();
        self.tour = Tour::new(&self.subject.record, self.subject.seats, level);
        self.tour.coach(side);
    }

    pub fn spend_hint(&mut self, cx: &mut Context) {
        if let Some(position) = self.advised_position().filter(|_| self.toll.is_some()) {
            cx.pay_toll(position);
        }
    }

    fn advised_position(&self) -> Option<Position> {
        Some(self.tour.coaching().game().sowings().get(self.tour.moment()?.ply - 1)?.before())
    }
}

impl Seated for Reviewing {
    fn showing(&self, app: &App) -> Option<Showing> {
        let bare = |_| Showing {
            closed: true,
            stepped: true,
            ..Showing::new(self.tour.shown(), self.subject.seats)
        };
        let showing = self.toll.map_or_else(|| self.tour.showing(), bare);
        Some(Showing { facing: app.facing(self.subject.seats), ..showing })
    }

    fn status(&self, _: &App, table: &Table) -> Status {
        self.toll.map(Toll::status).unwrap_or_else(|| {
            let status = self.tour.status();
            Status {
                detail: table.response_to_press().map_or(status.detail, |it| it.prompt),
                ..status
            }
        })
    }

    fn sow(&mut self, house: House, _: &mut Context) {
        if self.toll.is_none() {
            self.tour.sow(house);
        }
    }
}

impl Controller for Reviewing {
    /// The same game again carries on where it was left, unless its address names another move.
    fn resume(&mut self, earlier: Reviewing) {
        self.judging.resume(earlier.judging);
        if earlier.tour.is_like(&self.tour) {
            let asked = std::mem::replace(&mut self.tour, earlier.tour).cursor();
            self.tour.gather();
            if asked != self.tour.cursor() {
                self.tour.seek(asked);
            }
        }
    }

    fn enter(&mut self, _: &mut Context) {
        let seats = self.subject.seats;
        self.is_to_keep = seats.is_you(Side::South) && !matches!(seats.0.north, Seat::Friend(_));
    }

    fn settle(&mut self, cx: &mut Context) {
        self.toll = self.advised_position().and_then(|position| cx.toll_in_passing(position, None));
        let coaching = self.tour.coaching();
        if coaching.is_complete() && std::mem::take(&mut self.is_to_keep) {
            cx.read_history();
            if let Some(own) = cx.saves.history.all().find(coaching.game()).cloned() {
                let moments = coaching.moments(Side::South);
                cx.change(|mistakes: &mut Mistakes| mistakes.keep(&own, coaching, &moments));
            }
        }
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let coaching = self.tour.coaching();
        let comparison = || self.judging.question(cx).filter(|_| coaching.is_complete());
        coaching.task().map(Question::Coach).or_else(comparison)
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::Finding(finding) => self.tour.learn(finding),
            answer => self.judging.answer(answer, cx),
        }
    }
}
