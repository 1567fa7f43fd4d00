use leptos::{prelude::*, task::spawn_local};
use oware_play::{import::file_name, say, study::LONGEST_LINK};
use oware_rules::tree::Tree;

use super::{Button, Dialog, icon_button, live_prose};
use crate::{
    browser::transfer::{self, Shared},
    context::memo,
};

/// A button, and its dialog: a game's address as a link, and its tree as a file.
pub fn share(game: Callback<(), Option<(String, Tree)>>) -> AnyView {
    let open = RwSignal::new(false);
    let choices = |(hash, tree): (String, Tree)| {
        let hash = memo(move || hash.clone());
        sender(String::new(), hash, ["share.lead", "share.too-big"], Some(save_button(tree)))
    };
    view! {
        {icon_button("share", "share", move || open.set(true))}
        <Dialog title="action.share" open close=move || open.set(false)>{game.run(()).map(choices)}</Dialog>
    }
    .into_any()
}

/// A dialog that sends a short link, after some words if there are any. `lead` is a key.
pub fn share_link(
    open: RwSignal<bool>,
    lead: &'static str,
    link: Callback<(), Option<(String, String)>>,
) -> AnyView {
    let choices = move |(text, hash): (String, String)| {
        sender(text, memo(move || hash.clone()), [lead; 2], None)
    };
    view! {
        <Dialog title="action.share" open close=move || open.set(false)>{link.run(()).map(choices)}</Dialog>
    }
    .into_any()
}

pub fn save_button(tree: Tree) -> AnyView {
    let save = move || {
        let name = file_name(&tree.record(&tree.main_line())) + ".ogn";
        _ = transfer::download(&name, tree.to_string().as_bytes());
    };
    view! { <Button name="save-record" symbol="download" action=save /> }.into_any()
}

/// A link, unless `hash` is empty. The keys are for the words under it, and for those in its place
/// if it is too long.
pub fn sender(
    text: String,
    hash: Memo<String>,
    [lead, too_big]: [&'static str; 2],
    other_way: Option<AnyView>,
) -> AnyView {
    // What came of sharing, and which link that was.
    let outcome = RwSignal::new((lead, String::new()));
    let has_no_link = move || hash.read().is_empty() || hash.read().len() > LONGEST_LINK;
    let note = move || match outcome.get() {
        _ if hash.read().is_empty() => String::new(),
        _ if has_no_link() => say!(too_big),
        (key, shared) => say!(if shared == *hash.read() { key } else { lead }),
    };
    let words = (!text.is_empty()).then(|| view! { <p>{text.clone()}</p> });
    let send = move || {
        let (text, hash) = (text.clone(), hash.get_untracked());
        spawn_local(async move {
            let key = match transfer::share(&text, &transfer::address(&hash)).await {
                Shared::BySheet | Shared::Cancelled => lead,
                Shared::Copied => "share.copied",
                Shared::Not => "share.not-copied",
            };
            outcome.try_set((key, hash));
        });
    };
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        {words}
        <input
            class="field"
            readonly
            hidden=has_no_link
            aria-label=say!("share.link")
            prop:value=move || transfer::address(&hash.read())
            on:focus=select
        />
        <p class="lead" role="status">{live_prose(note)}</p>
        <div class="actions">
            {other_way} <Button name="share-link" symbol="share" kind="primary" hidden=has_no_link action=send />
        </div>
    }
    .into_any()
}
