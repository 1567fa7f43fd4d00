//! The ways between screens: a bar where there is room, and a menu beside the board.

use std::mem::discriminant;

use leptos::prelude::*;
use oware_play::{Mode, Route};

use super::{Control, Dialog, Icon};
use crate::context::use_oware;

fn links(here: Option<Signal<Route>>) -> impl IntoView {
    let settings = use_oware().settings;
    let link = move |label: &'static str, icon, route: Signal<Route>| {
        let is_here = move || {
            here.is_some_and(|here| discriminant(&here.get()) == discriminant(&route.get()))
        };
        view! {
            <a href=move || route.read().hash() aria-current=move || is_here().then_some("page")>
                <Icon name=icon />
                <span>{label}</span>
            </a>
        }
    };
    vec![
        link("Play", "board", Signal::derive(move || Route::Match(settings.get().last_mode))),
        link("Opponents", "ladder", Route::Opponents(Mode::Campaign).into()),
    ]
}

#[component]
pub fn SiteNav(route: Signal<Route>) -> impl IntoView {
    let oware = use_oware();
    view! {
        <header class="site">
            <a class="brand" href="#/">"Oware"</a>
            <nav aria-label="Screens">{links(Some(route))}</nav>
            <button class="bare" aria-label="Settings" on:click=move |_| oware.settings_open.set(true)>
                <Icon name="settings" />
            </button>
        </header>
    }
}

/// The last control beside a board. Its children are that screen's own actions.
#[component]
pub fn Menu(children: ChildrenFn) -> impl IntoView {
    let oware = use_oware();
    let open = RwSignal::new(false);
    view! {
        <Control icon="menu" label="Menu" action=move || open.set(true) />
        <Dialog title="Menu" open close=move || open.set(false)>
            <div class="menu" on:click=move |_| open.set(false)>
                {children()}
                {links(None)}
                <button on:click=move |_| oware.settings_open.set(true)>
                    <Icon name="settings" />
                    <span>"Settings"</span>
                </button>
            </div>
        </Dialog>
    }
}
