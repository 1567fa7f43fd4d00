//! A relay in miniature, and `site/live.js` before it. A seat's two keys are the same here.

use std::collections::BTreeMap;

use oware_play::game::link::live::{Key, Keys, Post, Signal};

use crate::*;

/// Each author's latest post, for each game's secret.
#[derive(Clone, Default)]
pub struct Relay(pub BTreeMap<(Key, Key), Post>);

pub fn key(number: u32) -> Key {
    std::array::from_fn(|at| number.to_le_bytes()[at % 4])
}

pub fn heard(author: Key, post: &Post, is_stored: bool) -> Signal {
    Signal::Heard { author, stamp: post.stamp, text: post.text.clone(), is_stored }
}

impl Relay {
    /// Like a real one, it says yes to a post that it drops for a later.
    pub fn take(&mut self, secret: Key, author: Key, post: &Post) {
        let known = self.0.entry((secret, author)).or_insert(post.clone());
        if known.stamp < post.stamp {
            *known = post.clone();
        }
    }

    /// A socket opens, and is handed all that is here.
    pub fn greet(&self, tab: &mut Tab) {
        let Some(secret) = tab.live().orders().map(|it| it.secret) else { return };
        tab.hear(Signal::Seeking);
        for ((_, author), post) in self.0.iter().filter(|it| it.0.0 == secret) {
            tab.hear(heard(*author, post, true));
        }
        tab.hear(Signal::Reached);
        tab.hear(Signal::CaughtUp);
    }

    /// The same, and then it takes the tab's post.
    pub fn call(&mut self, tab: &mut Tab) {
        self.greet(tab);
        if let Some(orders) = tab.live().orders()
            && let Some(post) = orders.post
        {
            self.take(orders.secret, orders.key, &post);
            tab.hear(Signal::Taken(post.id));
        }
    }

    /// Everyone hears everything.
    pub fn sync<const N: usize>(&mut self, mut tabs: [&mut Tab; N]) {
        for _ in 0..3 {
            tabs.iter_mut().for_each(|tab| self.call(tab));
        }
    }
}

impl Tab {
    pub fn live(&self) -> &Live {
        self.activity()
    }

    pub fn agree(&mut self, number: u32) {
        let keys = Keys { private: key(number), public: key(number) };
        self.tap(|it: &mut Live, cx| it.agree(keys, key(!number), cx));
    }

    pub fn hear(&mut self, signal: Signal) {
        self.app.catch_up();
        self.tap(|it: &mut Live, cx| it.hear(signal, cx));
    }
}
