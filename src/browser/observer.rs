//! Calls back when an element changes, for as long as the view that asked lives.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, MutationObserver, MutationObserverInit, ResizeObserver};

/// Runs its function when it is dropped.
struct Stop(Box<dyn Fn()>);

impl Drop for Stop {
    fn drop(&mut self) {
        (self.0)();
    }
}

/// It is first called before the element is first painted.
pub fn on_resize(element: &Element, action: Box<dyn Fn()>) {
    let action = Closure::wrap(action);
    let Ok(observer) = ResizeObserver::new(action.as_ref().unchecked_ref()) else { return };
    observer.observe(element);
    keep(action, Box::new(move || observer.disconnect()));
}

pub fn on_new_content(element: &Element, action: Box<dyn Fn()>) {
    let action = Closure::wrap(action);
    let Ok(observer) = MutationObserver::new(action.as_ref().unchecked_ref()) else { return };
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    _ = observer.observe_with_options(element, &options);
    keep(action, Box::new(move || observer.disconnect()));
}

fn keep(action: Closure<dyn Fn()>, stop: Box<dyn Fn()>) {
    StoredValue::new_local((Stop(stop), action));
}
