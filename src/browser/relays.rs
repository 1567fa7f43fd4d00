//! The page's end of `site/live.js`, which is downloaded only for a live game.

use js_sys::{Array, Function, Reflect};
use leptos::prelude::*;
use oware_play::game::link::live::{Key, Keys, Orders, Signal};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {

    #[derive(Clone)]
    pub type Library;
    #[wasm_bindgen(method, js_name = newKeys)]
    fn new_keys(this: &Library) -> String;
    #[wasm_bindgen(method, getter, js_name = Mailbox)]
    fn mailbox_class(this: &Library) -> Function;

    type Sockets;
    #[wasm_bindgen(method)]
    fn follow(this: &Sockets, orders: &str);
    #[wasm_bindgen(method)]
    fn refresh(this: &Sockets);
    #[wasm_bindgen(method)]
    fn close(this: &Sockets);
}

/// Those that the site was built with. With none, there is no live play.
pub fn addresses() -> Vec<String> {
    let meta = document().query_selector("meta[name=oware-relays]").ok().flatten();
    let list = meta.and_then(|it| it.get_attribute("content")).unwrap_or_default();
    list.split_whitespace().map(String::from).collect()
}

/// Its sockets close when it is dropped.
pub struct Mailbox {
    sockets: Sockets,
    _listener: Closure<dyn Fn(String)>,
}

impl Library {
    /// A seat's keys, and a game's secret.
    pub fn keys(&self) -> Option<(Keys, Key)> {
        serde_json::from_str(&self.new_keys()).ok()
    }

    pub fn connect(&self, orders: &Orders, hear: impl Fn(Signal) + 'static) -> Option<Mailbox> {
        let listener = Closure::<dyn Fn(String)>::new(move |text: String| {
            _ = serde_json::from_str(&text).map(&hear)
        });
        let urls = Array::from_iter(addresses().iter().map(JsValue::from));
        let arguments =
            Array::of3(&urls, &serde_json::to_string(orders).ok()?.into(), listener.as_ref());
        let sockets = Reflect::construct(&self.mailbox_class(), &arguments).ok()?.unchecked_into();
        Some(Mailbox { sockets, _listener: listener })
    }
}

impl Mailbox {
    pub fn follow(&self, orders: &Orders) {
        self.sockets.follow(&serde_json::to_string(orders).unwrap_or_default());
    }

    /// Asks every relay afresh.
    pub fn refresh(&self) {
        self.sockets.refresh();
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        self.sockets.close();
    }
}
