use leptos::prelude::*;
use oware_play::{playback::Phase, table::Arrow};

use super::Live;

/// The table's arrows, while its seeds are at rest.
pub fn arrows(live: Live) -> AnyView {
    let markup = move || -> String {
        live.measured.track();
        let (table, layout) = (live.table.read(), live.seeds.layout());
        let draw = |&Arrow { from, to, kind, .. }: &Arrow| {
            let [start, bend, end, tip, left, right] =
                layout.arrow(from, to).map(|[x, y]| format!("{} {}", x as i32, y as i32));
            let shaft = format!(r#"<path d="M{start}Q{bend} {end}"/>"#);
            format!(r#"<g class="{kind}">{shaft}<path d="M{tip} {left} {right}z"/></g>"#)
        };
        let is_clear = table.phase() != Phase::Sowing && table.preview().is_none();
        table.showing().arrows.iter().filter(|_| is_clear).map(draw).collect()
    };
    view! { <svg class="arrows" aria-hidden="true" inner_html=markup></svg> }.into_any()
}
