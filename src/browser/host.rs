//! The browser as the app's world.

use leptos::prelude::*;
use oware_engine::Request;
use oware_play::{Host, Notice, StoreError, Time};

use super::{storage, worker::Engine};

/// Something that the player should be told.
#[derive(Clone, PartialEq)]
pub enum Trouble {
    Saves(Notice),
    Engine,
    Language,
    /// The browser may clear the saves.
    Eviction,
}

#[derive(Clone, Copy, Default)]
pub struct BrowserHost {
    pub engine: Engine,
    pub troubles: RwSignal<Vec<Trouble>>,
    /// Whether the browser will keep the saves. `None` until it has been asked, and `true` until it refuses.
    pub is_persistent: StoredValue<Option<bool>>,
    /// A store that fails does so on every move, and once is enough to say it.
    told: StoredValue<Vec<Notice>>,
}

impl BrowserHost {
    pub fn show(self, trouble: Trouble) {
        if !self.troubles.read_untracked().contains(&trouble) {
            self.troubles.write().push(trouble);
        }
    }

    pub fn dismiss(self, trouble: Trouble) {
        if self.troubles.read_untracked().contains(&trouble) {
            self.troubles.write().retain(|other| *other != trouble);
        }
    }
}

impl Host for BrowserHost {
    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        storage::read(key)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        storage::write(key, text)
    }

    fn remove(&self, key: &str) {
        storage::remove(key);
    }

    fn keys(&self) -> Vec<String> {
        storage::keys()
    }

    fn safeguard(&self) {
        let answer = self.is_persistent;
        if answer.get_value().is_none() {
            answer.set_value(Some(true));
            leptos::task::spawn_local(
                async move { answer.set_value(Some(storage::persist().await)) },
            );
        }
    }

    fn hold(&self, name: &str, text: &str) {
        storage::hold(name, text);
    }

    fn held(&self, name: &str) -> Option<String> {
        storage::held(name)
    }

    fn drop_held(&self) {
        storage::drop_held();
    }

    fn now(&self) -> Time {
        let date = js_sys::Date::new_0();
        Time {
            minute: (date.get_time() / 60_000.0) as i32,
            offset: -date.get_timezone_offset() as i16,
        }
    }

    fn millis(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn steady_millis(&self) -> u64 {
        window().performance().map_or(0, |clock| clock.now() as u64)
    }

    fn is_hidden(&self) -> bool {
        document().hidden()
    }

    fn can_think(&self) -> bool {
        self.engine.is_ready.get_untracked()
    }

    fn random(&self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }

    fn search(&self, request: Option<Request>) {
        self.engine.search(request);
    }

    fn notify(&self, notice: Notice) {
        if !self.told.read_value().contains(&notice) {
            self.told.write_value().push(notice.clone());
            self.remind(notice);
        }
    }

    fn remind(&self, notice: Notice) {
        self.show(Trouble::Saves(notice));
    }
}
