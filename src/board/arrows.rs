use leptos::prelude::*;
use oware_play::{board::Arrow, board::playback::Phase};

use super::Live;

/// The state's arrows, while its seeds are at rest.
pub fn arrows(live: Live) -> AnyView {
    let markup = move || -> String {
        live.measured.track();
        let (state, layout) = (live.state.read(), live.seeds.layout());
        let draw = |&Arrow { from, to, kind, .. }: &Arrow| {
            let [start, bend, end, tip, left, right] =
                layout.arrow(from, to).map(|[x, y]| format!("{} {}", x as i32, y as i32));
            let shaft = format!(r#"<path d="M{start}Q{bend} {end}"/>"#);
            format!(r#"<g class="{kind}">{shaft}<path d="M{tip} {left} {right}z"/></g>"#)
        };
        let is_clear = state.phase() != Phase::Sowing && state.preview().is_none();
        state.showing.arrows.iter().filter(|_| is_clear).map(draw).collect()
    };
    view! { <svg class="arrows" aria-hidden="true" inner_html=markup></svg> }.into_any()
}
