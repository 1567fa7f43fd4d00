use leptos::{ev::MouseEvent, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{Icon, Shield};

/// A modal. The browser traps focus in it, and hands focus back when it closes.
#[component]
pub fn Dialog(
    title: &'static str,
    #[prop(into)] open: Signal<bool>,
    #[prop(into)] close: Callback<()>,
    /// It holds work that a stray click must not throw away.
    #[prop(optional)]
    holds_work: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match element.get() {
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
        <dialog node_ref=element aria-label=title on:close=closed on:click=close_on_backdrop>
            <div class="sheet" translate="no">
                <header>
                    <h2 translate="yes">{title}</h2>
                    <button class="bare" aria-label="Close" on:click=move |_| close.run(())>
                        <Icon name="close" />
                    </button>
                </header>
                {move || open.get().then(|| children())}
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
