//! The analysis board: moving through a tree, and writing and drawing on it.

mod engine;
mod keeping;

use engine::EngineSwitch;
use keeping::{Change, Recent};
use oware_engine::{Answer, Question};
use oware_rules::{
    Game, House, Position, Side,
    tree::{Node, Tree},
};

use super::{Context, Controller, Seated, Toll};
use crate::{
    App, Route, Seats,
    route::{field, split},
    say,
    study::{Analysis, Edit, Home, Search, Subject, link::with},
    table::{Showing, Status, Table, Tone},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysing {
    analysis: Analysis,
    seats: Seats,
    home: Home,
    /// The link that it was opened by, while that still has all of it.
    link: Option<String>,
    /// The tree's text as its study last had it.
    kept: String,
    /// Its text and its home before the edit that made it a study unasked.
    unedited: Option<(String, Home)>,
    recent: Vec<Recent>,
    /// Set by a link, or by the switch. Otherwise the engine is as it was last left.
    engine: Option<bool>,
    toll: Option<Toll>,
    /// The positions at which a line stops, because the next move would be a hint.
    tolled: Vec<Position>,
    /// An engine's line that is being played out, and how many of its moves are on the board.
    trial: Option<(Vec<House>, usize)>,
    /// Present while presses draw: the house that an arrow would start from.
    pen: Option<Option<House>>,
    /// What the last edit did, and whether to offer it back.
    news: Option<(String, bool)>,
    /// Why the work is not in a study. It stays until it is.
    problem: String,
    /// How often another tab has changed the tree.
    intrusions: usize,
}

impl Analysing {
    /// Starts after `cursor` of the game's moves.
    pub fn new(subject: impl Into<Subject>, cursor: usize) -> Analysing {
        let Subject { record, tree, seats, home, .. } = subject.into();
        let analysis = Analysis::new(tree, record.game, cursor);
        Analysing {
            kept: analysis.text().into(),
            analysis,
            seats,
            home,
            link: None,
            unedited: None,
            recent: Vec::new(),
            engine: None,
            toll: None,
            tolled: Vec::new(),
            trial: None,
            pen: None,
            news: None,
            problem: String::new(),
            intrusions: 0,
        }
    }

    /// As an address has it. That may switch the engine off, and turn the board.
    pub fn at(subject: Subject, cursor: usize, hash: &str, app: &mut App) -> Analysing {
        let has = |name, value| field(split(hash).1, name) == Some(value);
        let is_turned = app.facing(subject.seats) == Side::North;
        let is_kept_as_it_was = subject.seats != Seats::TWO_PEOPLE && is_turned;
        if has("side", "north") != is_turned && !is_kept_as_it_was {
            app.turn_round(subject.seats);
        }
        Analysing {
            engine: has("engine", "off").then_some(false),
            link: subject.is_linked.then(|| hash.into()),
            ..Analysing::new(subject, cursor)
        }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// It names the tree, and holds the place in it.
    pub fn address(&self, app: &App) -> String {
        let address = self.home.address(self.analysis.tree(), &self.route());
        self.link
            .clone()
            .unwrap_or_else(|| self.with_view(address, self.engine != Some(false), app))
    }

    /// A link for someone else, and what a file would hold.
    pub fn shared(&self, with_engine: bool, app: &App) -> (String, Tree) {
        let tree = self.analysis.tree();
        (self.with_view(self.home.link(tree, &self.route()), with_engine, app), tree.clone())
    }

    /// The address of the line's review, if it has any moves.
    pub fn review_address(&self) -> Option<String> {
        let (line, tree) = (self.analysis.line(), self.analysis.tree());
        (line.plies() > 0).then(|| self.home.address(tree, &Route::Review(line.clone())))
    }

    pub fn is_drawing(&self) -> bool {
        self.pen.is_some()
    }

    /// Whether the last edit took something away, so that undo should be in sight.
    pub fn offers_undo(&self) -> bool {
        self.news.as_ref().is_some_and(|news| news.1)
    }

    pub fn seek(&mut self, plies: usize, _: &mut Context) {
        self.go(&|it| it.seek(plies));
    }

    pub fn visit(&mut self, node: Node, _: &mut Context) {
        self.go(&|it| it.visit(node));
    }

    /// To the next line that leaves the same position, or to the one before.
    pub fn switch_line(&mut self, by: isize, _: &mut Context) {
        self.go(&|it| it.switch(by));
    }

    pub fn return_to_game(&mut self, _: &mut Context) {
        self.go(&Analysis::return_to_game);
    }

    pub fn undo(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        let before = self.analysis.text().to_string();
        self.go(&Analysis::undo);
        if self.analysis.text() != before {
            self.keep_edit(before, None, cx);
        }
    }

    pub fn edit(&mut self, edit: Edit, cx: &mut Context) {
        let meant_for = self.analysis.shown();
        self.catch_up(cx);
        self.go(&|_| {});
        // Another tab may just have deleted this move.
        if self.analysis.shown() != meant_for {
            return;
        }
        let before = self.analysis.text().to_string();
        self.news = match edit {
            _ if !self.analysis.edit(&edit) => Some((say!("analysis.full"), false)),
            _ if self.analysis.text() == before => None,
            Edit::Delete => Some((say!("analysis.deleted"), true)),
            Edit::Promote => Some((say!("analysis.promoted"), true)),
            _ => None,
        };
        if self.analysis.text() != before {
            self.keep_edit(before, Some(Change::Edit(edit, meant_for)), cx);
        }
    }

    pub fn set_drawing(&mut self, is_drawing: bool) {
        self.go(&|_| {});
        self.pen = is_drawing.then_some(None);
    }

    /// Two presses make an arrow, or a ring if they are on one house.
    pub fn draw(&mut self, house: House, cx: &mut Context) {
        match self.pen {
            Some(Some(from)) => self.edit(Edit::Shape([from, house]), cx),
            Some(None) => self.pen = Some(Some(house)),
            None => {}
        }
    }

    /// Leaves whatever was half done at this move.
    fn go(&mut self, step: &dyn Fn(&mut Analysis)) {
        (self.trial, self.news, self.pen) = (None, None, self.pen.and(Some(None)));
        step(&mut self.analysis);
    }

    fn route(&self) -> Route {
        Route::Analysis(self.analysis.line().clone(), self.analysis.cursor())
    }

    fn with_view(&self, address: String, with_engine: bool, app: &App) -> String {
        let side = (app.facing(self.seats) == Side::North).then(|| "side=north".into());
        with(with(address, side), (!with_engine).then(|| "engine=off".into()))
    }

    /// The game on the board, with as much of a trial as has been played.
    fn board(&self) -> Game {
        let mut game = self.analysis.shown();
        if let Some((line, played)) = &self.trial {
            line.iter().take(*played).for_each(|&house| _ = game.play(house));
        }
        game
    }
}

impl Seated for Analysing {
    fn showing(&self, app: &App) -> Option<Showing> {
        let mut showing = Showing::new(self.board(), self.seats);
        (showing.facing, showing.stepped) = (app.facing(self.seats), true);
        if self.trial.is_some() {
            return Some(Showing { closed: true, ..showing });
        }
        showing.draw(self.analysis.tree().note(self.analysis.node()).shapes());
        showing.rings.extend(self.pen.flatten().map(|house| (house, "selected")));
        if !self.is_drawing() {
            showing.notes = self.notes();
            showing.hint = showing.notes.first().map(|&(best, _)| best);
        }
        Some(Showing {
            previews: !self.is_drawing(),
            takes_any_house: self.is_drawing(),
            ..showing
        })
    }

    fn status(&self, _: &App, table: &Table) -> Status {
        let said = |key: &str| Status::new(say!(key), Tone::Hint);
        match (self.pen, &self.news, self.toll) {
            _ if self.trial.is_some() => Status { news: table.caption(), ..said("analysis.trial") },
            (Some(None), ..) => said("analysis.pen"),
            (Some(Some(house)), ..) => {
                Status::new(say!("analysis.pen-to", house = house), Tone::Hint)
            }
            _ if table.response_to_press().is_some() => table.status(None),
            (_, Some((news, _)), _) => Status::new(news.clone(), Tone::Plain),
            (.., Some(toll)) => toll.status(),
            _ => table.status(None),
        }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        let mut line = self.analysis.shown();
        if self.trial.is_none() && line.play(house).is_ok() {
            self.edit(Edit::Add(line), cx);
        }
    }
}

impl Controller for Analysing {
    fn enter(&mut self, cx: &mut Context) {
        cx.saves.fetch::<EngineSwitch>(cx.host);
        self.open_study(cx);
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.follow_study(cx);
    }

    fn settle(&mut self, cx: &mut Context) {
        self.toll = self.owed(cx).map(|(_, toll)| toll);
        self.tolled = cx.tolled().map(|(_, played)| played.game().position()).collect();
        if self.toll.is_some() || !self.has_engine(cx.saves) {
            (self.analysis.search, self.trial) = (Search::default(), None);
        }
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let (game, search) = (self.to_search(cx)?, &self.analysis.search);
        search.proof_question(game.clone()).or_else(|| search.question(game))
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        match answer {
            Answer::Report(report) => self.analysis.search.learn(report),
            Answer::Proofs(proofs) => self.analysis.search.learn_proofs(proofs),
            _ => {}
        }
    }
}
