//! The keys, the swipe, and drawing with the right button.

use leptos::{ev, prelude::*};
use oware_play::analysis::{Analysis, Edit};
use oware_rules::House;
use web_sys::{Element, Event};

use super::Desk;
use crate::frame::is_free;

const SWIPE_PIXELS: i32 = 40;
/// Any slower, and the finger was resting on houses to preview them.
const SWIPE_MILLIS: f64 = 380.0;
const RIGHT_BUTTON: i16 = 2;

pub fn listen(desk: Desk, step: Callback<isize>) {
    let keys = window_event_listener(ev::keydown, move |event| {
        match event.key().as_str() {
            "z" if (event.ctrl_key() || event.meta_key()) && is_free(&event) => {
                desk.act(&Analysis::undo)
            }
            _ if !is_free(&event) || event.meta_key() => return,
            "ArrowUp" => desk.act(&|it, cx| it.switch_line(-1, cx)),
            "ArrowDown" => desk.act(&|it, cx| it.switch_line(1, cx)),
            "Home" => step.run(isize::MIN),
            "End" => step.run(isize::MAX),
            _ => return,
        }
        event.prevent_default();
    });
    let start = StoredValue::new(None);
    let down = window_event_listener(ev::pointerdown, move |event| {
        let place = (event.client_x(), event.client_y(), event.time_stamp(), house_at(&event));
        start.set_value(within(&event, ".stage").filter(|_| event.is_primary()).map(|_| place));
    });
    let up = window_event_listener(ev::pointerup, move |event| {
        let Some((x, y, time, from)) = start.try_update_value(Option::take).flatten() else {
            return;
        };
        let (across, down) = (event.client_x() - x, event.client_y() - y);
        let is_swipe = event.pointer_type() == "touch"
            && across.abs() > SWIPE_PIXELS.max(2 * down.abs())
            && event.time_stamp() - time < SWIPE_MILLIS;
        if is_swipe {
            step.run(-across.signum() as isize);
        } else if let (RIGHT_BUTTON, Some(from), Some(to)) =
            (event.button(), from, house_at(&event))
        {
            desk.edit(Edit::Shape([from, to]));
        }
    });
    on_cleanup(move || [keys, down, up].into_iter().for_each(WindowListenerHandle::remove));
}

fn within(event: &Event, selector: &str) -> Option<Element> {
    event_target::<Element>(event).closest(selector).ok()?
}

fn house_at(event: &Event) -> Option<House> {
    House::from_letter(within(event, "[data-house]")?.get_attribute("data-house")?.parse().ok()?)
}
