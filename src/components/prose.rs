use leptos::prelude::*;

/// Our own words, with each house letter between backticks drawn as a chip. A bare "a" would
/// read as a word. New words are new nodes, so a browser's translation cannot freeze them.
pub fn prose(text: &str) -> impl IntoView + use<> {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;");
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_string(),
        _ => format!(r#"<b class="chip" translate="no">{part}</b>"#),
    };
    let markup: String = escaped.split('`').enumerate().map(part).collect();
    view! { <span translate="yes" inner_html=markup></span> }
}
