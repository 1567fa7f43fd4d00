use leptos::{ev, prelude::*};
use oware_play::board::Device;

/// What the player last used.
pub fn follow() -> RwSignal<Device> {
    let pointer = |is_touch| if is_touch { Device::Touch } else { Device::Mouse };
    let device = RwSignal::new(pointer(super::matches_media("(pointer: coarse)")));
    let note = move |new| device.maybe_update(|old| std::mem::replace(old, new) != new);
    window_event_listener(ev::pointerdown, move |it| note(pointer(it.pointer_type() != "mouse")));
    window_event_listener(ev::keydown, move |event| {
        // Typing in a field says nothing: on a phone that is touch too.
        if event_target::<web_sys::Node>(&event).node_name() == "BUTTON" {
            note(Device::Keyboard);
        }
    });
    device
}
