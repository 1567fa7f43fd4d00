//! The page's end of the engine. A worker that fails or falls silent is replaced and asked again.

use std::rc::Rc;

use leptos::prelude::*;
use oware_engine::{Reply, Request};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, Worker};

use super::timer::Timer;

/// Generous, because a slow network is no fault.
const LOAD_MILLIS: u32 = 30_000;
const SILENCE_MILLIS: u32 = 8_000;
const RETRY_MILLIS: u32 = 500;

pub enum Report {
    Reply(Reply),
    /// A fresh worker failed too. More will be tried.
    Failing,
}

#[derive(Clone, Copy)]
pub struct Engine {
    state: StoredValue<State, LocalStorage>,
    /// Messages sent while the worker is loading would be lost.
    pub is_ready: RwSignal<bool>,
    watchdog: Timer,
}

#[derive(Default)]
struct State {
    running: Option<Running>,
    /// The request's id, and its JSON.
    wanted: Option<(u32, String)>,
    failures: u32,
    listener: Option<Rc<dyn Fn(Report)>>,
}

struct Running {
    worker: Worker,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    _on_error: Closure<dyn Fn(web_sys::Event)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine {
            state: StoredValue::new_local(State::default()),
            is_ready: RwSignal::new(false),
            watchdog: Timer::default(),
        }
    }
}

impl Engine {
    pub fn listen(self, listener: impl Fn(Report) + 'static) {
        self.state.write_value().listener = Some(Rc::new(listener));
    }

    /// Asks for a search in place of the last one. `None` only stops that one.
    pub fn search(self, request: Option<Request>) {
        self.state.write_value().wanted =
            request.and_then(|it| Some((it.id, serde_json::to_string(&it).ok()?)));
        self.start();
        self.send();
    }

    /// Loads a worker, unless there is one.
    pub fn start(self) {
        if self.state.read_value().running.is_some() {
            return;
        }
        let Some(worker) = script_url().and_then(|url| Worker::new(&url).ok()) else {
            return self.watchdog.set(0, move || self.fail());
        };
        let on_message = Closure::<dyn Fn(_)>::new(move |event: MessageEvent| {
            self.hear(&event.data().as_string().unwrap_or_default());
        });
        let on_error = Closure::<dyn Fn(_)>::new(move |event: web_sys::Event| {
            event.prevent_default();
            self.fail();
        });
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        let running = Running { worker, _on_message: on_message, _on_error: on_error };
        self.state.write_value().running = Some(running);
        self.watchdog.set(LOAD_MILLIS, move || self.fail());
    }

    fn send(self) {
        let state = self.state.read_value();
        let (true, Some(running)) = (self.is_ready.get_untracked(), &state.running) else { return };
        self.watchdog.cancel();
        // With nothing wanted this sends `null`, which stops the search.
        let message = state.wanted.as_ref().map_or("null", |(_, json)| json);
        _ = running.worker.post_message(&message.into());
        if state.wanted.is_some() {
            self.watchdog.set(SILENCE_MILLIS, move || self.fail());
        }
    }

    fn hear(self, message: &str) {
        if message == "ready" {
            self.is_ready.set(true);
            return self.send();
        }
        if message == "loading" {
            self.is_ready.set(false);
            return self.watchdog.set(LOAD_MILLIS, move || self.fail());
        }
        let Ok(reply) = serde_json::from_str::<Reply>(message) else { return self.fail() };
        if self.state.write_value().wanted.take_if(|wanted| wanted.0 == reply.id).is_some() {
            self.watchdog.cancel();
            self.state.write_value().failures = 0;
            self.report(Report::Reply(reply));
        }
    }

    fn fail(self) {
        let mut state = self.state.write_value();
        (state.running, state.failures) = (None, state.failures + 1);
        self.is_ready.set(false);
        let (waiting, failures) = (state.wanted.is_some(), state.failures);
        drop(state);
        self.watchdog.cancel();
        if waiting {
            self.watchdog.set(RETRY_MILLIS * failures.min(10), move || self.start());
            if failures > 1 {
                self.report(Report::Failing);
            }
        }
    }

    fn report(self, report: Report) {
        let listener = self.state.read_value().listener.clone();
        if let Some(listener) = listener {
            listener(report);
        }
    }
}

/// The build names the worker's folder after its contents, so a page never meets another's worker.
fn script_url() -> Option<String> {
    document().query_selector("meta[name=oware-engine]").ok()??.get_attribute("content")
}
