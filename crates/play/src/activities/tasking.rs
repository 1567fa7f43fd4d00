//! A pupil's try at a teacher's task. It lives in the address, and touches no save.

use oware_engine::{Answer, Opponent, Question};
use oware_rules::{BySide, Game, House, Side, tree::Node};

use super::{Context, Controller, Seated};
use crate::{
    App, Route, Seat, Seats,
    playback::Phase,
    route::{field, split},
    say,
    study::{Home, Task, link::with},
    table::{Showing, Status, Table, Tone},
    words::opponents,
};

pub struct Tasking {
    task: Task,
    game: Game,
}

impl Tasking {
    /// `None` if the address holds no whole task.
    pub fn at(hash: &str) -> Option<Tasking> {
        let task = Task::read(hash)?;
        let tried = Game::replay(task.0.start(), field(split(hash).1, "moves").unwrap_or_default());
        Some(Tasking { game: tried.unwrap_or(Game::new(task.0.start())), task })
    }

    /// It holds the moves that have been tried.
    pub fn address(&self) -> String {
        with(self.task.hash(), self.has_moved().then(|| format!("moves={}", self.game.letters())))
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn title(&self) -> String {
        match self.task.opponent() {
            Some(rung) => say!("task.against", name = opponents::name(rung)),
            None => say!("task.find"),
        }
    }

    /// Whether the pupil has found the line or held the game, once the try is over.
    pub fn has_passed(&self) -> Option<bool> {
        if self.task.opponent().is_some() {
            return self.game.outcome().map(|it| it.winner() != Some(!self.pupil()));
        }
        let is_at_the_end = self.task.0.children(self.task.0.find(&self.game)).is_empty();
        self.task.slip(&self.game).map(|_| false).or(is_at_the_end.then_some(true))
    }

    /// The teacher's words on the pupil's last move, and on the reply to it.
    pub fn feedback(&self) -> Vec<String> {
        let (tree, since) = (&self.task.0, self.last_move().unwrap_or(0));
        let comments = tree.path(tree.find(&self.game)).into_iter().skip(since);
        comments.map(|it| tree.note(it).comment().to_string()).filter(|it| !it.is_empty()).collect()
    }

    /// Offered only once there is nothing left to give away.
    pub fn analysis_address(&self) -> Option<String> {
        let is_done = self.game.is_over() && self.task.opponent().is_some();
        (is_done || self.has_passed() == Some(true)).then(|| {
            let mut tree = self.task.0.clone();
            tree.add(&self.game);
            Home::default().link(&tree, &Route::Analysis(self.game.clone(), 0))
        })
    }

    pub fn has_moved(&self) -> bool {
        self.game.plies() > 0
    }

    pub fn undo(&mut self, _: &mut Context) {
        self.game = self.game.until(self.last_move().unwrap_or(0));
    }

    /// Takes back a wrong move, or else starts afresh.
    pub fn retry(&mut self, _: &mut Context) {
        let slip = self.task.slip(&self.game).filter(|_| self.task.opponent().is_none());
        self.game = self.game.until(slip.unwrap_or(0));
    }

    fn pupil(&self) -> Side {
        self.task.0.start().turn()
    }

    fn last_move(&self) -> Option<usize> {
        Some(self.game.plies().checked_sub(1)? / 2 * 2)
    }

    /// `None` if the teacher did not foresee these moves.
    fn node(&self) -> Option<Node> {
        Some(self.task.0.find(&self.game))
            .filter(|&it| self.task.0.path(it).len() == self.game.plies())
    }
}

impl Seated for Tasking {
    fn showing(&self, app: &App) -> Option<Showing> {
        let other = self.task.opponent().map_or(Seat::Defender, Seat::Opponent);
        let mut seats = BySide { south: other, north: other };
        seats[self.pupil()] = Seat::You;
        let mut showing = Showing::new(self.game.clone(), Seats(seats));
        showing.facing = app.facing(showing.seats);
        showing.previews = self.task.opponent().is_some();
        // A drawing in mid-line might point at the next answer.
        if self.has_passed().is_some() {
            showing.closed = true;
            showing.draw(self.node().map_or(&[], |it| self.task.0.note(it).shapes()));
        }
        Some(showing)
    }

    fn status(&self, _: &App, table: &Table) -> Status {
        let tried = self.last_move().map(|ply| self.game.sowings()[ply].origin());
        match (self.has_passed().filter(|_| table.phase() == Phase::Over), tried) {
            _ if self.task.opponent().is_some() => table.status(None),
            (Some(true), _) => Status::new(say!("solve.solved"), Tone::Good),
            (Some(false), Some(house)) => {
                let news = if self.game.plies().is_multiple_of(2) {
                    table.caption()
                } else {
                    String::new()
                };
                Status { news, ..Status::new(say!("task.wrong", house = house), Tone::Warning) }
            }
            _ => table.status(tried.map(|_| Status::new(say!("task.right"), Tone::Good))),
        }
    }

    fn sow(&mut self, house: House, _: &mut Context) {
        if house.side() != self.pupil()
            || self.has_passed().is_some()
            || self.game.play(house).is_err()
        {
            return;
        }
        let tree = &self.task.0;
        let reply = self.node().and_then(|it| tree.sowing(*tree.children(it).first()?));
        _ = reply.map(|it| self.game.play(it.origin()));
    }
}

impl Controller for Tasking {
    fn question(&self, _: &Context) -> Option<Question> {
        let is_theirs = self.game.position().turn() != self.pupil() && !self.game.is_over();
        let rung = self.task.opponent().filter(|_| is_theirs)?;
        Some(Question::Move { game: self.game.clone(), opponent: Opponent::Rung(rung), seed: 0 })
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Move(house) = answer {
            _ = self.game.play(house);
        }
    }
}
