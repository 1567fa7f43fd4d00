//! What a player can be doing. Each activity has its own state, its named actions, and the
//! question that it has for the engine.

mod analysing;
mod context;
mod corresponding;
mod drilling;
mod finishing;
mod judging;
mod learning;
mod library;
mod playing;
mod refereeing;
mod reviewing;
mod solving;
mod tasking;
mod timing;
mod toll;

use std::any::Any;

pub use analysing::Analysing;
pub use context::Context;
pub use corresponding::Corresponding;
pub use drilling::{Drilling, Stage};
pub use finishing::Finishing;
pub use judging::{Judging, Offer};
pub use learning::Learning;
pub use library::{Filter, Library};
use oware_engine::{Answer, Question};
use oware_rules::House;
pub use playing::{Aid, HintState, Playing};
pub use reviewing::Reviewing;
pub use solving::Solving;
pub use tasking::Tasking;
pub use toll::Toll;

use crate::{
    App, Seats,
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

    /// Its screen is closing.
    fn leave(&mut self, _cx: &mut Context) {}

    /// Another tab may have written to the store, or the player is back after time away.
    fn catch_up(&mut self, _cx: &mut Context) {}

    /// Whether another tab has changed its board since the player last saw it.
    fn is_overtaken(&self, _cx: &Context) -> bool {
        false
    }

    /// Runs after every action, to bring its state into line with the saves.
    fn settle(&mut self, _cx: &mut Context) {}

    /// Its seats and whether its board is turned round, if its game remembers that.
    fn flipped(&self, _cx: &Context) -> Option<(Seats, bool)> {
        None
    }

    /// The player has turned its board round.
    fn flip(&mut self, _cx: &mut Context) {}

    fn question(&self, _cx: &Context) -> Option<Question> {
        None
    }

    /// The engine has answered the question that it is asking now.
    fn answer(&mut self, _answer: Answer, _cx: &mut Context) {}
}

/// A screen with nothing to play.
impl Controller for () {}

/// A screen that shows the player's progress.
pub struct Overview;

impl Controller for Overview {
    fn settle(&mut self, cx: &mut Context) {
        cx.read_progress();
    }
}

/// An activity with a board.
pub trait Seated: Controller {
    /// `None` while it has nothing to put there.
    fn showing(&self, app: &App) -> Option<Showing>;

    fn status(&self, app: &App, table: &Table) -> Status;

    /// The player has chosen a legal move.
    fn sow(&mut self, house: House, cx: &mut Context);
}
