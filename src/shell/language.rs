//! Keeps the words in step with the player's choice.

use leptos::prelude::*;
use oware_play::{App, Language, Route, words};

use crate::{
    browser::{
        host::Trouble,
        language::{self, Catalogue},
    },
    context::{Oware, memo, watch},
};

/// The code of the language in use.
pub fn follow(oware: Oware, route: RwSignal<Route>) -> Memo<String> {
    let spoken = RwSignal::new(String::new());
    let adopt = move || {
        let catalogue = Catalogue::fetched();
        let (code, is_stand_in) = (catalogue.code(), catalogue.is_stand_in());
        words::speak(Box::new(catalogue));
        oware.stand_in.set(is_stand_in.then(|| code.clone()));
        spoken.set(code);
        // Settings has a place of its own for this.
        if is_stand_in && !oware.settings_open.get_untracked() {
            oware.host.show(Trouble::Language);
        } else {
            oware.host.dismiss(Trouble::Language);
        }
    };
    adopt();
    window_event_listener_untyped(language::CHANGE, move |_| adopt());
    // A change from another tab or a backup waits for the next screen, so as not to disturb this one.
    let chosen = |app: &App| app.store.get::<Language>().0.clone();
    let mut asked = oware.peek(chosen);
    watch(move || {
        route.track();
        if asked != oware.peek(chosen) {
            asked = oware.peek(chosen);
            language::fetch(asked.clone());
        }
    });
    memo(move || spoken.get())
}
