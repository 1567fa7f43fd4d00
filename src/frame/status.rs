use leptos::{html, prelude::*};
use oware_play::board::{Status, Tone};
use web_sys::Element;

use crate::{
    board::Live,
    browser::{
        announcer::announce,
        observer::{on_new_content, on_resize},
        timer::Timer,
    },
    components::live_prose,
    context::{memo, watch},
};

/// Words that are gone sooner than this are not spoken.
const PAUSE_MILLIS: u32 = 120;
/// This many bytes fit at any size, so a tap need not wait for them to be measured.
const SURE_TO_FIT: usize = 70;

/// Beside a board that is played on, it has a fixed height, so that the board never shifts.
pub fn status(status: Memo<Status>, live: Live, is_fixed: bool) -> impl IntoView {
    let (element, pause) = (NodeRef::<html::Div>::new(), Timer::default());
    let speech = memo(move || live.state.read().announcement(&status.read()).unwrap_or_default());
    watch(move || {
        live.asked.track();
        match speech.get() {
            text if text.is_empty() => pause.cancel(),
            text => pause.set(PAUSE_MILLIS, move || announce(&text)),
        }
    });
    watch(move || {
        let Some(element) = element.get().filter(|_| is_fixed) else { return };
        // Left to the first observation, the words are laid out twice and count as having moved.
        fit(&element);
        for observe in [on_resize, on_new_content] {
            let room = element.clone();
            observe(&element, Box::new(move || fit(&room)));
        }
    });
    let prompt_class = move || match status.read().tone {
        Tone::Good => "prompt good",
        Tone::Hint => "prompt advice",
        Tone::Warning => "prompt warning",
        _ => "prompt",
    };
    let detail = move || status.read().parts_of_detail();
    view! {
        <div class="status" node_ref=element>
            <p>
                <span class="news">{live_prose(move || status.read().news.clone())}</span>
                " "
                <span class=prompt_class>{live_prose(move || status.read().prompt.clone())}</span>
                " "
                {live_prose(move || detail()[0].clone())}
                <mark>{live_prose(move || detail()[1].clone())}</mark>
                {live_prose(move || detail()[2].clone())}
            </p>
        </div>
    }
}

/// Words that overflow are set smaller, and if that is not enough the news makes way.
fn fit(room: &Element) {
    let is_short = room.text_content().unwrap_or_default().len() <= SURE_TO_FIT;
    for fit in ["plain", "small", "brief"] {
        if room.get_attribute("data-fit").as_deref() != Some(fit) {
            _ = room.set_attribute("data-fit", fit);
        }
        if is_short || room.scroll_height() <= room.client_height() {
            break;
        }
    }
}
