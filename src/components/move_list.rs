//! Ways to step through a game.

use leptos::{ev, html, prelude::*};
use oware_play::study::Label;
use oware_rules::{Game, Sowing};

use super::Control;
use crate::words::study;

#[component]
pub fn MoveList(
    #[prop(into)] game: Signal<Game>,
    cursor: Memo<usize>,
    seek: Callback<usize>,
    /// The moves' labels, in order, as far as they are known.
    #[prop(optional, into)]
    labels: Signal<Vec<Option<Label>>>,
) -> impl IntoView {
    let list = NodeRef::<html::Ol>::new();
    // Scrolls only the list: scrollIntoView would move the board off a phone's screen.
    Effect::new(move |_| {
        let (list, index) = (list.get()?, cursor.get().saturating_sub(1));
        let current: web_sys::HtmlElement =
            wasm_bindgen::JsCast::unchecked_into(list.children().item(index as u32)?);
        list.set_scroll_top(
            current.offset_top() - list.client_height() / 2 + current.offset_height() / 2,
        );
        Some(())
    });
    let entry = move |(index, sowing): (usize, &Sowing)| {
        let label =
            Memo::new(move |_| labels.read().get(index).copied().flatten().map(study::label));
        let is_current = Memo::new(move |_| cursor.get() == index + 1);
        let gain =
            Some(sowing.captured()).filter(|&seeds| seeds > 0).map(|seeds| format!("+{seeds}"));
        view! {
            <li>
                <button
                    class=move || label.get().map(|(.., class)| class)
                    title=move || label.get().map(|(name, ..)| name)
                    aria-current=move || is_current.get().then_some("step")
                    tabindex=move || if is_current.get() { 0 } else { -1 }
                    on:click=move |_| seek.run(index + 1)
                >
                    <small>{(index % 2 == 0).then(|| format!("{}. ", index / 2 + 1))}</small>
                    {sowing.origin().letter()}
                    {move || label.get().map(|(_, mark, _)| mark)}
                    <small>{gain}</small>
                </button>
            </li>
        }
    };
    view! {
        <ol class="moves" aria-label="Moves" tabindex="0" data-repeats node_ref=list>
            {move || game.read().sowings().iter().enumerate().map(entry).collect_view()}
        </ol>
    }
}

/// Back and forward, by button or by arrow key.
#[component]
pub fn Stepper(
    cursor: Memo<usize>,
    #[prop(into)] plies: Signal<usize>,
    seek: Callback<usize>,
) -> impl IntoView {
    let step = move |by| seek.run(cursor.get_untracked().saturating_add_signed(by));
    let keys = window_event_listener(ev::keydown, move |event| {
        let owner =
            event_target::<web_sys::Element>(&event).closest("input, textarea, select, dialog");
        match event.key().as_str() {
            _ if owner.is_ok_and(|owner| owner.is_some())
                || event.default_prevented()
                || event.alt_key()
                || event.meta_key() => {}
            "ArrowLeft" => step(-1),
            "ArrowRight" => step(1),
            _ => {}
        }
    });
    on_cleanup(move || keys.remove());
    view! {
        <Control
            icon="back"
            label="Back"
            enabled=Signal::derive(move || cursor.get() != 0)
            repeats=true
            action=move || step(-1)
        />
        <Control
            icon="forward"
            label="Forward"
            enabled=Signal::derive(move || cursor.get() != plies.get())
            repeats=true
            action=move || step(1)
        />
    }
}
