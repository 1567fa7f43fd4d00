//! The frame round every screen: routing, navigation, the theme and the shared dialogs.

use std::time::Duration;

use leptos::{ev, html, prelude::*};
use oware_play::{Event, Route, Theme};

use crate::{
    browser::{announcer::announce, audio::Audio},
    components::{GiveUpDialog, SettingsDialog, SiteNav, Troubles},
    context::Oware,
    screens::PlayScreen,
    words::title,
};

/// Draws any route's screen.
pub type Screens = fn(Route) -> AnyView;

#[component]
pub fn Shell(
    /// `None` until they have been downloaded. A match does not wait for them.
    screens: RwSignal<Option<Screens>>,
) -> impl IntoView {
    let oware = Oware::provide();
    let route = follow_route(oware);
    follow_theme(oware);

    // Another tab wrote a save, or this one is back after time away.
    window_event_listener(ev::storage, move |_| oware.send(Event::Refresh));
    window_event_listener(ev::pageshow, move |_| oware.send(Event::Refresh));
    window_event_listener_untyped("visibilitychange", move |_| oware.send(Event::Refresh));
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
    let screen = move || match route.get() {
        Route::Match(mode) => view! { <PlayScreen mode /> }.into_any(),
        route => screens.get().map_or_else(loading, |screen| screen(route)),
    };
    view! {
        <div class="shell" class:at-table=move || route.read().has_board()>
            <SiteNav route />
            <Troubles />
            <main tabindex="-1" node_ref=main>
                {screen}
            </main>
        </div>
        <SettingsDialog />
        <GiveUpDialog />
    }
}

fn follow_route(oware: Oware) -> Signal<Route> {
    let arrive = move || {
        let location = window().location();
        let hash = location.hash().unwrap_or_default();
        let hash = js_sys::decode_uri_component(&hash).map_or(hash, String::from);
        let route = Route::parse(&hash, oware.today()).unwrap_or_else(|| {
            // Back must return to this game even after another mode has been played.
            let resumed = Route::Match(oware.settings.get_untracked().last_mode);
            _ = location.replace(&resumed.hash());
            resumed
        });
        oware.send(Event::Open(route.activity()));
        route
    };
    let route = RwSignal::new(arrive());
    window_event_listener(ev::hashchange, move |_| {
        oware.settings_open.set(false);
        oware.unconfirmed.set(None);
        route.set(arrive());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    Memo::new(move |_| route.get()).into()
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
fn guide_readers(route: Signal<Route>, main: NodeRef<html::Main>) {
    Effect::new(move |earlier: Option<()>| {
        let title = title(&route.read());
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
