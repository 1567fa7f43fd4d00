//! The studies that have been kept.

use leptos::prelude::*;
use oware_play::{Route, analysis::Study};

use super::history::deletable;
use crate::{
    components::{emblem, search_field, t},
    context::{Oware, memo},
    screens::tile,
};

pub fn studies(oware: Oware) -> impl IntoView {
    let words = RwSignal::new(String::new());
    let all = memo(move || {
        Vec::from_iter(Study::all(&oware.app.read().store).iter().map(|it| Study::clone(it)))
    });
    let found = memo(move || {
        Vec::from_iter(all.read().iter().filter(|it| it.mentions(&words.read())).cloned())
    });
    let entry = move |study: Study| {
        let (route, name) = (study.route(0).unwrap_or(Route::Study), study.name().to_string());
        let tile = tile(route, Some(emblem("book", 3)), name.clone(), study.details(), None);
        deletable(
            tile,
            name,
            Callback::new(move |()| oware.act(|library, cx| study.delete(library, cx))),
        )
    };
    view! {
        <div class="tiles history studies" hidden=move || all.read().is_empty()>
            <h2>{t("study.yours")}</h2>
            {search_field("search-studies", "study.search", words.into(), Callback::new(move |it| words.set(it)))}
            <small role="status" hidden=move || !found.read().is_empty()>{t("study.none")}</small>
            {move || found.get().into_iter().map(entry).collect_view()}
        </div>
    }
}
