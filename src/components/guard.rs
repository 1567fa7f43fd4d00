//! Keeps a second tap off whatever the first one brought up, on every screen and dialog. For a
//! moment after a click, an unseen shield lies where it fell.

use std::cell::Cell;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::{browser::timer::Timer, context::use_oware};

/// The slowest double click that systems allow by default.
const MILLIS: u32 = 500;
const KEY_MILLIS: f64 = 300.0;
/// Where pressing twice means twice, or does no harm.
const EXEMPT: &str = "[data-repeats], input, label, select, textarea, .shield";

#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Spot(i32, i32),
    Everything,
}

#[derive(Clone, Copy)]
pub struct Guard {
    cover: RwSignal<Option<Cover>>,
    timer: Timer,
}

impl Guard {
    pub fn listen() -> Guard {
        let guard = Guard { cover: RwSignal::new(None), timer: Timer::default() };
        window_event_listener(ev::click, move |event| {
            if event.detail() > 0 && is_guarded(&event) {
                guard.cover(Cover::Spot(event.client_x(), event.client_y()));
            }
        });
        // A new screen is drawn only now, which may be long after the click.
        window_event_listener(ev::hashchange, move |_| {
            guard.cover.get_untracked().inspect(|&cover| guard.cover(cover));
        });
        // A key that is held down, or pressed twice, would press whatever takes the focus next.
        let pressed = Cell::new(None);
        window_event_listener(ev::keydown, move |event| {
            let (is_enter, now) = (event.key() == "Enter", event.time_stamp());
            let last = pressed.replace((is_enter && is_guarded(&event)).then_some(now));
            let is_second = last.is_some_and(|last| event.repeat() || now - last < KEY_MILLIS);
            if is_enter && (is_second || event.repeat() && is_within(&event, "[data-house]")) {
                event.prevent_default();
            }
        });
        guard
    }

    /// For something that appears by itself, under a tap that was meant for what was there.
    pub fn cover_everything(self) {
        self.cover(Cover::Everything);
    }

    fn cover(self, cover: Cover) {
        self.cover.set(Some(cover));
        self.timer.cancel();
        // On a slow phone, drawing a screen can take all of that time while the tap waits.
        request_animation_frame(move || self.timer.set(MILLIS, move || self.cover.set(None)));
    }
}

fn is_guarded(event: &web_sys::Event) -> bool {
    is_within(event, "a, button, dialog") && !is_within(event, EXEMPT)
}

/// Goes by the event's path, because its target may have left the page by now.
fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    let mut path = event.composed_path().into_iter().filter_map(|it| it.dyn_into::<Element>().ok());
    path.any(|element| element.matches(selector).unwrap_or(false))
}

/// The page has one, and so has each dialog, because all that is outside a dialog is inert.
#[component]
pub fn Shield() -> impl IntoView {
    let cover = use_oware().guard.cover;
    let shield = |cover| {
        let (x, y) = if let Cover::Spot(x, y) = cover { (x, y) } else { (0, 0) };
        view! {
            <div
                class="shield"
                class:whole=cover == Cover::Everything
                style=("left", format!("{x}px"))
                style=("top", format!("{y}px"))
                // The focus stays where it is, and no text is selected.
                on:mousedown=|event| event.prevent_default()
            ></div>
        }
    };
    move || cover.get().map(shield)
}
