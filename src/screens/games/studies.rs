//! The studies that have been kept.

use leptos::prelude::*;
use oware_play::{activities::Library, say, study::Study, words::records};

use super::history::deletable;
use crate::{
    components::{emblem, t},
    context::{Oware, memo},
    screens::tile,
};

pub fn studies(oware: Oware) -> impl IntoView {
    let words = RwSignal::new(String::new());
    let found = memo(move || {
        let app = oware.app.read();
        Vec::from_iter(app.studies().into_iter().filter(|it| it.mentions(&words.read())).cloned())
    });
    let entry = move |study: Study| {
        let (href, name) = (study.address(0).unwrap_or_default(), study.name().to_string());
        let tile =
            tile(href, Some(emblem("book", 3)), name.clone(), records::study_details(&study), None);
        deletable(
            tile,
            name,
            Callback::new(move |()| oware.act(|it: &mut Library, cx| it.delete_study(&study, cx))),
        )
    };
    view! {
        <div class="tiles history studies" hidden=move || oware.app.read().studies().is_empty()>
            <h2>{t("study.yours")}</h2>
            <input
                class="field"
                type="search"
                data-action="search-studies"
                aria-label=say!("study.search")
                placeholder=say!("study.search-hint")
                on:input=move |event| words.set(event_target_value(&event))
            />
            <small role="status" hidden=move || !found.read().is_empty()>{t("study.none")}</small>
            {move || found.get().into_iter().map(entry).collect_view()}
        </div>
    }
}
