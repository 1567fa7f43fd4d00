//! A pupil's try at a teacher's task. It lives in the address, and touches no save.

use oware_engine::Opponent;
use oware_rules::Game;

use super::{Attempt, Challenge, Deal, Source, Standing};
use crate::{
    Context, Route,
    analysis::{Task, link_to},
    board::{Board, Status, Tone, Verdict, opponents},
    route::Query,
    say,
};

pub struct Homework {
    pub task: Task,
    /// The letters of the moves that have been tried.
    moves: String,
}

impl Homework {
    pub(super) fn new(task: Task, moves: String) -> Homework {
        Homework { task, moves }
    }

    /// The teacher's words on the pupil's last move, and on the reply to it.
    pub fn feedback(&self, attempt: &Attempt) -> Vec<String> {
        let tree = self.task.tree();
        let places =
            tree.path(tree.find(&attempt.game)).into_iter().skip(attempt.last_move().unwrap_or(0));
        places.map(|it| tree.note(it).comment().to_string()).filter(|it| !it.is_empty()).collect()
    }

    /// Offered only once there is nothing left to give away.
    pub fn analysis(&self, attempt: &Attempt) -> Option<Route> {
        let is_played_out = attempt.game.is_over() && self.task.opponent().is_some();
        (is_played_out || attempt.is_done()).then(|| {
            let mut tree = self.task.tree().clone();
            tree.add(&attempt.game);
            Route::Analysis(link_to(&tree, &attempt.game, 0))
        })
    }
}

impl Source for Homework {
    fn deal(&mut self, _: &mut Context) -> Deal {
        let tree = self.task.tree();
        let challenge = match self.task.opponent() {
            Some(rung) => {
                Challenge::PlayOut(tree.start().turn(), Opponent::Rung(rung), Verdict::Draw)
            }
            None => Challenge::Line(tree.clone()),
        };
        Attempt::new(
            challenge,
            Game::replay(tree.start(), &self.moves).unwrap_or(Game::new(tree.start())),
        )
        .into()
    }

    fn note(&mut self, attempt: &Attempt, _: &mut Context) {
        self.moves = attempt.game.letters();
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Task(Query {
            moves: Some(self.moves.clone()).filter(|it| !it.is_empty()),
            ..self.task.query()
        }))
    }

    fn title(&self, _: Option<&Attempt>) -> String {
        let name = self.task.opponent().map(|rung| opponents::name(Opponent::Rung(rung)));
        name.map_or_else(|| say!("task.find"), |name| say!("task.against", name = name))
    }

    fn subtitle(&self, _: Option<&Attempt>) -> String {
        say!("task.lead")
    }

    fn status(&self, attempt: &Attempt, board: &Board, _: &Context) -> Status {
        let tried = attempt.own_moves().next_back();
        match (attempt.standing(), tried) {
            _ if self.task.opponent().is_some() => board.status(None),
            (Standing::Solved, _) if board.is_over() => {
                Status::new(say!("solve.solved"), Tone::Good)
            }
            (Standing::Refuted, Some(tried)) if board.is_over() => {
                let reply = (attempt.tried().last() != Some(tried)).then(|| board.caption());
                let prompt = say!("task.wrong", house = tried.origin());
                Status { news: reply.unwrap_or_default(), ..Status::new(prompt, Tone::Warning) }
            }
            _ => board.status(tried.map(|_| Status::new(say!("task.right"), Tone::Good))),
        }
    }
}
