//! What the listener can tell a search that is running, or waiting for its turn.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use super::go::Hold;
use crate::clock::now;

#[derive(Clone, Default)]
pub struct Signals {
    /// Shared by every search since the last `stop`.
    stopped: Arc<AtomicBool>,
    hold: Option<Hold>,
    release: Arc<OnceLock<Release>>,
}

/// What lifted a hold. Only the first counts.
#[derive(PartialEq)]
enum Release {
    End,
    PonderHit { at: f64 },
}

impl Signals {
    /// The signals for the search after this one.
    pub fn next(&self, hold: Option<Hold>) -> Signals {
        Signals { stopped: self.stopped.clone(), hold, release: Arc::default() }
    }

    /// Ends this search and those before it.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
        self.end_if_held();
    }

    /// Ends a search that would never answer by itself.
    pub fn end_if_held(&self) {
        if self.hold.is_some() {
            _ = self.release.set(Release::End);
        }
    }

    pub fn ponder_hit(&self) {
        if self.hold == Some(Hold::UntilPonderHit) {
            _ = self.release.set(Release::PonderHit { at: now() });
        }
    }

    /// The time that counts against the limits of a search. It is negative during a hold.
    pub fn millis_spent(&self, started: f64) -> f64 {
        match (self.hold, self.release.get()) {
            (None, _) => now() - started,
            (_, Some(&Release::PonderHit { at })) => now() - at.max(started),
            _ => f64::NEG_INFINITY,
        }
    }

    pub fn is_ended(&self) -> bool {
        self.stopped.load(Relaxed) || self.release.get() == Some(&Release::End)
    }

    pub fn wait_for_release(&self) {
        if self.hold.is_some() {
            self.release.wait();
        }
    }
}
