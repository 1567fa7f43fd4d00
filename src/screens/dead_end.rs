//! Addresses that lead nowhere.

use leptos::prelude::*;
use oware_play::{
    Route, Venue,
    library::{
        import::{self, Imported, Overrun, Refusal},
        sentences::refusal,
    },
    say,
};
use oware_rules::record::RecordError;

use crate::components::{link, t};

pub fn missing() -> AnyView {
    dead_end("title.missing", say!("record.cut-short"), None)
}

pub fn broken_link(error: RecordError, route: &Route) -> AnyView {
    let to_the_end = match import::read_text(&route.to_string(), Overrun::LeaveOut) {
        Ok(Imported::Link(route)) => Some(link("open-to-the-end", None, "", route)),
        _ => None,
    };
    dead_end("title.broken", refusal(&Refusal::Record(error), None), to_the_end)
}

pub fn spoilt_link(moves: Option<Route>) -> AnyView {
    let way_on = moves.map(|route| link("moves-alone", None, "", route));
    dead_end("title.broken", refusal(&Refusal::SpoiltLink, None), way_on)
}

pub fn no_live_play() -> AnyView {
    let by_link = link(
        "new-friend",
        Some("share"),
        "",
        Route::Game(Venue::Link, untrack(|| crate::context::use_oware().terms().rules)),
    );
    dead_end("live.title", say!("live.off"), Some(by_link))
}

/// `why` is a key.
pub fn broken(why: &str) -> AnyView {
    dead_end("title.broken", say!(why), None)
}

fn dead_end(title: &str, why: String, way_on: Option<AnyView>) -> AnyView {
    view! {
        <div class="page">
            <h1>{t(title)}</h1>
            <p class="problem">{why}</p>
            <p>{t("record.unharmed")}</p>
            {way_on}
            {link("resume", None, "primary", Route::Resume)}
        </div>
    }
    .into_any()
}
