//! Study: the player's studies and finished games, the analysis board, and the way in for other people's games.

mod history;
mod import;
mod studies;

use leptos::prelude::*;
use oware_play::{
    Route,
    library::{Filter, Library},
    route::{Place, Query},
};

use crate::{
    components::{Button, link, prose, t},
    context::{memo, use_oware},
};

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    oware.open(Library::default());
    let is_empty = memo(move || oware.look(|it: &Library, _| it.is_empty()));
    let export = move || history::export(oware, &Filter::default());
    view! {
        <div class="page">
            <header class="tabs">
                <h1>{prose(&Place::Study.name())}</h1>
                <div class="actions">
                    {link("analysis", Some("lens"), "", Route::Analysis(Query::default()))}
                    <Button name="export" symbol="download" hidden=is_empty action=export />
                </div>
            </header>
            {import::import(oware)}
            {studies::studies(oware)}
            <p class="lead" hidden=move || !is_empty.get()>{t("games.empty")}</p>
            <div hidden=move || is_empty.get()>{history::history(oware)}</div>
        </div>
        {history::deleted(oware)}
    }
}
