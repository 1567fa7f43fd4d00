//! The handle through which every component reads the app and acts on it.

use leptos::prelude::*;
use oware_engine::{Reply, Request};
use oware_play::{
    App, Host, Match, Moment, Notice, Route, Settings, Setup, StoreError,
    activities::{Context, Controller},
};

use crate::{
    browser::{
        audio::Audio,
        device::Device,
        offline::Offline,
        storage,
        worker::{Engine, Report},
    },
    components::Guard,
};

/// Something that the player should be told.
#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    Saves(Notice),
    Engine,
}

#[derive(Clone, Copy)]
pub struct Oware {
    app: RwSignal<App>,
    host: BrowserHost,
    pub settings: Memo<Settings>,
    pub audio: Audio,
    pub device: Signal<Device>,
    pub guard: Guard,
    pub offline: RwSignal<Offline>,
    pub settings_open: RwSignal<bool>,
    /// A new game that waits for the player to give up the old one.
    pub unconfirmed: RwSignal<Option<Setup>>,
}

pub fn use_oware() -> Oware {
    expect_context()
}

impl Oware {
    pub fn provide() -> Oware {
        let mut host = BrowserHost {
            engine: Engine::new(),
            troubles: RwSignal::new(Vec::new()),
            told: StoredValue::new(Vec::new()),
        };
        let app = RwSignal::new(App::load(&mut host));
        let oware = Oware {
            app,
            host,
            settings: Memo::new(move |_| app.with(App::settings)),
            audio: Audio::default(),
            device: Device::follow(),
            guard: Guard::listen(),
            offline: RwSignal::new(Offline::Saving),
            settings_open: RwSignal::new(false),
            unconfirmed: RwSignal::new(None),
        };
        host.engine.listen(move |report| match report {
            Report::Reply(reply) => oware.receive(reply),
            Report::Failing => host.show(Trouble::Engine),
        });
        provide_context(oware);
        oware
    }

    pub fn open(self, activity: impl Controller) {
        self.run(|app, host| app.open(activity, host));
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

    /// Opens an activity, and follows its state.
    pub fn enter<A: Controller + Clone + PartialEq>(self, activity: A) -> Memo<A> {
        self.open(activity.clone());
        self.select(move |app| app.activity().unwrap_or(&activity).clone())
    }

    /// A part of the app's state that notifies only when it changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&App) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.app.with(&part))
    }

    pub fn peek<T>(self, look: impl FnOnce(&App) -> T) -> T {
        self.app.with_untracked(look)
    }

    pub fn configure(self, change: impl FnOnce(&mut Settings)) {
        self.apply(|cx| cx.configure(change));
    }

    /// Starts a game, asking first if that gives one up.
    pub fn offer_game(self, setup: Setup) {
        if self.app.read_untracked().match_in(setup.mode).is_some_and(Match::is_under_way) {
            self.unconfirmed.set(Some(setup));
        } else {
            self.start_game(setup);
        }
    }

    pub fn start_game(self, setup: Setup) {
        self.apply(|cx| cx.start(setup));
        navigate(&Route::Match(setup.mode));
    }

    pub fn now(self) -> Moment {
        self.host.now()
    }

    pub fn troubles(self) -> RwSignal<Vec<Trouble>> {
        self.host.troubles
    }

    /// Loads the engine ahead of its first search.
    pub fn warm_up(self) {
        self.host.engine.start();
    }

    fn receive(self, reply: Reply) {
        self.troubles().update(|troubles| troubles.retain(|&trouble| trouble != Trouble::Engine));
        self.run(|app, host| app.receive(reply, host));
    }

    fn run(self, action: impl FnOnce(&mut App, &mut dyn Host)) {
        action(&mut self.app.write(), &mut { self.host });
    }
}

pub fn navigate(route: &Route) {
    go_to(&route.hash());
}

pub fn go_to(hash: &str) {
    _ = window().location().set_hash(hash);
}

#[derive(Clone, Copy)]
struct BrowserHost {
    engine: Engine,
    troubles: RwSignal<Vec<Trouble>>,
    /// A store that fails does so on every move, and once is enough to say it.
    told: StoredValue<Vec<Notice>>,
}

impl BrowserHost {
    fn show(self, trouble: Trouble) {
        if !self.troubles.read_untracked().contains(&trouble) {
            self.troubles.write().push(trouble);
        }
    }
}

impl Host for BrowserHost {
    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        storage::read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        storage::write(key, text)
    }

    fn remove(&mut self, key: &str) {
        storage::remove(key);
    }

    fn keys(&self) -> Vec<String> {
        storage::keys()
    }

    fn now(&self) -> Moment {
        let date = js_sys::Date::new_0();
        Moment {
            minute: (date.get_time() / 60_000.0) as i32,
            offset: -date.get_timezone_offset() as i16,
        }
    }

    fn millis(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random(&mut self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }

    fn search(&mut self, request: Option<Request>) {
        self.engine.search(request);
    }

    fn notify(&mut self, notice: Notice) {
        if !self.told.read_value().contains(&notice) {
            self.told.write_value().push(notice);
            self.show(Trouble::Saves(notice));
        }
    }
}
