//! The card that covers a board, such as a game's recap.

use leptos::{ev, html, prelude::*};
use oware_play::{board::playback::Phase, say};
use oware_rules::{House, Side};

use crate::{
    board::Live,
    browser::timer::Timer,
    components::{icon_button, prose},
    context::{use_oware, watch},
};

/// The last position stays in view this long before the card covers it.
const DELAY_MILLIS: u32 = 900;

#[derive(Clone, Copy)]
pub struct Cover {
    pub(super) open: RwSignal<bool>,
    live: Live,
    delay: Timer,
}

impl Cover {
    pub(super) fn new(live: Live) -> Cover {
        let cover = Cover { open: RwSignal::new(false), live, delay: Timer::default() };
        // Seeds never move behind it.
        watch(move || {
            if live.phase.get() == Phase::Sowing {
                cover.lift();
            }
        });
        cover
    }

    /// Has it open by itself, soon after play comes to an end.
    pub fn follow(self, ended: Memo<bool>) {
        let oware = use_oware();
        let wait = move || {
            self.delay.set(DELAY_MILLIS, move || {
                oware.guard.cover_everything();
                oware.pause();
                self.open.set(true);
            });
        };
        let mut is_new = true;
        watch(move || match (ended.get(), std::mem::take(&mut is_new)) {
            (true, _) => wait(),
            (false, false) => self.lift(),
            (false, true) => {}
        });
        // A player who is still tapping to skip has not seen the end yet.
        let taps = window_event_listener(ev::pointerdown, move |_| {
            if self.delay.is_set() {
                wait();
            }
        });
        on_cleanup(move || taps.remove());
    }

    pub fn toggle(self) {
        self.delay.cancel();
        self.open.update(|open| *open = !*open);
    }

    pub fn lift(self) {
        self.delay.cancel();
        if self.open.get_untracked() {
            self.open.set(false);
        }
    }

    /// Lifts it, and gives the board the focus that it held.
    pub fn close(self) {
        self.lift();
        // By the next frame the board is no longer inert.
        request_animation_frame(move || self.live.focus(House::new(Side::South, 0)));
    }
}

/// It is not modal, so the controls stay in reach.
pub fn card(class: &'static str, label: &str, cover: Cover, content: AnyView) -> AnyView {
    let element = NodeRef::<html::Section>::new();
    watch(move || _ = element.get().map(|card| card.focus()));
    let escape = move |event: ev::KeyboardEvent| {
        if event.key() == "Escape" {
            cover.close();
        }
    };
    view! {
        <section
            class=format!("panel {class}")
            aria-label=say!(label)
            tabindex="-1"
            node_ref=element
            on:keydown=escape
        >
            {icon_button("close", "close", move || cover.close())}
            {content}
        </section>
    }
    .into_any()
}

/// Names and their values.
pub fn facts(facts: Vec<(String, String)>) -> impl IntoView {
    let fact = |(name, value): (String, String)| {
        view! {
            <div>
                <dt>{prose(&name)}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    view! { <dl class="facts">{facts.into_iter().map(fact).collect_view()}</dl> }
}
