//! What the player is doing, and what it can reach.

use std::{any::Any, rc::Rc};

use oware_engine::{Answer, Question};

use crate::{Host, Time, store::Store};

/// The saves, and the world outside.
pub struct Context {
    pub store: Store,
    pub(crate) host: Rc<dyn Host>,
    /// The clock at the last action.
    pub now: Time,
}

/// The state of one screen. Its own methods are its actions.
pub trait Activity: Any {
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

    /// Whether it has something that a reload would lose.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    fn question(&self, _cx: &Context) -> Option<Question> {
        None
    }

    /// The engine has answered the question that it is asking now.
    fn answer(&mut self, _answer: Answer, _cx: &mut Context) {}
}

/// A screen with nothing to play.
impl Activity for () {}
