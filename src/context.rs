//! The handle through which every component reads the app and sends it events.

use leptos::prelude::*;
use oware_engine::{Reply, Request};
use oware_play::{
    App, Day, Event, Host, Match, Moment, Notice, Route, Settings, Setup, StoreError,
};
use oware_rules::record::Record;

use crate::browser::{
    audio::Audio,
    storage,
    worker::{Engine, Report},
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
    /// The games last read from a file or pasted, with their names and comments.
    pub imported: RwSignal<Vec<Record>>,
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
            imported: RwSignal::default(),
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

    pub fn send(self, event: Event) {
        let mut host = self.host;
        self.app.update(|app| app.handle(event, &mut host));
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
        self.send(Event::Refresh);
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        self.send(Event::Configure(settings));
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
        self.send(Event::Start(setup));
        navigate(&Route::Match(setup.mode));
    }

    pub fn today(self) -> Day {
        self.host.now().day()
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
        self.send(Event::Reply(reply));
    }
}

pub fn navigate(route: &Route) {
    _ = window().location().set_hash(&route.hash());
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
