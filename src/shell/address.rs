use leptos::{ev, prelude::*};
use oware_play::{App, Venue};

use crate::{
    browser::scroll::Places,
    context::{Oware, memo},
};

/// The address's hash, decoded.
pub fn follow(oware: Oware) -> Memo<String> {
    let arrive = move || {
        let location = window().location();
        let hash = location.hash().unwrap_or_default();
        let Some(venue) = Venue::at(&hash, oware.peek(App::last_venue)) else {
            return js_sys::decode_uri_component(&hash).map_or(hash, String::from);
        };
        // Back must return to this game even after another has been played.
        let whole = String::from(venue.hash());
        if whole != hash {
            _ = location.replace(&whole);
        }
        whole
    };
    let (hash, places) = (RwSignal::new(arrive()), Places::default());
    window_event_listener(ev::hashchange, move |_| {
        oware.settings_open.set(false);
        oware.unconfirmed.set(None);
        let (old, new) = (hash.get_untracked(), arrive());
        places.travel(old, &new);
        hash.set(new);
    });
    memo(move || hash.get())
}
