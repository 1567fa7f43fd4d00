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

/// A dialog that sends a link, after some words if there are any. `lead` is a key.
pub fn share_link(
    open: RwSignal<bool>,
    lead: &'static str,
    link: Callback<(), Option<(String, String)>>,
) -> AnyView {
    view! {
        <Dialog title="action.share" open close=move || open.set(false)>
            {untrack(|| link.run(())).map(|(text, hash)| sender(text, &hash, lead, None))}
        </Dialog>
    }
    .into_any()
}

fn choices(hash: &str, record: Record) -> AnyView {
    let save = move || {
        _ = transfer::download(&(file_name(&record) + ".ogn"), record.to_string().as_bytes())
    };
    let file = view! { <Button name="save-record" symbol="download" action=save /> };
    sender(String::new(), hash, "share.lead", Some(file.into_any()))
}

fn sender(text: String, hash: &str, lead: &'static str, other_way: Option<AnyView>) -> AnyView {
    let (link, note) = (transfer::address(hash), RwSignal::new(lead));
    let message = (text.clone(), link.clone());
    let send = move || {
        let (text, url) = message.clone();
        spawn_local(async move {
            _ = match transfer::share(&text, &url).await {
                Shared::BySheet => None,
                Shared::Copied => note.try_set("share.copied"),
                Shared::Not => note.try_set("share.not-copied"),
            };
        });
    };
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        {(!text.is_empty()).then(|| view! { <p>{text}</p> })}
        <input class="field" readonly aria-label=say!("share.link") value=link on:focus=select />
        <p class="lead" role="status">{live_prose(move || say!(note.get()))}</p>
        <div class="actions">
            {other_way} <Button name="share-link" symbol="share" kind="primary" action=send />
        </div>
    }
    .into_any()
}
