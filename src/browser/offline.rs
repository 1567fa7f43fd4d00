//! The page's end of the service worker. It asks until every file has been kept.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, ServiceWorkerRegistration};

use super::timer::Timer;
use crate::context::watch;

const FIRST_RETRY_MILLIS: u32 = 2_000;
const LAST_RETRY_MILLIS: u32 = 300_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Offline {
    Saving,
    Ready,
    /// Plain HTTP allows no service worker, and the game plays on without.
    Unavailable,
}

pub fn keep(state: RwSignal<Offline>, language: Memo<String>) {
    // In a sandboxed frame, even looking for it throws.
    let workers = js_sys::Reflect::get(&window().navigator(), &"serviceWorker".into());
    if !workers.is_ok_and(|workers| workers.is_truthy()) {
        return state.set(Offline::Unavailable);
    }
    let retry = Timer::default();
    let hear = Closure::<dyn Fn(_)>::new(move |event: MessageEvent| {
        // It names the language that it has ready, which may be another tab's.
        match event.data().as_string() {
            Some(code) if code == language.get_untracked() => {
                state.set(Offline::Ready);
                retry.cancel();
            }
            Some(_) => {}
            None => state.set(Offline::Saving),
        }
    });
    window().navigator().service_worker().set_onmessage(Some(hear.into_js_value().unchecked_ref()));
    for chance in ["online", "visibilitychange"] {
        window_event_listener_untyped(chance, move |_| ask(retry, language, FIRST_RETRY_MILLIS));
    }
    watch(move || {
        _ = language.read();
        state.set(Offline::Saving);
        ask(retry, language, FIRST_RETRY_MILLIS);
    });
}

/// Registering again repeats an installation that failed.
fn ask(retry: Timer, language: Memo<String>, millis: u32) {
    retry.set(millis, move || ask(retry, language, (2 * millis).min(LAST_RETRY_MILLIS)));
    let script = format!("sw.js?{}", language.get_untracked());
    spawn_local(async move {
        let registered = JsFuture::from(window().navigator().service_worker().register(&script));
        let registration = registered.await.ok().filter(|it| it.is_truthy());
        let worker =
            registration.and_then(|it| it.unchecked_into::<ServiceWorkerRegistration>().active());
        worker.inspect(|worker| _ = worker.post_message(&"fill".into()));
    });
}
