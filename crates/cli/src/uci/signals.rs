//! What the listener can tell a search that is running, or waiting for its turn.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

#[derive(Clone, Default)]
pub struct Signals {
    /// Shared by every search since the last `stop`.
    stopped: Arc<AtomicBool>,
    /// Whether the answer is held back until it is released.
    hold: bool,
    release: Arc<OnceLock<()>>,
}

impl Signals {
    /// The signals for the search after this one.
    pub fn next(&self, hold: bool) -> Signals {
        Signals { stopped: self.stopped.clone(), hold, release: Arc::default() }
    }

    /// Ends this search and those before it.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
        self.end_if_held();
    }

    /// Ends a search that would never answer by itself.
    pub fn end_if_held(&self) {
        if self.hold {
            _ = self.release.set(());
        }
    }

    pub fn is_ended(&self) -> bool {
        self.stopped.load(Relaxed) || self.release.get().is_some()
    }

    pub fn wait_for_release(&self) {
        if self.hold {
            self.release.wait();
        }
    }
}
