//! Getting the link off the device.

use leptos::{prelude::*, task::spawn_local};
use oware_play::{activities::Corresponding, friends::Duel, say};

use crate::{
    browser::{
        announcer::announce,
        transfer::{self, Shared},
    },
    components::{Dialog, Sender},
    context::{Oware, memo},
};

#[derive(Clone, Copy)]
pub struct Sending {
    oware: Oware,
    duel: Memo<Option<Duel>>,
    /// The hash that is on the clipboard.
    copied: RwSignal<Option<String>>,
    is_shown: RwSignal<bool>,
}

impl Sending {
    pub fn new(oware: Oware, duel: Memo<Option<Duel>>) -> Sending {
        Sending { oware, duel, copied: RwSignal::new(None), is_shown: RwSignal::new(false) }
    }

    /// The whole address, once there is something to send.
    pub fn link(self) -> Option<String> {
        self.hash().map(|hash| transfer::address(&hash))
    }

    /// The line under the players' names.
    pub fn note(self) -> String {
        let is_copied = self.hash().is_some() && self.hash() == self.copied.get();
        say!(if is_copied { "friend.copied" } else { "friend.by-link" })
    }

    pub fn send(self) {
        let Some(hash) = untrack(|| self.hash()) else { return };
        spawn_local(async move {
            match transfer::share("", &transfer::address(&hash)).await {
                Shared::Not => return self.show(),
                Shared::BySheet => {}
                Shared::Copied => {
                    announce(&say!("friend.copied"));
                    self.copied.try_set(Some(hash.clone()));
                }
            }
            self.mark_sent(&hash);
        });
    }

    pub fn show(self) {
        self.is_shown.try_set(true);
    }

    pub fn dialog(self) -> AnyView {
        let content = move || {
            let hash = memo(move || self.hash().unwrap_or_default());
            let sent = Callback::new(move |hash: String| self.mark_sent(&hash));
            view! { <Sender hash lead="friend.link-means" sent /> }
        };
        view! { <Dialog title="action.share" open=self.is_shown close=move || self.is_shown.set(false)>{content()}</Dialog> }
            .into_any()
    }

    fn hash(self) -> Option<String> {
        self.duel.read().as_ref().filter(|it| it.has_link()).map(Duel::hash)
    }

    fn mark_sent(self, hash: &str) {
        self.oware.act(|it: &mut Corresponding, cx| it.mark_sent(hash, cx));
    }
}
