//! What a player can be doing. Each activity has its own state, its named actions, and the
//! question that it has for the engine.

mod analysing;
mod context;
mod judging;
mod learning;
mod library;
mod playing;
mod reviewing;
mod solving;

use std::any::Any;

pub use analysing::Analysing;
pub use context::Context;
pub use judging::{Judging, Offer};
pub use learning::Learning;
pub use library::{Filter, Library};
use oware_engine::{Answer, Question};
use oware_rules::House;
pub use playing::{HintState, Playing};
pub use reviewing::Reviewing;
pub use solving::Solving;

use crate::{
    App, say,
    table::{Showing, Status, Table},
};

/// What [`App`] needs of an activity.
pub trait Controller: Any + Send + Sync {
    /// Takes up whatever is worth keeping from the last activity of this kind.
    fn resume(&mut self, _earlier: Self)
    where
        Self: Sized,
    {
    }

    /// It has just been opened.
    fn enter(&mut self, cx: &mut Context) {
        self.catch_up(cx);
    }

    /// Another tab may have written to the store, or the player is back after time away.
    fn catch_up(&mut self, _cx: &mut Context) {}

    /// Whether another tab has changed its board since the player last saw it.
    fn is_overtaken(&self, _cx: &Context) -> bool {
        false
    }

    /// Runs after every action, to bring its state into line with the saves.
    fn settle(&mut self, _cx: &mut Context) {}

    fn question(&self, _cx: &Context) -> Option<Question> {
        None
    }

    /// The engine has answered the question that it is asking now.
    fn answer(&mut self, _answer: Answer, _cx: &mut Context) {}

    /// Work for the engine, as JSON. It waits while the activity has a question.
    fn errand(&self) -> Option<String> {
        None
    }

    /// The result of the errand that it is waiting for now.
    fn hear(&mut self, _result: &str) {}
}

/// A screen with nothing to play.
impl Controller for () {}

/// An activity with a board.
pub trait Seated: Controller {
    /// `None` while it has nothing to put there.
    fn showing(&self, app: &App) -> Option<Showing>;

    fn status(&self, app: &App, table: &Table) -> Status;

    /// The player has chosen a legal move.
    fn sow(&mut self, house: House, cx: &mut Context);
}

/// Asks before the engine speaks of the position in the campaign game.
fn ask_toll(hints_left: usize) -> Status {
    let why = if hints_left == 0 { "toll.spent" } else { "toll.ask" };
    Status::explained(say!("toll.title"), say!(why))
}
