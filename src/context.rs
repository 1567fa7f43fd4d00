//! The handle through which every view reads the app and acts on it.

use leptos::prelude::*;
use oware_play::{
    App, Host, Match, Moment, NewGame, Route, Settings,
    activities::{Context, Controller},
    table::Device,
};

use oware_rules::tree::Tree;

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
    pub app: RwSignal<App>,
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
        let mut host = BrowserHost::default();
        let oware = Oware {
            app: RwSignal::new(App::load(&mut host)),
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
            Report::Reply(reply) => oware.receive(|app, host| app.receive(reply, host)),
            Report::Failing => host.show(Trouble::Engine),
        });
        provide_context(oware);
        oware
    }

    pub fn open(self, activity: impl Controller) {
        self.run(|app, host| app.open(activity, host));
    }

    pub fn prepare(self, activity: impl Controller) {
        self.run(|app, host| app.prepare(activity, host));
    }

    pub fn close(self) {
        self.run(App::close);
    }

    /// Does one of the open activity's actions.
    pub fn act<A: Controller>(self, action: impl FnOnce(&mut A, &mut Context)) {
        self.run(|app, host| app.act(host, action));
    }

    /// Does something that any screen may.
    pub fn apply(self, action: impl FnOnce(&mut Context)) {
        self.run(|app, host| app.apply(host, action));
    }

    pub fn catch_up(self) {
        self.run(App::catch_up);
    }

    /// Reads an activity. A view that does is drawn again after every action.
    pub fn look<A: Controller, T: Default>(self, look: impl FnOnce(&A, &App) -> T) -> T {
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

    /// Starts a game, asking first if that gives one up.
    pub fn offer_game(self, new: impl Into<NewGame>) {
        let new: NewGame = new.into();
        if self.peek(|app| app.match_at(new.venue()).is_some_and(Match::is_under_way)) {
            self.unconfirmed.set(Some(new));
        } else {
            self.start_game(new);
        }
    }

    pub fn start_game(self, new: NewGame) {
        self.apply(|cx| cx.start(new));
        go_to(new.venue().hash());
    }

    /// Opens a tree that has come from a file or been pasted.
    pub fn look_at(self, tree: &Tree, route: &Route) {
        let hash = self.app.write().address_of(tree, route, &mut { self.host });
        go_to(&hash);
    }

    /// The player is between one thing and the next, so this is the time for any advice.
    pub fn pause(self) {
        if self.host.is_persistent.get_value() == Some(false) {
            self.apply(|cx| {
                if cx.warn_of_eviction() {
                    self.host.show(Trouble::Eviction);
                }
            });
        }
    }

    pub fn now(self) -> Moment {
        self.host.now()
    }

    fn receive(self, take: impl FnOnce(&mut App, &mut dyn Host)) {
        self.host.dismiss(Trouble::Engine);
        self.run(take);
    }

    fn run(self, action: impl FnOnce(&mut App, &mut dyn Host)) {
        action(&mut self.app.write(), &mut { self.host });
    }
}

/// Keeps the address in step with the screen.
pub fn keep_address(address: impl Fn() -> String + Send + Sync + 'static) {
    let address = memo(address);
    watch(move || rename_soon(&address.read()));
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
