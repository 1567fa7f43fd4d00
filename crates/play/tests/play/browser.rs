//! A browser in miniature, which can fail in every way that a real one does.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use oware_engine::Request;
use oware_play::{Host, Notice, StoreError, Time};

pub type Saves = BTreeMap<String, String>;

#[derive(Default)]
pub struct Browser {
    /// Every tab on one device shares it.
    pub store: RefCell<Rc<RefCell<Saves>>>,
    pub session: RefCell<Saves>,
    pub fault: Cell<Option<StoreError>>,
    /// The most bytes that the store can hold.
    pub quota: Cell<Option<usize>>,
    /// The page dies after this many more writes.
    pub writes_left: Cell<Option<usize>>,
    pub bytes_read: Cell<usize>,
    pub search: RefCell<Option<Request>>,
    pub notices: RefCell<Vec<Notice>>,
    pub reminders: Cell<usize>,
    pub is_safeguarded: Cell<bool>,
    pub rolls: Cell<u32>,
    pub now: Cell<Time>,
    /// What the date has besides `now`'s whole minutes.
    pub odd_millis: Cell<u64>,
    pub steady: Cell<u64>,
    pub is_hidden: Cell<bool>,
    pub has_no_engine: Cell<bool>,
}

impl Browser {
    pub fn with<K: ToString, T: ToString>(saves: impl IntoIterator<Item = (K, T)>) -> Browser {
        let saves = Saves::from_iter(
            saves.into_iter().map(|(key, text)| (key.to_string(), text.to_string())),
        );
        Browser { store: Rc::new(RefCell::new(saves)).into(), ..Browser::default() }
    }

    pub fn shared(&self) -> Rc<RefCell<Saves>> {
        self.store.borrow().clone()
    }

    fn survives(&self) -> bool {
        self.writes_left.replace(self.writes_left.get().map(|left| left.saturating_sub(1)))
            != Some(0)
    }
}

impl Host for Browser {
    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        if self.fault.get() == Some(StoreError::Blocked) {
            return Err(StoreError::Blocked);
        }
        let text = self.shared().borrow().get(key).cloned();
        self.bytes_read.update(|bytes| bytes + text.as_ref().map_or(0, String::len));
        Ok(text)
    }

    /// Like a real one, a store that is over its quota still lets a text shrink.
    fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        assert!(key.starts_with("oware."));
        self.fault.get().map_or(Ok(()), Err)?;
        let store = self.shared();
        let others =
            || store.borrow().iter().filter(|it| it.0 != key).map(|it| it.1.len()).sum::<usize>();
        let grows = text.len() > store.borrow().get(key).map_or(0, String::len);
        if grows && self.quota.get().is_some_and(|quota| others() + text.len() > quota) {
            return Err(StoreError::Full);
        }
        if self.survives() {
            store.borrow_mut().insert(key.into(), text.into());
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if self.survives() {
            self.shared().borrow_mut().remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.shared().borrow().keys().cloned().collect()
    }

    fn safeguard(&self) {
        self.is_safeguarded.set(true);
    }

    fn hold(&self, name: &str, text: &str) {
        self.session.borrow_mut().insert(name.into(), text.into());
    }

    fn held(&self, name: &str) -> Option<String> {
        self.session.borrow().get(name).cloned()
    }

    fn drop_held(&self) {
        self.session.take();
    }

    fn now(&self) -> Time {
        self.now.get()
    }

    fn millis(&self) -> u64 {
        u64::try_from(self.now().minute).unwrap_or(0) * 60_000 + self.odd_millis.get()
    }

    fn steady_millis(&self) -> u64 {
        self.steady.get()
    }

    fn random(&self) -> u32 {
        self.rolls.update(|rolls| rolls + 1);
        self.rolls.get()
    }

    fn search(&self, request: Option<Request>) {
        self.search.replace(request);
    }

    fn can_think(&self) -> bool {
        !self.has_no_engine.get()
    }

    fn is_hidden(&self) -> bool {
        self.is_hidden.get()
    }

    fn notify(&self, notice: Notice) {
        if !self.notices.borrow().contains(&notice) {
            self.notices.borrow_mut().push(notice);
        }
    }

    fn remind(&self, notice: Notice) {
        self.reminders.update(|count| count + 1);
        self.notify(notice);
    }
}
