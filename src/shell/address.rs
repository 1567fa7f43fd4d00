use leptos::{ev, prelude::*};
use oware_play::{App, Venue};

use crate::{
    browser::{host::Trouble, location::rename_now, scroll::Places},
    context::Oware,
};

/// The address's hash, decoded.
pub fn here(oware: Oware) -> String {
    rename_now();
    let location = window().location();
    let hash = location.hash().unwrap_or_default();
    let Some(venue) = Venue::at(&hash, oware.peek(App::last_venue)) else {
        return js_sys::decode_uri_component(&hash).map_or(hash, String::from);
    };
    // Back must return to this game even after another has been played.
    let whole = oware.peek(|app| app.way_to(venue));
    if whole != hash {
        _ = location.replace(&whole);
    }
    whole
}

pub fn follow(oware: Oware) -> RwSignal<String> {
    let (hash, places) = (RwSignal::new(here(oware)), Places::default());
    // Back must return to the place that a link was followed from.
    window_event_listener(ev::click, |event| {
        if event_target::<web_sys::Element>(&event).closest("a").is_ok_and(|link| link.is_some()) {
            rename_now();
        }
    });
    window_event_listener(ev::hashchange, move |_| {
        oware.settings_open.set(false);
        oware.unconfirmed.set(None);
        oware.host.dismiss(Trouble::Eviction);
        oware.pause();
        let (old, new) = (hash.get_untracked(), here(oware));
        // Any other screen may have renamed its address since it was drawn.
        let is_same_match = new == old && Venue::at(&new, Venue::Campaign).is_some();
        places.travel(old, &new);
        if !is_same_match {
            hash.set(new);
        }
    });
    hash
}
