use leptos::prelude::*;

/// Our own words, with each house letter between backticks drawn as a chip. A bare "a" would
/// read as a word.
pub fn prose(text: &str) -> impl IntoView + use<> {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_string().into_any(),
        _ => view! { <b class="chip">{part.to_string()}</b> }.into_any(),
    };
    text.split('`').enumerate().map(part).collect_view()
}
