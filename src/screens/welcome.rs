//! The welcome for someone who has come by a link, and may never have heard of Oware.

use leptos::prelude::*;
use oware_play::{Route, exercise::welcome};
use oware_rules::Rules;

use crate::{
    browser::location,
    components::{Button, icon_button, offer},
    context::{Oware, go_to, memo},
};

/// `words` is `None` once the visitor has begun to play.
pub fn banner(
    oware: Oware,
    rules: Rules,
    words: impl Fn() -> Option<String> + Send + Sync + 'static,
) -> ViewFn {
    oware.peek(|app| welcome::arrive(app));
    let words = memo(move || words().filter(|_| welcome::is_stranger(&oware.app.read())));
    let learn = move || learn_first(oware, rules);
    let draw = move |words: String| {
        let decline = icon_button("decline", "close", move || oware.apply(welcome::decline));
        offer(&words, view! { <Button name="first-lesson" action=learn /> }.into_any(), decline)
    };
    (move || move || words.get().map(draw)).into()
}

/// Goes to the first lesson, with a way back to here.
pub fn learn_first(oware: Oware, rules: Rules) {
    location::rename_now();
    go_to(&oware.peek(|app| welcome::learn_first(&Route::parse(&location::here()), rules, app)));
}
