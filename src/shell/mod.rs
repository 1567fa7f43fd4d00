//! What is round every screen: the address, the five places, the theme and the shared dialogs.

mod address;
mod language;
mod notices;
mod update;

use std::time::Duration;

use leptos::{either::Either, ev, html, prelude::*};
use oware_play::{App, Mode, Route, route::Place, say};

use crate::{
    browser::{announcer::announce, audio::Audio, offline::Offline, timer::Timer},
    components::{Shield, icon_button, place_link},
    context::{Oware, memo, watch},
    frame::{Cover, Frame},
    screens::{self, Screen},
};

/// The second part of the download.
#[derive(Clone, Copy)]
pub struct Screens {
    pub(crate) find: fn(Route) -> Screen,
    pub(crate) introduce_guide: fn(&mut App),
    pub(crate) recap: fn(Oware, Mode, Cover) -> Option<AnyView>,
    pub(crate) clocks: fn(Oware, Mode, Frame) -> AnyView,
    pub(crate) stopping: fn(Oware, Mode, RwSignal<bool>) -> AnyView,
    pub(crate) settings: fn(Oware) -> AnyView,
    pub(crate) keep_for_offline: fn(RwSignal<Offline>, Memo<String>),
}

#[component]
pub fn Shell(
    /// `None` until they have been downloaded. A match does not wait for them.
    screens: RwSignal<Option<Screens>>,
    /// Set once they need no longer give way to the engine.
    wants_screens: RwSignal<bool>,
    /// It fires each time that they fail to.
    lacks_screens: Trigger,
) -> impl IntoView {
    let oware = Oware::provide(screens);
    let route = address::follow(oware);
    let language = language::follow(oware, route);
    update::follow(oware, route, lacks_screens);
    watch(move || {
        let is_game = route.read().mode().is_some();
        if !is_game || oware.host.engine.is_ready.get() || oware.settings_open.get() {
            wants_screens.set(true);
        }
    });
    follow_theme(oware);
    follow_midnight(oware, Timer::default());
    follow_the_page(oware);
    watch(move || _ = screens.get().map(|all| (all.keep_for_offline)(oware.offline, language)));

    watch(move || _ = screens.get().map(|all| (all.introduce_guide)(&mut oware.app.write())));

    let mut drawings = 0;
    move || {
        _ = language.read();
        drawings += 1;
        // The screen may have renamed its address, which then holds its work.
        *route.write_untracked() = address::here(oware);
        afresh(drawings, untrack(|| page(oware, route).into_any()))
    }
}

/// Changing sides keeps Leptos from handing one drawing's elements on to the next.
fn afresh(count: usize, view: AnyView) -> Either<AnyView, AnyView> {
    if count.is_multiple_of(2) { Either::Left(view) } else { Either::Right(view) }
}

fn page(oware: Oware, route: RwSignal<Route>) -> impl IntoView {
    let screens = oware.screens;
    let (here, at_table) = (RwSignal::new(Place::Play), RwSignal::new(true));
    let (main, mut visits) = (NodeRef::new(), 0);
    let screen = move || {
        let route = route.get();
        here.set(route.place());
        let screen = match route.mode() {
            Some(mode) => screens::game(mode),
            None => screens.get().map_or_else(screens::loading, |all| (all.find)(route)),
        };
        at_table.set(screen.has_board);
        visits += 1;
        guide_readers(&screen.title, main, visits > 1);
        oware.open(());
        afresh(visits, untrack(screen.draw))
    };
    let at_table = memo(move || at_table.get());
    // A browser's translation swaps text for copies, which would then never change. So only text
    // that is replaced whole opts back in.
    view! {
        <div class="shell" class:at-table=move || at_table.get() translate="no">
            <header class="site">
                <a class="brand" href="#/" data-action="home">"Oware"</a>
                <nav class="places" aria-label=say!("place.all")>
                    {Place::ALL.map(|place| place_link(place, move || here.get() == place))}
                </nav>
                {icon_button("settings", "settings", move || oware.settings_open.set(true))}
            </header>
            {notices::troubles(oware)}
            <main tabindex="-1" node_ref=main>{screen}</main>
        </div>
        {move || screens.get().map(|all| untrack(|| (all.settings)(oware)))}
        {notices::give_up(oware)}
        <Shield />
    }
}

fn follow_the_page(oware: Oware) {
    // Another tab wrote a save, or this one is back after time away.
    for event in ["storage", "pageshow", "visibilitychange"] {
        window_event_listener_untyped(event, move |_| oware.app.write().catch_up());
    }
    let if_audible = move |action: fn(Audio)| {
        if oware.peek(|app| app.settings().sound) {
            action(oware.audio);
        }
    };
    // Browsers let sound start only in a gesture.
    window_event_listener(ev::pointerup, move |_| if_audible(Audio::wake));
    window_event_listener(ev::keydown, move |_| if_audible(Audio::wake));
    oware.host.engine.start();
    // This waits for the board to be drawn, but not for the first tap.
    request_animation_frame(move || {
        set_timeout(move || if_audible(Audio::prepare), Duration::ZERO);
    });
}

/// Any action reads the clock, so an empty one is enough to show that the date has changed.
fn follow_midnight(oware: Oware, timer: Timer) {
    // Timers stop while a device sleeps, so none is trusted for long.
    let minutes = oware.now().minutes_to_midnight().min(10);
    timer.set(60_000 * minutes, move || {
        if oware.peek(|app| app.now.day()) != oware.now().day() {
            oware.apply(|_| {});
        }
        follow_midnight(oware, timer);
    });
}

/// Does what loading a page would: names the new screen, and gives the keyboard a place to start.
fn guide_readers(title: &str, main: NodeRef<html::Main>, has_moved: bool) {
    document().set_title(&say!("title.page", title = title));
    if has_moved {
        announce(title);
        request_animation_frame(move || {
            let lost = document().active_element() == document().body().map(Into::into);
            if let Some(main) = main.try_get_untracked().flatten().filter(|_| lost) {
                let options = web_sys::FocusOptions::new();
                options.set_prevent_scroll(true);
                _ = main.focus_with_options(&options);
            }
        });
    }
}

fn follow_theme(oware: Oware) {
    let theme = memo(move || oware.settings().theme as usize);
    watch(move || {
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("data-theme", ["system", "light", "dark"][theme.get()]);
        }
    });
}
