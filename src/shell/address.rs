use leptos::{ev, prelude::*};
use oware_play::Route;

use crate::{
    browser::{
        host::Trouble,
        location::{self, rename_now},
        scroll::Places,
    },
    context::Oware,
};

pub fn here(oware: Oware) -> Route {
    rename_now();
    match Route::parse(&location::here()) {
        // Back must return to this game even after another has been played.
        Route::Resume => {
            let terms = untrack(|| oware.terms());
            let last = terms.last.under(terms.rules).route();
            _ = window().location().replace(&last.to_string());
            last
        }
        route => route,
    }
}

pub fn follow(oware: Oware) -> RwSignal<Route> {
    let (route, places) = (RwSignal::new(here(oware)), Places::default());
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
        let (old, new) = (route.get_untracked(), here(oware));
        // Any other screen may have renamed its address since it was drawn.
        let is_same_match = new == old && new.mode().is_some();
        places.travel(old.to_string(), &new.to_string());
        if !is_same_match {
            route.set(new);
        }
    });
    route
}
