//! The handle through which every view reads the app and acts on it.

use std::rc::Rc;

use leptos::prelude::*;
use oware_play::{
    Activity, App, Context, Host, Route, Settings, Time,
    board::Device,
    game::{NewGame, Terms},
};

pub use crate::browser::location::{go_to, rename_soon};
use crate::{
    Screens,
    browser::{
        audio::Audio,
        device,
        host::{BrowserHost, Trouble},
        offline::Offline,
        worker::Report,
    },
    components::Guard,
};

#[derive(Clone, Copy)]
pub struct Oware {
    pub app: RwSignal<App, LocalStorage>,
    pub host: BrowserHost,
    /// `None` until they have been downloaded.
    pub screens: RwSignal<Option<Screens>>,
    pub audio: Audio,
    pub device: RwSignal<Device>,
    pub guard: Guard,
    pub offline: RwSignal<Offline>,
    /// The code of the language in use, if the one that is wanted did not load.
    pub stand_in: RwSignal<Option<String>>,
    pub settings_open: RwSignal<bool>,
    /// A new game that waits for the player to give up the old one.
    pub unconfirmed: RwSignal<Option<NewGame>>,
}

pub fn use_oware() -> Oware {
    expect_context()
}

impl Oware {
    pub fn provide(screens: RwSignal<Option<Screens>>) -> Oware {
        let host = BrowserHost::default();
        let oware = Oware {
            app: RwSignal::new_local(App::load(Rc::new(host))),
            host,
            screens,
            audio: Audio::default(),
            device: device::follow(),
            guard: Guard::listen(),
            offline: RwSignal::new(Offline::Saving),
            stand_in: RwSignal::new(None),
            settings_open: RwSignal::new(false),
            unconfirmed: RwSignal::new(None),
        };
        host.engine.listen(move |report| match report {
            Report::Reply(reply) => {
                host.dismiss(Trouble::Engine);
                oware.app.write().receive(reply);
            }
            Report::Failing => host.show(Trouble::Engine),
        });
        provide_context(oware);
        oware
    }

    pub fn open(self, activity: impl Activity) {
        self.app.write().open(activity);
    }

    /// Does one of the open activity's actions.
    pub fn act<A: Activity>(self, action: impl FnOnce(&mut A, &mut Context)) {
        self.app.write().act(action);
    }

    /// Does something that any screen may.
    pub fn apply<T>(self, action: impl FnOnce(&mut Context) -> T) -> T {
        self.app.write().apply(action)
    }

    /// Reads an activity. A view that does is drawn again after every action.
    pub fn look<A: Activity, T: Default>(self, look: impl FnOnce(&A, &Context) -> T) -> T {
        let app = self.app.read();
        app.activity().map(|activity| look(activity, &app)).unwrap_or_default()
    }

    /// Reads the app just once.
    pub fn peek<T>(self, look: impl FnOnce(&App) -> T) -> T {
        look(&self.app.read_untracked())
    }

    pub fn settings(self) -> Settings {
        self.app.read().settings()
    }

    pub fn terms(self) -> Terms {
        *self.app.read().store.get()
    }

    /// Starts a game, asking first if that gives one up.
    pub fn offer_game(self, new: NewGame) {
        if self.peek(|app| app.match_at(new.mode).is_some_and(|it| it.is_under_way())) {
            self.unconfirmed.set(Some(new));
        } else {
            self.start_game(new);
        }
    }

    pub fn start_game(self, new: NewGame) {
        self.apply(|cx| new.start(cx));
        go_to(&new.mode.route());
    }

    /// The player is between one thing and the next, so this is the time for any advice.
    pub fn pause(self) {
        if self.host.is_persistent.get_value() == Some(false) && !untrack(|| self.terms().is_warned)
        {
            self.apply(|cx| cx.store.change(|terms: &mut Terms| terms.is_warned = true));
            self.host.show(Trouble::Eviction);
        }
    }

    pub fn now(self) -> Time {
        self.host.now()
    }
}

/// Keeps the address in step with the screen.
pub fn keep_address(route: impl Fn() -> Option<Route> + Send + Sync + 'static) {
    let route = memo(route);
    watch(move || route.read().iter().for_each(rename_soon));
}

/// An effect. Boxed, they all share one copy of Leptos's machinery in the download.
pub fn watch(effect: impl FnMut() + 'static) {
    Effect::new(Box::new(effect) as Box<dyn FnMut()>);
}

/// A value that wakes its readers only when it changes.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    value: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    let value: Box<dyn Fn() -> T + Send + Sync> = Box::new(value);
    shared_memo(value)
}

fn shared_memo<T: PartialEq + Send + Sync + 'static>(
    value: Box<dyn Fn() -> T + Send + Sync>,
) -> Memo<T> {
    Memo::new(move |_| value())
}
