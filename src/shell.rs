//! The frame round every screen: routing, navigation, the theme and the shared dialogs.

use std::time::Duration;

use leptos::{either::Either, ev, html, prelude::*};
use oware_play::{Route, Theme};

use crate::{
    browser::{announcer::announce, audio::Audio, offline::Offline, scroll::Places, timer::Timer},
    components::{GiveUpDialog, SettingsDialog, Shield, SiteNav, Troubles},
    context::Oware,
    screens::PlayScreen,
    words::title,
};

/// The second part of the download.
#[derive(Clone, Copy)]
pub struct Screens {
    pub read: fn(&str) -> Option<Route>,
    /// Draws a route's screen, given its whole hash too.
    pub draw: fn(Route, &str) -> AnyView,
    pub keep_for_offline: fn(RwSignal<Offline>),
}

#[component]
pub fn Shell(
    /// `None` until they have been downloaded. A match does not wait for them.
    screens: RwSignal<Option<Screens>>,
) -> impl IntoView {
    let oware = Oware::provide();
    let hash = follow_hash(oware);
    let route = Memo::new(move |_| {
        let mode = Route::match_at(&hash.read(), oware.settings.get_untracked().last_mode);
        mode.map(Route::Match).or_else(|| (screens.get()?.read)(&hash.read()))
    });
    follow_theme(oware);
    follow_midnight(oware, Timer::default());
    Effect::new(move || _ = screens.get().map(|all| (all.keep_for_offline)(oware.offline)));

    // Another tab wrote a save, or this one is back after time away.
    window_event_listener(ev::storage, move |_| oware.catch_up());
    window_event_listener(ev::pageshow, move |_| oware.catch_up());
    window_event_listener_untyped("visibilitychange", move |_| oware.catch_up());
    let if_audible = move |action: fn(Audio)| {
        if oware.settings.get_untracked().sound {
            action(oware.audio);
        }
    };
    // Browsers let sound start only in a gesture.
    window_event_listener(ev::pointerup, move |_| if_audible(Audio::wake));
    window_event_listener(ev::keydown, move |_| if_audible(Audio::wake));
    // Both wait for the board to be drawn, but not for the first tap.
    request_animation_frame(move || {
        oware.warm_up();
        set_timeout(move || if_audible(Audio::prepare), Duration::ZERO);
    });

    let main = NodeRef::new();
    guide_readers(route, main);
    let mut is_odd = false;
    let screen = move || {
        let (route, hash) = (route.get(), hash.get());
        let screen = untrack(|| {
            oware.close();
            match (route, screens.get()) {
                (Some(Route::Match(mode)), _) => view! { <PlayScreen mode /> }.into_any(),
                (Some(route), Some(screens)) => (screens.draw)(route, &hash),
                _ => loading(),
            }
        });
        // Changing sides keeps Leptos from handing one screen's elements on to the next.
        is_odd = !is_odd;
        if is_odd { Either::Left(screen) } else { Either::Right(screen) }
    };
    let at_table = move || route.read().as_ref().is_some_and(Route::has_board);
    // A browser's translation swaps text for copies, which would then never change. So only text
    // that stays as it is, or is replaced whole, opts back in.
    view! {
        <div class="shell" class:at-table=at_table translate="no">
            <SiteNav route />
            <Troubles />
            <main tabindex="-1" node_ref=main>
                {screen}
            </main>
        </div>
        <SettingsDialog />
        <GiveUpDialog />
        <Shield />
    }
}

fn follow_hash(oware: Oware) -> Memo<String> {
    let arrive = move || {
        let location = window().location();
        let hash = location.hash().unwrap_or_default();
        let Some(mode) = Route::match_at(&hash, oware.settings.get_untracked().last_mode) else {
            return js_sys::decode_uri_component(&hash).map_or(hash, String::from);
        };
        // Back must return to this game even after another mode has been played.
        let whole = Route::Match(mode).hash();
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
    Memo::new(move |_| hash.get())
}

/// Any action reads the clock, so an empty one is enough to show that the date has changed.
fn follow_midnight(oware: Oware, timer: Timer) {
    // Timers stop while a device sleeps, so none is trusted for long.
    let minutes = oware.now().minutes_to_midnight().min(10);
    timer.set(60_000 * minutes, move || {
        if oware.peek(|app| app.now().day()) != oware.now().day() {
            oware.apply(|_| {});
        }
        follow_midnight(oware, timer);
    });
}

fn loading() -> AnyView {
    view! {
        <p class="waiting" role="status">
            "Loading. This needs a connection, just once."
        </p>
    }
    .into_any()
}

/// Does what loading a page would: names the new screen, and gives the keyboard a place to start.
fn guide_readers(route: Memo<Option<Route>>, main: NodeRef<html::Main>) {
    Effect::new(move |earlier: Option<()>| {
        let Some(title) = route.read().as_ref().map(title) else { return };
        document().set_title(&format!("{title} · Oware"));
        if earlier.is_some() {
            announce(title);
            request_animation_frame(move || {
                let lost = document().active_element() == document().body().map(Into::into);
                if let Some(main) = main.get_untracked().filter(|_| lost) {
                    let options = web_sys::FocusOptions::new();
                    options.set_prevent_scroll(true);
                    _ = main.focus_with_options(&options);
                }
            });
        }
    });
}

fn follow_theme(oware: Oware) {
    Effect::new(move || {
        let theme = match oware.settings.get().theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("data-theme", theme);
        }
    });
}
