//! localStorage as raw text, so that an unreadable save can be kept exactly as it was found.

use std::{cell::RefCell, collections::BTreeMap};

use gloo_storage::{LocalStorage, Storage};
use js_sys::JsString;
use leptos::prelude::window;
use oware_play::StoreError;
use wasm_bindgen::prelude::*;

const HELD: &str = "oware.held.";

thread_local!(static IN_MEMORY: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) });

#[wasm_bindgen]
extern "C" {
    type Texts;
    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &Texts, key: &str) -> Result<Option<JsString>, JsValue>;

    /// It throws where there is no such thing, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    async fn ask_to_persist() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = TextEncoder)]
    type Encoder;
    #[wasm_bindgen(constructor, js_class = TextEncoder)]
    fn new() -> Encoder;
    #[wasm_bindgen(method)]
    fn encode(this: &Encoder, text: &JsString) -> Vec<u8>;
}

pub fn read(key: &str) -> Result<Option<String>, StoreError> {
    probe()?;
    let text = LocalStorage::raw().unchecked_ref::<Texts>().get_item(key);
    // The bindings would copy a letter at a time, which is slow for thousands of games.
    let copy = |text| String::from_utf8(Encoder::new().encode(&text)).unwrap_or_default();
    Ok(text.map_err(|_| StoreError::Blocked)?.map(copy))
}

pub fn write(key: &str, text: &str) -> Result<(), StoreError> {
    probe()?;
    LocalStorage::raw().set_item(key, text).map_err(|_| StoreError::Full)
}

pub fn remove(key: &str) {
    if probe().is_ok() {
        _ = LocalStorage::raw().remove_item(key);
    }
}

pub fn keys() -> Vec<String> {
    probe().map_or(Vec::new(), |()| keys_of(&LocalStorage::raw()).collect())
}

/// In memory, and in sessionStorage. When that is full, what it held before makes way.
pub fn hold(name: &str, text: &str) {
    let put = || session().is_some_and(|it| it.set_item(&format!("{HELD}{name}"), text).is_ok());
    if !put() {
        clear_session();
        put();
    }
    IN_MEMORY.with_borrow_mut(|it| it.insert(name.into(), text.into()));
}

pub fn held(name: &str) -> Option<String> {
    let stored = || session()?.get_item(&format!("{HELD}{name}")).ok()?;
    IN_MEMORY.with_borrow(|it| it.get(name).cloned()).or_else(stored)
}

pub fn drop_held() {
    IN_MEMORY.take();
    clear_session();
}

fn clear_session() {
    let Some(session) = session() else { return };
    keys_of(&session)
        .filter(|key| key.starts_with(HELD))
        .for_each(|key| _ = session.remove_item(&key));
}

fn keys_of(storage: &web_sys::Storage) -> impl Iterator<Item = String> + use<> {
    js_sys::Object::keys(storage).into_iter().filter_map(|key| key.as_string())
}

fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

/// Whether the browser promises not to clear the store by itself.
pub async fn persist() -> bool {
    ask_to_persist().await.is_ok_and(|granted| granted.is_truthy())
}

/// gloo-storage throws when storage is blocked, so ask the browser first.
fn probe() -> Result<(), StoreError> {
    window().local_storage().ok().flatten().map(drop).ok_or(StoreError::Blocked)
}
