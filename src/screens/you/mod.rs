//! You: ratings, progress, what to work on, and the way to the settings and the backup.

pub mod backup;
mod charts;
pub mod settings;

use leptos::prelude::*;
use oware_engine::{Opponent, Rung};
use oware_play::{
    App, Route,
    board::opponents,
    exercise::{Advice, Cost, Dailies, Lessons, Mistakes, Training},
    game::{campaign::Campaign, rating::Career},
    route::{Choice, Place, Topic},
    say,
};

use super::{exercise::learn::topic_emblem, tile};
use crate::{
    components::{Button, icon, link, prose, t},
    context::use_oware,
    frame::facts,
};

const COSTLIEST: usize = 3;

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    view! {
        <div class="page">
            <h1>{prose(&Place::You.name())}</h1>
            <div class="standing">{move || standing(&oware.app.read())}</div>
            <div class="columns">
                <div>{move || advice(&oware.app.read())} {move || costs(&oware.app.read())}</div>
                <div>
                    {move || charts::rating(&oware.app.read())}
                    {move || charts::accuracy(&oware.app.read())}
                    {move || record(&oware.app.read())}
                </div>
            </div>
            <div class="actions">
                <Button name="settings" symbol="settings" action=move || oware.settings_open.set(true) />
                {link("backup", Some("download"), "", Route::Backup)}
            </div>
        </div>
    }
}

fn standing(app: &App) -> impl IntoView + use<> {
    let (campaign, lessons) = (app.store.get::<Campaign>(), app.store.get::<Lessons>());
    let share = |part: usize, whole: usize| say!("count.share", part = part, whole = whole);
    let (rungs, beaten) =
        (Rung::all().count(), Rung::all().filter(|&it| campaign.tally(it).wins > 0).count());
    facts(vec![
        (say!("you.rating"), Career::of_games(app).rating.text()),
        (say!("you.puzzle-rating"), Training::career(app).rating.text()),
        (say!("you.beaten"), share(beaten, rungs)),
        (say!("you.stars"), share(campaign.stars(), 3 * rungs)),
        (
            say!("you.lessons"),
            share(
                Topic::all().filter(|&it| lessons.has_finished(it)).count(),
                Topic::all().count(),
            ),
        ),
        (
            say!("you.streak"),
            say!("count.days", n = app.store.get::<Dailies>().streak(app.now).current),
        ),
    ])
}

fn advice(app: &App) -> impl IntoView + use<> {
    let Advice { route, title, why } = Advice::of(app);
    view! {
        <h2>{t("you.next")}</h2>
        <div class="next-step" translate="yes">{tile(route, None, title, why, Some(icon("arrow")))}</div>
    }
}

fn costs(app: &App) -> impl IntoView + use<> {
    let mistakes = app.store.get::<Mistakes>();
    let entry = |cost: Cost| {
        let (name, trend) = cost.text();
        tile(
            Route::Trainer(Choice::Idea(cost.idea)),
            Some(topic_emblem(Topic::Idea(cost.idea))),
            name,
            trend,
            None,
        )
    };
    let entries = Vec::from_iter(mistakes.costs().into_iter().take(COSTLIEST).map(entry));
    let key = if entries.is_empty() { "you.no-costs" } else { "you.costs-from" };
    view! {
        <h2>{t("you.costs")}</h2>
        <p class="lead">{prose(&say!(key, n = mistakes.recent_games()))}</p>
        {entries}
    }
}

fn record(app: &App) -> impl IntoView + use<> {
    let campaign = app.store.get::<Campaign>();
    let row = |rung| {
        let record = campaign.tally(rung);
        let counts = [record.wins, record.draws, record.losses].map(|count| count.to_string());
        (opponents::name(Opponent::Rung(rung)).into(), counts.into())
    };
    let rows = Rung::all().filter(|&rung| rung <= campaign.reach()).map(row).collect();
    view! {
        <h2>{t("you.record")}</h2>
        {table(&["games.won", "games.drawn", "games.lost"], rows)}
    }
}

/// A row of figures for each opponent, under the columns with these keys.
pub fn table(columns: &[&str], rows: Vec<(String, Vec<String>)>) -> AnyView {
    let row = |(name, cells): (String, Vec<String>)| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                {cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table class="figures">
            <thead>
                <tr>
                    <td></td>
                    {columns.iter().map(|key| view! { <th scope="col">{t(key)}</th> }).collect_view()}
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
