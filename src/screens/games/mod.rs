//! Study: the player's studies and finished games, the analysis board, and the way in for other people's games.

mod history;
mod import;
mod studies;

use leptos::prelude::*;
use oware_play::{Place, Route, activities::Library, study::Subject};
use oware_rules::Game;

use crate::{
    components::{Button, link, prose, t},
    context::{Oware, memo, use_oware},
};

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    oware.open(Library::default());
    let is_empty = memo(move || oware.app.read().archive().games().is_empty());
    let export = move || oware.peek(|app| history::export(app.archive().games().iter()));
    view! {
        <div class="page">
            <header class="tabs">
                <h1>{prose(&Place::Study.name())}</h1>
                <div class="actions">
                    {link("analysis", Some("lens"), "", Route::Analysis(Game::default(), 0).hash())}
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

/// The game at an address, with its names if it is the player's or was imported.
pub fn subject(oware: Oware, game: &Game, hash: &str) -> Subject {
    oware.app.write().subject(game, hash, &mut { oware.host })
}
