//! Buttons and links. Each has a name, which is its `data-action` and the key of its words.

use leptos::prelude::*;
use oware_play::{Route, route::Place, say};

use super::{icon, live_prose, prose, t};
use crate::{browser::offline::Offline, context::use_oware};

#[component]
pub fn Button(
    name: &'static str,
    #[prop(optional)] symbol: Option<&'static str>,
    /// `primary` or `danger`.
    #[prop(optional)]
    kind: &'static str,
    /// For words with a placeholder.
    #[prop(optional, into)]
    label: Option<Signal<String>>,
    #[prop(optional, into)] hidden: Signal<bool>,
    #[prop(into)] action: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            class=format!("button {kind}")
            data-action=name
            hidden=move || hidden.get()
            on:click=move |_| action.run(())
        >
            {symbol.map(icon)}
            {live_prose(move || label.map_or_else(|| say!(&format!("action.{name}")), |it| it.get()))}
        </button>
    }
}

pub fn icon_button(name: &'static str, symbol: &str, action: impl Fn() + 'static) -> AnyView {
    let draw = |action: Box<dyn Fn()>| {
        let label = say!(&format!("action.{name}"));
        view! {
            <button class="bare" data-action=name aria-label=label on:click=move |_| action()>
                {icon(symbol)}
            </button>
        }
        .into_any()
    };
    draw(Box::new(action))
}

/// A link that looks like a button.
pub fn link(name: &'static str, symbol: Option<&str>, kind: &str, route: Route) -> AnyView {
    view! {
        <a class=format!("button {kind}") data-action=name href=route.to_string()>
            {symbol.map(icon)}
            {t(&format!("action.{name}"))}
        </a>
    }
    .into_any()
}

pub fn place_link(place: Place, is_here: impl Fn() -> bool + Send + 'static) -> AnyView {
    view! {
        <a
            href=place.route().to_string()
            data-action=format!("go-{}", place.id())
            aria-current=move || is_here().then_some("page")
        >
            {icon(["board", "puzzle", "book", "lens", "person"][place as usize])}
            {prose(&place.name())}
        </a>
    }
    .into_any()
}

/// Links to a screen's sisters: each one's key and address.
pub fn tabs(place: Place, tabs: &[(&'static str, Route)], here: usize) -> AnyView {
    let tab = |(index, (key, route)): (usize, &(&'static str, Route))| {
        view! {
            <a
                href=route.to_string()
                data-action=key.replace('.', "-")
                aria-current=(index == here).then_some("page")
            >
                {say!(key)}
            </a>
        }
    };
    view! {
        <nav class="segments" aria-label=place.name() translate="yes">
            {tabs.iter().enumerate().map(tab).collect_view()}
        </nav>
    }
    .into_any()
}

/// An invitation that lies over a board's header, and never over the board.
pub fn offer(words: &str, accept: AnyView, decline: AnyView) -> AnyView {
    view! { <div class="offer">{prose(words)} {accept} {decline}</div> }.into_any()
}

pub fn offline_note() -> AnyView {
    let offline = use_oware().offline;
    let key = move || match offline.get() {
        Offline::Ready => "offline.ready",
        Offline::Saving => "offline.saving",
        Offline::Unavailable => "offline.unavailable",
    };
    view! {
        <small class="offline" class:ready=move || offline.get() == Offline::Ready role="status">
            {live_prose(move || say!(key()))}
        </small>
    }
    .into_any()
}
