use leptos::{prelude::*, task::spawn_local};
use oware_play::{import::file_name, say};
use oware_rules::record::Record;

use super::{Button, Dialog, icon_button, live_prose};
use crate::browser::transfer::{self, Shared};

/// A button that sends a game elsewhere, as a link or as a file.
pub fn share(game: Callback<(), Option<(String, Record)>>) -> AnyView {
    let open = RwSignal::new(false);
    view! {
        {icon_button("share", "share", move || open.set(true))}
        <Dialog title="action.share" open close=move || open.set(false)>
            {untrack(|| game.run(())).map(|(hash, record)| choices(&hash, record))}
        </Dialog>
    }
    .into_any()
}

fn choices(hash: &str, record: Record) -> impl IntoView + use<> {
    let (link, note) = (transfer::address(hash), RwSignal::new("share.lead"));
    let url = link.clone();
    let send = move || {
        let url = url.clone();
        spawn_local(async move {
            _ = match transfer::share(&url).await {
                Shared::BySheet => None,
                Shared::Copied => note.try_set("share.copied"),
                Shared::Not => note.try_set("share.not-copied"),
            };
        });
    };
    let save = move || {
        _ = transfer::download(&(file_name(&record) + ".ogn"), record.to_string().as_bytes())
    };
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <input class="field" readonly aria-label=say!("share.link") value=link on:focus=select />
        <p class="lead" role="status">{live_prose(move || say!(note.get()))}</p>
        <div class="actions">
            <Button name="save-record" symbol="download" action=save />
            <Button name="share-link" symbol="share" kind="primary" action=send />
        </div>
    }
}
