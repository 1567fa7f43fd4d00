//! Our own words, with each house letter between backticks drawn as a chip. New words are new
//! nodes, so a browser's translation cannot freeze them.

use leptos::prelude::*;
use oware_play::say;

/// The words with this key.
pub fn t(key: &str) -> AnyView {
    prose(&say!(key))
}

pub fn prose(text: &str) -> AnyView {
    view! { <span translate="yes" inner_html=markup(text)></span> }.into_any()
}

pub fn live_prose(text: impl Fn() -> String + Send + 'static) -> AnyView {
    let draw = |text: Box<dyn Fn() -> String + Send>| {
        view! { <span translate="yes" inner_html=move || markup(&text())></span> }.into_any()
    };
    draw(Box::new(text))
}

/// Anyone's words, made safe to stand between tags.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn markup(text: &str) -> String {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_string(),
        _ => format!(r#"<b class="chip" translate="no">{part}</b>"#),
    };
    escaped(text).split('`').enumerate().map(part).collect()
}
