//! Addresses that lead nowhere.

use leptos::prelude::*;
use oware_play::{
    Route,
    import::{self, Imported, Overrun, Refusal},
    say,
    words::records,
};
use oware_rules::record::RecordError;

use crate::components::{link, t};

pub fn missing() -> AnyView {
    dead_end("title.missing", say!("record.cut-short"), None)
}

pub fn broken_link(error: RecordError, hash: &str) -> AnyView {
    let to_the_end = match import::read_text(hash, Overrun::LeaveOut) {
        Ok(Imported::Link(route)) => Some(link("open-to-the-end", None, "", route.hash())),
        _ => None,
    };
    dead_end("title.broken", records::refusal(&Refusal::Record(error), None), to_the_end)
}

pub fn spoilt_link(hash: &str) -> AnyView {
    let moves = Route::read(hash).filter(Route::has_board);
    let way_on = moves.map(|route| link("moves-alone", None, "", route.hash()));
    dead_end("title.broken", records::refusal(&Refusal::SpoiltLink, None), way_on)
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
            {link("resume", None, "primary", "#/".into())}
        </div>
    }
    .into_any()
}
