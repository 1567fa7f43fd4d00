//! The row of controls beside the board, and the menu that ends it.

use leptos::{ev, prelude::*};
use oware_play::{board::Player, route::Place, say};

use super::Frame;
use crate::{
    components::{Button, Dialog, icon, live_prose, offline_note, place_link},
    context::use_oware,
};

/// It is never `disabled`, because that would drop the keyboard's focus.
#[component]
pub fn Control(
    /// Its `data-action`, and the key of its words.
    name: &'static str,
    #[prop(default = name)] symbol: &'static str,
    #[prop(optional, into)] label: Option<Signal<String>>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    #[prop(optional, into)] hidden: Signal<bool>,
    /// It is the obvious next step.
    #[prop(optional, into)]
    urged: Signal<bool>,
    /// Pressing it twice quickly means twice.
    #[prop(optional)]
    repeats: bool,
    /// It acts even when it looks spent, so as to say why.
    #[prop(optional)]
    explains: bool,
    #[prop(into)] action: Callback<()>,
) -> impl IntoView {
    let press = move |_| {
        if explains || enabled.get_untracked() {
            action.run(());
        }
    };
    view! {
        <button
            class="control"
            class:spent=move || !enabled.get()
            class:urged=move || urged.get()
            hidden=move || hidden.get()
            data-action=name
            data-repeats=repeats
            aria-disabled=move || (!enabled.get()).to_string()
            on:click=press
        >
            {icon(symbol)}
            {live_prose(move || label.map_or_else(|| say!(&format!("action.{name}")), |it| it.get()))}
        </button>
    }
}

pub fn steps_of(cursor: Memo<usize>, seek: Callback<usize>) -> Callback<isize> {
    Callback::new(move |by| seek.run(cursor.get_untracked().saturating_add_signed(by)))
}

/// Whether a key is left for the screen, by fields, dialogs, the board and the browser.
pub fn is_free(event: &ev::KeyboardEvent) -> bool {
    let fields = "input:not([role=switch]), textarea, select, dialog";
    let owner = event_target::<web_sys::Element>(event).closest(fields);
    !(owner.is_ok_and(|owner| owner.is_some()) || event.default_prevented() || event.alt_key())
}

/// Back and forward through `plies` moves, by button or by arrow key. `leads` urges the way forward.
pub fn stepper(
    cursor: Memo<usize>,
    plies: Memo<usize>,
    leads: bool,
    step: Callback<isize>,
) -> impl IntoView {
    let step = move |by| step.run(by);
    let keys = window_event_listener(ev::keydown, move |event| match event.key().as_str() {
        _ if !is_free(&event) || event.meta_key() => {}
        "ArrowLeft" => step(-1),
        "ArrowRight" => step(1),
        _ => {}
    });
    on_cleanup(move || keys.remove());
    view! {
        <Control name="back" repeats=true enabled=move || cursor.get() != 0 action=move || step(-1) />
        <Control
            name="forward"
            repeats=true
            enabled=move || cursor.get() != plies.get()
            urged=move || leads && cursor.get() != plies.get()
            action=move || step(1)
        />
    }
}

pub fn menu(frame: Frame, own_entries: ViewFn) -> impl IntoView {
    let (oware, open) = (use_oware(), RwSignal::new(false));
    // Lessons and puzzles speak of the board as it stands.
    let can_flip = !frame.live.state.read_untracked().showing.players.0.contains(&Player::Defender);
    view! {
        <Control name="menu" action=move || open.set(true) />
        <Dialog title="action.menu" open close=move || open.set(false)>
            <div class="menu" on:click=move |_| open.set(false)>
                {own_entries.run()}
                <Button
                    name="flip"
                    symbol="flip"
                    hidden=!can_flip
                    action=move || (frame.flip)(oware)
                />
                <Button name="settings" symbol="settings" action=move || oware.settings_open.set(true) />
            </div>
            <nav class="places" aria-label=say!("place.all")>
                {Place::ALL.map(|place| place_link(place, || false))}
            </nav>
            {offline_note()}
        </Dialog>
    }
}
