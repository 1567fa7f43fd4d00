//! Getting the link off the device.

use leptos::{prelude::*, task::spawn_local};
use oware_play::{
    Route,
    game::{link::ByLink, matches::Match},
    say,
};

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
    played: Memo<Option<Match>>,
    /// The link that is on the clipboard.
    copied: RwSignal<Option<Route>>,
    is_shown: RwSignal<bool>,
}

impl Sending {
    pub fn new(oware: Oware, played: Memo<Option<Match>>) -> Sending {
        Sending { oware, played, copied: RwSignal::new(None), is_shown: RwSignal::new(false) }
    }

    /// The whole address, once there is something to send.
    pub fn link(self) -> Option<String> {
        self.route().map(|route| transfer::address(&route.to_string()))
    }

    /// The line under the players' names.
    pub fn note(self) -> String {
        let is_copied = self.route().is_some() && self.route() == self.copied.get();
        say!(if is_copied { "friend.copied" } else { "friend.by-link" })
    }

    pub fn send(self) {
        let Some(route) = untrack(|| self.route()) else { return };
        spawn_local(async move {
            match transfer::share("", &transfer::address(&route.to_string())).await {
                Shared::Not => return self.show(),
                Shared::BySheet => {}
                Shared::Copied => {
                    announce(&say!("friend.copied"));
                    self.copied.try_set(Some(route.clone()));
                }
            }
            self.mark_sent(&route);
        });
    }

    pub fn show(self) {
        self.is_shown.try_set(true);
    }

    pub fn dialog(self) -> AnyView {
        let content = move || {
            let (route, sent) =
                (memo(move || self.route()), Callback::new(move |route| self.mark_sent(&route)));
            view! { <Sender route lead="friend.link-means" sent /> }
        };
        view! { <Dialog title="action.share" open=self.is_shown close=move || self.is_shown.set(false)>{content()}</Dialog> }
            .into_any()
    }

    fn route(self) -> Option<Route> {
        self.played.read().as_ref().filter(|it| it.has_link()).map(Match::route)
    }

    fn mark_sent(self, route: &Route) {
        self.oware.act(|it: &mut ByLink, cx| it.mark_sent(route, cx));
    }
}
