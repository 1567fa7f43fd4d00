//! Train: the daily puzzle, the extras and past days.

use leptos::prelude::*;
use oware_engine::puzzle::PuzzleId;
use oware_play::{App, Place, Route, puzzles::Desk, say, words::puzzles::name};

use super::{
    puzzle::{calendar, streak_facts},
    tile,
};
use crate::{
    components::{emblem, icon, prose, t},
    context::{go_to, memo, use_oware},
};

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    let known = memo(move || oware.app.with(|app| (app.puzzles().clone(), app.now().day())));
    move || {
        _ = known.read();
        oware.peek(page)
    }
}

fn page(app: &App) -> AnyView {
    let (puzzles, today) = (app.puzzles(), PuzzleId::Day(app.now().day().0));
    let is_done = puzzles.mark(today).is_some();
    let about =
        say!(if is_done { "train.done" } else { "train.waiting" }, date = name(today, false));
    let entry = |desk, symbol, key, about| {
        let hash = Route::Puzzle(desk).hash();
        tile(hash, Some(emblem(symbol, 2)), say!(key), about, Some(icon("arrow")))
    };
    let daily = entry(Desk::Daily, "puzzle", "action.todays-puzzle", about);
    let extras = Desk::Other(puzzles.next_extra(today));
    let extras = entry(extras, "target", "action.more-puzzles", say!("train.extras"));
    let (first, second) = if is_done { (extras, daily) } else { (daily, extras) };
    view! {
        <div class="page">
            <h1>{prose(&Place::Train.name())}</h1>
            <p class="lead">{t("train.lead")}</p>
            <div class="columns">
                <div>
                    <div class="next-step">{first}</div>
                    {second}
                    <div class="chore">{streak_facts(app)}</div>
                </div>
                <section class="chore">
                    <h2>{t("train.past")}</h2>
                    {calendar(app, Callback::new(|desk| go_to(&Route::Puzzle(desk).hash())))}
                </section>
            </div>
        </div>
    }
    .into_any()
}
