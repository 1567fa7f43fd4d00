use oware_engine::Request;

use crate::{Time, say, words::join};

/// The world outside the app: the browser, or a stand-in in tests.
pub trait Host {
    fn read(&self, key: &str) -> Result<Option<String>, StoreError>;
    fn write(&self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// The player now has something to lose, so the store should be kept from eviction.
    fn safeguard(&self);

    /// Keeps text for this tab alone, and through a reload if there is room.
    fn hold(&self, name: &str, text: &str);
    fn held(&self, name: &str) -> Option<String>;
    fn drop_held(&self);

    fn now(&self) -> Time;
    /// Milliseconds since 1970 began in UTC.
    fn millis(&self) -> u64;
    /// Milliseconds from any start, on a clock that is never set.
    fn steady_millis(&self) -> u64;
    /// A fresh random number.
    fn random(&self) -> u32;

    /// Starts a search in place of any that is running. `None` only stops it.
    fn search(&self, request: Option<Request>);
    /// Whether the engine has loaded, and has not failed since.
    fn can_think(&self) -> bool;

    /// Whether nobody can see the page, so that work for their eyes alone can rest.
    fn is_hidden(&self) -> bool;
    /// Tells the player that something went wrong, unless they have been told.
    fn notify(&self, notice: Notice);
    /// Tells them even so.
    fn remind(&self, notice: Notice);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Blocked,
    Full,
    /// It would overwrite a save that a newer version wrote.
    Locked,
}

/// Trouble that the game plays on through. A save is named by its key, such as `ladder`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Progress lives only in memory.
    Store(StoreError),
    /// A save could not be read, or part of it. That is copied aside if there is room, or else left.
    Damaged { save: String, is_partly: bool, is_copied: bool },
    /// A later version wrote this save, so it is left as it is.
    Newer(String),
}

impl Notice {
    pub fn text(&self) -> String {
        let name = |save: &str| say!(&format!("save.{save}"));
        match self {
            Notice::Store(StoreError::Blocked) => say!("trouble.blocked"),
            Notice::Store(_) => say!("trouble.full"),
            Notice::Damaged { save, is_partly, is_copied } => join(&[
                say!(
                    if *is_partly { "trouble.partly" } else { "trouble.damaged" },
                    save = name(save)
                ),
                say!(if *is_copied { "trouble.copied" } else { "trouble.not-copied" }),
            ]),
            Notice::Newer(save) => say!("trouble.newer", save = name(save)),
        }
    }
}
