//! The line to the relays: what waits to go out, and whether one of them has taken it.

use serde::{Deserialize, Serialize};

use super::Key;

/// What `site/live.js` is to do. It follows from the state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Orders {
    pub secret: Key,
    pub key: Key,
    /// Those whose reports must be found, however many others there are.
    pub authors: Vec<Key>,
    pub post: Option<Post>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Post {
    pub id: u32,
    /// In seconds. A relay keeps only the latest, so each is later than the last.
    pub stamp: u64,
    pub text: String,
}

/// What it has to tell.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Signal {
    /// Its signature is good, and the game's secret opened it. It was stored, or has just been posted.
    Heard {
        author: Key,
        stamp: u64,
        text: String,
        is_stored: bool,
    },
    /// A relay has handed over all that it holds.
    Reached,
    /// So has every other that answers.
    CaughtUp,
    /// Every socket is being opened afresh.
    Seeking,
    /// No relay answers.
    Lost,
    Taken(u32),
    /// Every relay that answers has refused a post, for these reasons.
    Refused(u32, String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    #[default]
    Seeking,
    Open,
    Lost,
    Refused,
    /// The relays will not take this device's date.
    WrongDate,
}

#[derive(Default)]
pub(super) struct Line {
    reach: Connection,
    refusal: Option<Connection>,
    post: Option<Post>,
    posts: u32,
    /// The stamp that the next post must come after.
    floor: u64,
    /// The latest text that a relay is known to have.
    delivered: Option<String>,
}

impl Line {
    pub fn connection(&self) -> Connection {
        let is_stuck = self.post.as_ref().is_some_and(|it| !self.has_delivered(&it.text));
        self.refusal.filter(|_| self.is_open() && is_stuck).unwrap_or(self.reach)
    }

    pub fn is_open(&self) -> bool {
        self.reach == Connection::Open
    }

    pub fn post(&self) -> Option<Post> {
        self.post.clone()
    }

    pub fn has_delivered(&self, text: &str) -> bool {
        self.delivered.as_deref() == Some(text)
    }

    /// Nothing goes out before a relay has been heard, since it may hold a later report of ours.
    pub fn send(&mut self, text: String, millis: u64) {
        if self.is_open() && self.post.as_ref().is_none_or(|it| it.text != text) {
            self.withdraw();
            self.posts += 1;
            let stamp = (millis / 1_000).max(self.floor.saturating_add(1));
            self.post = Some(Post { id: self.posts, stamp, text });
        }
    }

    /// The same text will go out again, with a new stamp.
    pub fn withdraw(&mut self) {
        // A stamp from a wrong date must not outlast the date's being put right.
        let last = self.post.take().filter(|_| self.refusal != Some(Connection::WrongDate));
        self.floor = self.floor.max(last.map_or(0, |it| it.stamp));
    }

    /// `own` is this seat's key. Another of the player's devices may be posting under it too.
    pub fn hear(&mut self, signal: &Signal, own: &Key) {
        let post = |id| self.post.clone().filter(|it| it.id == id);
        match signal {
            Signal::Heard { author, stamp, text, is_stored } if author == own => {
                if self.post.as_ref().is_none_or(|it| it.text == *text) && *stamp >= self.floor {
                    self.delivered = Some(text.clone());
                }
                self.floor = self.floor.max(*stamp);
                if *is_stored
                    && self.post.as_ref().is_some_and(|it| it.stamp <= *stamp && it.text != *text)
                {
                    self.withdraw();
                }
            }
            Signal::Heard { .. } | Signal::CaughtUp => {}
            Signal::Reached => self.reach = Connection::Open,
            Signal::Seeking => self.reach = Connection::Seeking,
            Signal::Lost => self.reach = Connection::Lost,
            &Signal::Taken(id) => {
                if let Some(taken) = post(id) {
                    (self.delivered, self.refusal) = (Some(taken.text), None);
                    self.floor = self.floor.max(taken.stamp);
                }
            }
            Signal::Refused(id, reasons) if post(*id).is_some() => {
                // Relays have no code for it, and each has its own words.
                let words = [
                    "created_at",
                    "timestamp",
                    "future",
                    "expired",
                    "too late",
                    "too early",
                    "too old",
                ];
                let is_date = words.iter().any(|it| reasons.to_lowercase().contains(it));
                self.refusal =
                    Some(if is_date { Connection::WrongDate } else { Connection::Refused });
            }
            Signal::Refused(..) => {}
        }
    }
}
