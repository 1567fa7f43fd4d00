//! The ways between screens: a bar where there is room, a menu beside the board, and tabs.

use std::mem::discriminant;

use leptos::prelude::*;
use oware_play::{HelpPage, Mode, Route, puzzles::Desk};

use super::{Control, Dialog, Icon, OfflineNote, prose};
use crate::context::use_oware;

/// A label, an icon and where it leads.
type Link = (&'static str, &'static str, Route);

fn screens(last_mode: Mode) -> [Link; 6] {
    [
        ("Play", "board", Route::Match(last_mode)),
        ("Opponents", "ladder", Route::Opponents(Mode::Campaign)),
        ("Puzzle", "puzzle", Route::Puzzle(Desk::Daily)),
        ("Learn", "book", Route::Learn),
        ("Games", "chart", Route::Games),
        ("Help", "help", Route::Help(HelpPage::Rules)),
    ]
}

fn link((label, icon, route): Link, current: impl Fn() -> bool + Send + 'static) -> impl IntoView {
    view! {
        <a href=route.hash() aria-current=move || current().then_some("page")>
            <Icon name=icon />
            {prose(label)}
        </a>
    }
}

#[component]
pub fn SiteNav(route: Memo<Option<Route>>) -> impl IntoView {
    let oware = use_oware();
    let last_mode = Memo::new(move |_| oware.settings.get().last_mode);
    let screen = move |screen: Link| {
        let kind = discriminant(&screen.2);
        link(screen, move || route.read().as_ref().map(discriminant) == Some(kind))
    };
    view! {
        <header class="site">
            <a class="brand" href="#/">
                "Oware"
            </a>
            <nav aria-label="Screens">{move || screens(last_mode.get()).map(screen)}</nav>
            <button
                class="bare"
                aria-label="Settings"
                on:click=move |_| oware.settings_open.set(true)
            >
                <Icon name="settings" />
            </button>
        </header>
    }
}

/// The last control beside a board. Its children are that screen's own actions.
#[component]
pub fn Menu(here: Route, #[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let oware = use_oware();
    let open = RwSignal::new(false);
    let elsewhere = move || {
        let modes = [
            ("Practice", "target", Route::Opponents(Mode::Practice)),
            ("Two players", "people", Route::Match(Mode::TwoPlayers)),
        ];
        let mut links = Vec::from(screens(oware.settings.get_untracked().last_mode));
        links.splice(2..2, modes);
        links.retain(|(.., route)| *route != here);
        links.into_iter().map(|place| link(place, || false)).collect_view()
    };
    view! {
        <Control icon="menu" label="Menu" action=move || open.set(true) />
        <Dialog title="Menu" open close=move || open.set(false)>
            <div class="menu" on:click=move |_| open.set(false)>
                {children.as_ref().map(|children| children())}
                {elsewhere()}
                <button on:click=move |_| oware.settings_open.set(true)>
                    <Icon name="settings" />
                    {prose("Settings")}
                </button>
            </div>
            <OfflineNote />
        </Dialog>
    }
}

/// A page's title, and links to its sister pages.
#[component]
pub fn Tabs(title: &'static str, tabs: Vec<(&'static str, Route)>, here: Route) -> impl IntoView {
    let tab = move |(label, route): (&'static str, Route)| {
        view! {
            <a href=route.hash() aria-current=(route == here).then_some("page")>
                {label}
            </a>
        }
    };
    view! {
        <header class="tabs" translate="yes">
            <h1>{title}</h1>
            <nav class="segments" aria-label=title>
                {tabs.into_iter().map(tab).collect_view()}
            </nav>
        </header>
    }
}
