use leptos::{prelude::*, task::spawn_local};
use oware_play::{
    Route,
    analysis::{LONGEST_LINK, MESSENGER_LINK},
    library::import::file_name,
    say,
    words::join,
};
use oware_rules::tree::Tree;

use super::{
    Button, Dialog,
    code::{LONGEST_CODE, code},
    icon_button, live_prose,
};
use crate::{
    browser::transfer::{self, Shared},
    context::memo,
};

/// A button, and its dialog: a game's address as a link, and its tree as a file.
pub fn share(game: Callback<(), Option<(Route, Tree)>>) -> AnyView {
    let open = RwSignal::new(false);
    let choices = |(route, tree): (Route, Tree)| {
        view! { <Sender route=memo(move || Some(route.clone())) lead="share.lead" other_way=save_button(tree) /> }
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
    link: Callback<(), Option<(String, Route)>>,
) -> AnyView {
    let choices = move |(text, route): (String, Route)| {
        view! { <Sender text route=memo(move || Some(route.clone())) lead /> }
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

/// A link, and the ways to send it.
#[component]
pub fn Sender(
    route: Memo<Option<Route>>,
    /// It goes before the link.
    #[prop(optional)]
    text: String,
    /// The key of the words under the link.
    lead: &'static str,
    /// The key of those in its place, if it is too long.
    #[prop(default = "share.too-big")]
    too_big: &'static str,
    /// Its QR code is shown from the start.
    #[prop(optional)]
    with_code: bool,
    #[prop(optional)] other_way: Option<AnyView>,
    /// It is given the route that has been shared or copied.
    #[prop(optional)]
    sent: Option<Callback<Route>>,
) -> impl IntoView {
    let hash = memo(move || route.get().map(|it| it.to_string()).unwrap_or_default());
    // What came of sharing, and which link that was.
    let outcome = RwSignal::new((lead, String::new()));
    let has_no_link = move || hash.read().is_empty() || hash.read().len() > LONGEST_LINK;
    let link = move || (!has_no_link()).then(|| transfer::address(&hash.read()));
    let note = move || match outcome.get() {
        _ if hash.read().is_empty() => String::new(),
        _ if has_no_link() => say!(too_big),
        (key, shared) => join(&[
            say!(if shared == *hash.read() { key } else { lead }),
            link()
                .filter(|it| it.len() > MESSENGER_LINK)
                .map(|_| say!("share.long"))
                .unwrap_or_default(),
        ]),
    };
    let words = (!text.is_empty()).then(|| view! { <p>{text.clone()}</p> });
    let text = StoredValue::new(text);
    let report = move |hash: String| _ = sent.map(|sent| sent.try_run(Route::parse(&hash)));
    let send = move |by_sheet: bool| {
        let (text, hash) = (text.get_value(), hash.get_untracked());
        spawn_local(async move {
            let link = transfer::address(&hash);
            let shared = if by_sheet {
                transfer::share(&text, &link).await
            } else {
                transfer::copy(&text, &link).await
            };
            let key = match shared {
                Shared::BySheet => lead,
                Shared::Copied => "share.copied",
                Shared::Not if by_sheet => "share.not-shared",
                Shared::Not => "share.not-copied",
            };
            outcome.try_set((key, hash.clone()));
            if shared != Shared::Not {
                report(hash);
            }
        });
    };
    let has_code = RwSignal::new(with_code);
    let short_link = memo(move || link().filter(|it| it.len() <= LONGEST_CODE));
    let is_code_shown = memo(move || has_code.get() && short_link.read().is_some());
    let show_code = move || {
        has_code.set(true);
        // Nobody can tell whether it has been scanned.
        report(hash.get_untracked());
    };
    let has_sheet = transfer::has_sheet();
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        {words}
        {move || is_code_shown.get().then(|| untrack(|| code(short_link)))}
        <input
            class="field"
            readonly
            hidden=has_no_link
            aria-label=say!("share.link")
            data-link=link
            prop:value=link
            on:copy=move |_| report(hash.get_untracked())
            on:focus=select
        />
        <p class="lead" role="status">{live_prose(note)}</p>
        <div class="actions">
            {other_way}
            <Button name="show-code" symbol="code" hidden=move || has_code.get() || short_link.read().is_none() action=show_code />
            {has_sheet.then(|| view! { <Button name="copy-link" hidden=has_no_link action=move || send(false) /> })}
            <Button
                name="share-link"
                symbol="share"
                kind="primary"
                label=say!(if has_sheet { "action.share-link" } else { "action.copy-link" })
                hidden=has_no_link
                action=move || send(has_sheet)
            />
        </div>
    }
}
