use leptos::{prelude::*, task::spawn_local};
use oware_play::{Route, import::file_name};
use oware_rules::record::Record;

use super::{Dialog, Icon};
use crate::browser::transfer::{self, Shared};

/// Sends a game elsewhere, as a link or as a file.
#[component]
pub fn Share(
    #[prop(into)] route: Signal<Route>,
    #[prop(into)] record: Signal<Record>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="bare" aria-label="Share" on:click=move |_| open.set(true)>
            <Icon name="share" />
        </button>
        <Dialog title="Share" open close=move || open.set(false)>
            <Choices
                link=transfer::address(&route.read_untracked().hash())
                record=record.get_untracked()
            />
        </Dialog>
    }
}

#[component]
fn Choices(link: String, record: Record) -> impl IntoView {
    let note = RwSignal::new("The link holds the whole game. Nothing is uploaded.");
    let url = link.clone();
    let send = move |_| {
        let url = url.clone();
        spawn_local(async move {
            _ = match transfer::share(&url).await {
                Shared::BySheet => None,
                Shared::Copied => note.try_set("Link copied."),
                Shared::Not => note.try_set("This browser would not copy it. Copy the link above."),
            };
        });
    };
    let name = file_name(&record) + ".ogn";
    let save = move |_| _ = transfer::download(&name, record.to_string().as_bytes());
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <input class="field" readonly aria-label="Link" value=link on:focus=select />
        <p class="lead" role="status">
            {note}
        </p>
        <div class="actions">
            <button class="button" on:click=save>
                <Icon name="download" />
                "Save OGN"
            </button>
            <button class="button primary" on:click=send>
                <Icon name="share" />
                "Share link"
            </button>
        </div>
    }
}
