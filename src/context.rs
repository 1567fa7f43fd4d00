//! The handle through which every view reads the app and acts on it.

use leptos::prelude::*;
use oware_play::{
    App, Host, Match, Moment, NewGame, Settings,
    activities::{Context, Controller},
    table::Device,
};

use crate::{
    Screens,
    browser::{
        audio::Audio,
        device,
        host::{BrowserHost, Trouble},
        offline::Offline,
        timer::Timer,
        worker::Report,
    },
    components::Guard,
};

const RENAME_MILLIS: u32 = 500;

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
            settings_open: RwSignal::new(false),
            unconfirmed: RwSignal::new(None),
        };
        host.engine.listen(move |report| match report {
            Report::Reply(reply) => oware.receive(|app, host| app.receive(reply, host)),
            Report::Errand(errand) => oware.receive(|app, host| app.hear(errand, host)),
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

/// Going to the address that is showing draws its screen afresh.
pub fn go_to(hash: &str) {
    let location = window().location();
    if location.hash().is_ok_and(|here| here == hash) {
        _ = web_sys::Event::new("hashchange").map(|event| window().dispatch_event(&event));
    }
    _ = location.set_hash(hash);
}

/// Keeps the address in step with the screen.
pub fn keep_address(address: impl Fn() -> String + Send + Sync + 'static) {
    /// A browser refuses to change it very often, as when a key is held down.
    fn insist(wanted: String, retry: Timer) {
        let here = || window().location().hash().unwrap_or_default();
        retry.cancel();
        rename_here(&wanted);
        let refused = here();
        if refused != wanted {
            retry.set(RENAME_MILLIS, move || {
                if here() == refused {
                    insist(wanted, retry);
                }
            });
        }
    }
    let (address, retry) = (memo(address), Timer::default());
    watch(move || insist(address.get(), retry));
}

/// Changes the address without leaving the screen, or adding to the browser's history.
pub fn rename_here(hash: &str) {
    let state = wasm_bindgen::JsValue::NULL;
    _ = window().history().map(|it| it.replace_state_with_url(&state, "", Some(hash)));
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
