//! Study: the player's studies and finished games, the analysis board, and the way in for other people's games.

mod history;
mod import;
mod studies;

use leptos::prelude::*;
use oware_play::{
    Route,
    game::history::games,
    library::{Filter, Library},
    route::{Place, Query},
    say,
};

use crate::{
    components::{Button, feature, link, prose},
    context::{memo, use_oware},
};

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    oware.open(Library::default());
    let is_empty = memo(move || oware.look(|it: &Library, _| it.is_empty()));
    let export = move || history::export(oware, &Filter::default());
    let latest = memo(move || oware.app.with(|app| games(&app.store).next()));
    let position =
        memo(move || Some(latest.get().and_then(|it| it.game()).unwrap_or_default().position()));
    let about = move || match latest.get().and_then(|it| Some((it.headline(), it.route()?))) {
        Some((result, route)) => {
            (say!("games.latest"), result, link("review-it", None, "primary", route))
        }
        None => (
            say!("games.yours"),
            say!("games.empty"),
            link("play-a-game", None, "primary", Route::Resume),
        ),
    };
    view! {
        <div class="page">
            <header class="tabs">
                <h1>{prose(&Place::Study.name())}</h1>
                <div class="actions">
                    {link("analysis", Some("lens"), "", Route::Analysis(Query::default()))}
                    <Button name="export" symbol="download" hidden=is_empty action=export />
                </div>
            </header>
            {feature(position, about)}
            {import::import(oware)}
            {studies::studies(oware)}
            <div hidden=move || is_empty.get()>{history::history(oware)}</div>
        </div>
        {history::deleted(oware)}
    }
}
