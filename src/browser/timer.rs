use std::time::Duration;

use leptos::prelude::*;

/// One timeout at a time. It dies with the component that made it.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<TimeoutHandle>>);

impl Default for Timer {
    fn default() -> Timer {
        let timer = Timer(StoredValue::new(None));
        on_cleanup(move || timer.cancel());
        timer
    }
}

impl Timer {
    /// Replaces any timeout that is waiting.
    pub fn set(self, millis: u32, action: impl FnOnce() + 'static) {
        self.set_boxed(millis, Box::new(action));
    }

    fn set_boxed(self, millis: u32, action: Box<dyn FnOnce()>) {
        self.cancel();
        let action = move || {
            if self.0.try_update_value(Option::take).is_some() {
                action();
            }
        };
        let handle = set_timeout_with_handle(action, Duration::from_millis(millis.into()));
        self.0.set_value(handle.ok());
    }

    pub fn is_set(self) -> bool {
        self.0.read_value().is_some()
    }

    pub fn cancel(self) {
        if let Some(handle) = self.0.try_update_value(Option::take).flatten() {
            handle.clear();
        }
    }
}
