//! A few fixed, friendly words.

use leptos::prelude::*;
use oware_play::{
    game::link::live::{Live, Reaction},
    say,
};

use crate::{
    browser::{announcer::announce, timer::Timer},
    components::{Button, Dialog, switch},
    context::{Oware, memo, watch},
};

const SHOWN_MILLIS: u32 = 5_000;

#[derive(Clone, Copy)]
pub struct Reactions {
    oware: Oware,
    words: RwSignal<Option<String>>,
    is_choosing: RwSignal<bool>,
}

impl Reactions {
    pub fn new(oware: Oware) -> Reactions {
        let (words, timer) = (RwSignal::new(None), Timer::default());
        let latest = memo(move || oware.look(|it: &Live, _| it.reaction));
        watch(move || {
            if let Some((side, _, reaction)) = latest.get() {
                let name = untrack(|| oware.look(|it: &Live, _| it.played.players.name(side)));
                let said = say!("react.said", name = name, words = reaction.text());
                announce(&said);
                words.set(Some(said));
                timer.set(SHOWN_MILLIS, move || words.set(None));
            }
        });
        Reactions { oware, words, is_choosing: RwSignal::new(false) }
    }

    /// The latest, for a few seconds.
    pub fn words(self) -> Option<String> {
        self.words.get()
    }

    pub fn choose(self) {
        self.is_choosing.set(true);
    }

    pub fn dialog(self) -> AnyView {
        let (oware, close) = (self.oware, move || self.is_choosing.set(false));
        let button = move |reaction: Reaction| {
            let send = move || {
                close();
                oware.act(|it: &mut Live, cx| it.react(reaction, cx));
            };
            view! { <Button name="reaction" label=reaction.text() action=send /> }
        };
        let is_muted = memo(move || oware.look(|it: &Live, _| it.is_muted()));
        let mute = move |is_on| oware.act(|it: &mut Live, cx| it.mute(is_on, cx));
        view! {
            <Dialog title="action.react" open=self.is_choosing close>
                <div class="reactions">{Reaction::ALL.map(button)}</div>
                {switch("react.mute", is_muted.into(), Callback::new(mute))}
            </Dialog>
        }
        .into_any()
    }
}
