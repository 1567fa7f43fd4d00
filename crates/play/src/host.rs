use oware_engine::Request;

use crate::{Moment, SaveKind};

/// The world outside the app: the browser, or a stand-in in tests.
pub trait Host {
    fn read(&self, key: &str) -> Result<Option<String>, StoreError>;
    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// The player now has something to lose, so the store should be kept from eviction.
    fn safeguard(&mut self);
    /// Keeps text for this tab alone, through a reload, if there is room.
    fn hold(&mut self, name: &str, text: &str);
    fn held(&self, name: &str) -> Option<String>;
    fn drop_held(&mut self);
    fn now(&self) -> Moment;
    /// Milliseconds since 1970 began in UTC.
    fn millis(&self) -> u64 {
        self.now().millis()
    }
    /// Milliseconds from any start, on a clock that is never set.
    fn steady_millis(&self) -> u64 {
        self.millis()
    }
    /// Whether nobody can see the page, so that work for their eyes alone can rest.
    fn is_hidden(&self) -> bool {
        false
    }
    /// Whether the engine has loaded, and has not failed since.
    fn can_think(&self) -> bool;
    /// A fresh random number.
    fn random(&mut self) -> u32;
    /// Starts a search in place of any that is running. `None` only stops it.
    fn search(&mut self, request: Option<Request>);
    /// Tells the player that something went wrong.
    fn notify(&mut self, notice: Notice);
    /// A notice that is worth giving even if it has been given before.
    fn remind(&mut self, notice: Notice) {
        self.notify(notice);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Blocked,
    Full,
}

/// Trouble that the game plays on through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Progress lives only in memory.
    Store(StoreError),
    /// Never sent: no finished game is dropped to make room.
    HistoryShortened,
    /// A save could not be read, or part of it. That is copied aside if there is room, or else left.
    Damaged { kind: SaveKind, is_partly: bool, is_copied: bool },
    /// A later version wrote this save, so it is left as it is.
    Newer(SaveKind),
}
