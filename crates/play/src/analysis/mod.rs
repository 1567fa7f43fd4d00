//! The analysis board: moving through a tree, writing and drawing on it, and keeping it as a study.

mod cursor;
mod draft;
mod edit;
mod editor;
mod engine;
mod keeping;
mod outline;
mod picture;
mod study;
mod subject;
mod task;
mod thinking;

pub use cursor::Cursor;
pub use draft::Draft;
pub use edit::Edit;
pub use editor::Editor;
pub(crate) use engine::EngineSwitch;
use keeping::{Change, Recent};
pub use outline::{Row, outline};
use oware_engine::{Answer, Question};
use oware_rules::{
    Game, House, Side,
    tree::{Node, Tree},
};
pub use picture::{Ink, PICTURE_SIZE, caption, describe, picture};
pub use study::Study;
pub use subject::{LONGEST_LINK, MESSENGER_LINK, Subject, link_to, route_to};
pub use task::{Demand, Task};
use thinking::Thinking;
pub(crate) use thinking::chance;

use crate::{
    Activity, Context, Route,
    board::{Board, Players, Ring, Seated, Showing, Status, Tone, playback::Phase},
    route::{Home, Query},
    say,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub cursor: Cursor,
    players: Players,
    facing: Side,
    home: Home,
    /// The link that it was opened by, while that still has all of it.
    link: Option<Query>,
    /// The tree's text as its study last had it.
    kept: String,
    /// Its text and its home before the edit that made it a study unasked.
    unedited: Option<(String, Home)>,
    recent: Vec<Recent>,
    /// A link has switched the engine off. Otherwise it is as it was last left.
    is_engine_off: bool,
    /// An engine's line that is being played out, and how many of its moves are on the board.
    trial: Option<(Vec<House>, usize)>,
    /// Present while presses draw: the house that an arrow would start from.
    pen: Option<Option<House>>,
    /// What the last edit did, and whether to offer it back.
    news: Option<(String, bool)>,
    /// Why the work is not in a study. It stays until it is.
    pub problem: String,
    /// How often another tab has changed the tree. A field that is open then holds stale words.
    pub intrusions: usize,
}

impl Analysis {
    /// The address may give a place in the line, and switch the engine off.
    pub fn new(subject: Subject, query: &Query) -> Analysis {
        let Subject { record, tree, players, home, facing, link } = subject;
        let cursor = Cursor::new(tree, record.game, query.ply.unwrap_or(usize::MAX));
        Analysis {
            kept: cursor.text.clone(),
            cursor,
            players,
            facing,
            home,
            link,
            unedited: None,
            recent: Vec::new(),
            is_engine_off: query.is_engine_off,
            trial: None,
            pen: None,
            news: None,
            problem: String::new(),
            intrusions: 0,
        }
    }

    /// It names the tree, and holds the place in it.
    pub fn route(&self) -> Route {
        let query = || {
            let side = Some(self.facing).filter(|&it| it != self.players.facing(false));
            let query =
                subject::query(self.home, &self.cursor.tree, &self.cursor.line, self.cursor.plies);
            Query { side, is_engine_off: self.is_engine_off, ..query }
        };
        Route::Analysis(self.link.clone().unwrap_or_else(query))
    }

    /// A link for someone else, and what a file would hold.
    pub fn shared(&self, with_engine: bool) -> (Route, Tree) {
        let (tree, side) = (&self.cursor.tree, Some(self.facing).filter(|&it| it == Side::North));
        let link = subject::link(self.home, tree, &self.cursor.line, self.cursor.plies);
        (Route::Analysis(Query { side, is_engine_off: !with_engine, ..link }), tree.clone())
    }

    /// The line's review, if it has any moves.
    pub fn review(&self) -> Option<Route> {
        let (line, tree) = (&self.cursor.line, &self.cursor.tree);
        (line.plies() > 0)
            .then(|| Route::Review(subject::query(self.home, tree, line, line.plies())))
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

    pub fn undo(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        let before = self.cursor.text.clone();
        self.go(&Cursor::undo);
        if self.cursor.text != before {
            self.keep_edit(before, None, cx);
        }
    }

    pub fn edit(&mut self, edit: Edit, cx: &mut Context) {
        let meant_for = self.cursor.shown();
        self.catch_up(cx);
        self.go(&|_| {});
        // Another tab may just have deleted this move.
        if self.cursor.shown() != meant_for {
            return;
        }
        let before = self.cursor.text.clone();
        self.news = match edit {
            _ if !self.cursor.edit(&edit) => Some((say!("analysis.full"), false)),
            _ if self.cursor.text == before => None,
            Edit::Delete => Some((say!("analysis.deleted"), true)),
            Edit::Promote => Some((say!("analysis.promoted"), true)),
            _ => None,
        };
        if self.cursor.text != before {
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
    fn go(&mut self, step: &dyn Fn(&mut Cursor)) {
        (self.trial, self.news, self.pen) = (None, None, self.pen.and(Some(None)));
        step(&mut self.cursor);
    }

    /// The game on the board, with as much of a trial as has been played.
    fn shown(&self) -> Game {
        self.cursor
            .shown()
            .followed_by(self.trial.as_ref().map_or(&[], |(line, played)| &line[..*played]))
    }
}

impl Seated for Analysis {
    fn showing(&self, _: &Context) -> Option<Showing> {
        let mut showing = Showing {
            facing: self.facing,
            stepped: true,
            ..Showing::new(self.shown(), self.players)
        };
        if self.trial.is_some() {
            return Some(Showing { closed: true, ..showing });
        }
        showing.draw(self.cursor.tree.note(self.cursor.node()).shapes());
        showing.rings.extend(self.pen.flatten().map(|house| (house, Ring::Selected)));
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

    fn status(&self, _: &Context, board: &Board) -> Status {
        let said = |key: &str| Status::new(say!(key), Tone::Hint);
        match (self.pen, &self.news) {
            _ if self.trial.is_some() => Status { news: board.caption(), ..said("analysis.trial") },
            (Some(None), ..) => said("analysis.pen"),
            (Some(Some(house)), ..) => {
                Status::new(say!("analysis.pen-to", house = house), Tone::Hint)
            }
            _ if board.response_to_press().is_some() || board.phase() == Phase::Sowing => {
                board.status(None)
            }
            (_, Some((news, _))) => Status::new(news.clone(), Tone::Plain),
            _ => board.status(None),
        }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        let mut line = self.cursor.shown();
        if self.trial.is_none() && line.play(house).is_ok() {
            self.edit(Edit::Add(line), cx);
        }
    }

    fn flip(&mut self, _: &mut Context) {
        self.facing = !self.facing;
    }
}

impl Activity for Analysis {
    fn enter(&mut self, cx: &mut Context) {
        self.open_study(cx);
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.follow_study(cx);
    }

    fn settle(&mut self, cx: &mut Context) {
        if !self.is_engine_on(cx) {
            (self.cursor.search, self.trial) = (Thinking::default(), None);
        }
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let (game, search) = (self.to_search(cx)?, &self.cursor.search);
        search.proof_question(game.clone()).or_else(|| search.question(game))
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        match answer {
            Answer::Report(report) => self.cursor.search.learn(report),
            Answer::Proofs(proofs) => self.cursor.search.learn_proofs(proofs),
            _ => {}
        }
    }
}
