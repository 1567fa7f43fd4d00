//! Keeps the screen lit. A page whose screen goes dark is hidden, and its clocks stop.

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// It throws where there is no such thing, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Holds a lock for as long as the view that asks lives.
pub fn hold() {
    let held = StoredValue::new_local(None::<Lock>);
    let take = move || {
        let Ok(asked) = request("screen") else { return };
        leptos::task::spawn_local(async move {
            let lock = wasm_bindgen_futures::JsFuture::from(asked).await;
            held.try_set_value(lock.ok().map(|it| Lock(it.unchecked_into())));
        });
    };
    take();
    // The browser takes it away from a page that is hidden.
    let listener = window_event_listener_untyped("visibilitychange", move |_| take());
    on_cleanup(move || listener.remove());
}

struct Lock(Sentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}
