use leptos::{
    ev::{self, KeyboardEvent},
    html,
    prelude::*,
};
use oware_play::playback::Phase;
use oware_rules::{House, Side};

use super::{Icon, board::Table};
use crate::{browser::timer::Timer, context::use_oware};

/// The last position stays in view this long before a panel covers it.
const DELAY_MILLIS: u32 = 900;

/// Whether a board's panel is open. It opens by itself soon after play comes to an end.
#[derive(Clone, Copy)]
pub struct Curtain {
    pub open: RwSignal<bool>,
    table: Table,
    delay: Timer,
}

impl Curtain {
    pub fn new(table: Table, ended: Memo<bool>) -> Curtain {
        let (open, delay) = (RwSignal::new(false), Timer::default());
        let guard = use_oware().guard;
        let wait = move || {
            delay.set(DELAY_MILLIS, move || {
                guard.cover_everything();
                open.set(true);
            });
        };
        Effect::new(move || {
            open.set(false);
            delay.cancel();
            if ended.get() {
                wait();
            }
        });
        // Seeds never move behind it.
        Effect::new(move || {
            if table.phase.get() == Phase::Sowing {
                open.set(false);
            }
        });
        // A player who is still tapping to skip has not seen the end yet.
        let taps = window_event_listener(ev::pointerdown, move |_| {
            if delay.is_set() {
                wait();
            }
        });
        on_cleanup(move || taps.remove());
        Curtain { open, table, delay }
    }

    pub fn toggle(self) {
        self.delay.cancel();
        self.open.update(|open| *open = !*open);
    }

    pub fn close(self) {
        self.delay.cancel();
        self.open.set(false);
        // By the next frame the board is no longer inert.
        request_animation_frame(move || self.table.focus(House::new(Side::South, 0)));
    }
}

/// A card over the board. It is not modal, so the controls stay in reach.
#[component]
pub fn Panel(label: &'static str, curtain: Curtain, children: Children) -> impl IntoView {
    let element = NodeRef::<html::Section>::new();
    element.on_load(|panel| _ = panel.focus());
    let escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            curtain.close();
        }
    };
    view! {
        <section class="panel" aria-label=label tabindex="-1" node_ref=element on:keydown=escape>
            <button class="bare" aria-label="Close" on:click=move |_| curtain.close()>
                <Icon name="close" />
            </button>
            {children()}
        </section>
    }
}

/// A panel's names and values.
pub fn facts(facts: Vec<(&'static str, String)>) -> impl IntoView {
    let fact = |(name, value)| {
        view! {
            <div>
                <dt translate="yes">{name}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    view! { <dl class="facts">{facts.into_iter().map(fact).collect_view()}</dl> }
}
