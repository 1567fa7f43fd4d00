use leptos::{ev, prelude::*};

/// What the player last used, so that words can suit it.
#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Touch,
    Mouse,
    Keyboard,
}

impl Device {
    pub fn follow() -> Signal<Device> {
        let pointer = |is_touch| if is_touch { Device::Touch } else { Device::Mouse };
        let device = RwSignal::new(pointer(super::matches_media("(pointer: coarse)")));
        let note = move |new| device.maybe_update(|old| std::mem::replace(old, new) != new);
        window_event_listener(ev::pointerdown, move |it| {
            note(pointer(it.pointer_type() != "mouse"))
        });
        window_event_listener(ev::keydown, move |event| {
            // Typing in a field says nothing: on a phone that is touch too.
            if event_target::<web_sys::Node>(&event).node_name() == "BUTTON" {
                note(Device::Keyboard);
            }
        });
        device.into()
    }
}
