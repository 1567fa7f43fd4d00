use leptos::{ev::MouseEvent, html, prelude::*};
use oware_play::say;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{Shield, icon_button, t};
use crate::context::{memo, watch};

/// A modal. The browser traps focus in it, and hands focus back when it closes.
#[component]
pub fn Dialog(
    /// The key of its words.
    title: &'static str,
    #[prop(into)] open: Signal<bool>,
    #[prop(into)] close: Callback<()>,
    /// It holds work that a stray click must not throw away.
    #[prop(optional)]
    holds_work: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let open = memo(move || open.get());
    watch(move || match element.get() {
        Some(dialog) if !open.get() => dialog.close(),
        Some(dialog) if !dialog.open() => show_alone(&dialog),
        _ => {}
    });
    let close_on_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() && !holds_work {
            close.run(());
        }
    };
    // The event comes late, by when the dialog may be open again, or gone.
    let closed = move |_| {
        if element.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
            close.run(());
        }
    };
    view! {
        <dialog
            node_ref=element
            aria-label=say!(title)
            translate="no"
            on:close=closed
            on:click=close_on_backdrop
        >
            <div class="sheet">
                <header>
                    <h2>{t(title)}</h2>
                    {icon_button("close", "close", move || close.run(()))}
                </header>
                {move || open.get().then(|| untrack(|| children()))}
            </div>
            {move || open.get().then(Shield)}
        </dialog>
    }
}

/// Any other dialog closes first, so that focus comes back to the control that opened that one.
fn show_alone(dialog: &HtmlDialogElement) {
    if let Ok(Some(other)) = document().query_selector("dialog[open]") {
        other.unchecked_ref::<HtmlDialogElement>().close();
    }
    _ = dialog.show_modal();
}
