//! You: ratings, progress, what to work on, and the way to the settings and the backup.

pub mod backup;
mod charts;
pub mod settings;

use std::rc::Rc;

use leptos::prelude::*;
use oware_engine::{Opponent, Rung};
use oware_play::{
    App, Route,
    board::opponents,
    exercise::{Advice, Cost, Dailies, Lessons, Mistakes, Training},
    game::{Terms, campaign::Campaign, rating::Career},
    route::{Choice, Place, Topic},
    say,
};

use super::{exercise::learn::topic_emblem, tile};
use crate::{
    components::{Button, icon, link, opponent_emblem, prose, t},
    context::use_oware,
    frame::facts,
};

const COSTLIEST: usize = 3;

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    view! {
        <div class="page">
            <h1>{prose(&Place::You.name())}</h1>
            {move || climb(&oware.app.read())}
            {move || advice(&oware.app.read())}
            <div class="standing">{move || standing(&oware.app.read())}</div>
            <div class="columns">
                <div>{move || costs(&oware.app.read())} {move || record(&oware.app.read())}</div>
                <div>
                    {move || charts::rating(&oware.app.read())}
                    {move || charts::accuracy(&oware.app.read())}
                </div>
            </div>
            <div class="actions">
                <Button name="settings" symbol="settings" action=move || oware.settings_open.set(true) />
                {link("backup", Some("download"), "", Route::Backup)}
            </div>
        </div>
    }
}

/// That of the rules which the player last chose.
fn campaign(app: &App) -> Rc<Campaign> {
    app.campaign(app.store.get::<Terms>().rules)
}

fn standing(app: &App) -> impl IntoView + use<> {
    let (campaign, lessons) = (campaign(app), app.store.get::<Lessons>());
    let share = |part: usize, whole: usize| say!("count.share", part = part, whole = whole);
    // A rating is shown once it rests on something.
    let ratings =
        [("you.rating", Career::of_games(app)), ("you.puzzle-rating", Training::career(app))];
    let ratings = ratings
        .into_iter()
        .filter(|it| it.1.results() > 0)
        .map(|(key, it)| (say!(key), it.rating.text()));
    let progress = [
        (say!("you.stars"), share(campaign.stars(), 3 * Rung::all().count())),
        (
            say!("you.lessons"),
            share(
                Topic::of_every_set().filter(|&it| lessons.has_finished(it)).count(),
                Topic::of_every_set().count(),
            ),
        ),
        (
            say!("you.streak"),
            say!("count.days", n = app.store.get::<Dailies>().streak(app.now).current),
        ),
    ];
    facts(ratings.chain(progress).collect())
}

/// The twelve opponents, with those who are still to be reached in shadow.
fn climb(app: &App) -> impl IntoView + use<> {
    let campaign = campaign(app);
    let is_beaten = |rung| campaign.tally(rung).wins > 0;
    let stop = |rung| {
        let class = if is_beaten(rung) {
            "beaten"
        } else if rung == campaign.reach() {
            "next"
        } else {
            "locked"
        };
        view! { <span class=class>{opponent_emblem(Some(Opponent::Rung(rung)))}</span> }
    };
    let caption = say!(
        "you.beaten",
        rules = app.store.get::<Terms>().rules.name(),
        n = Rung::all().filter(|&it| is_beaten(it)).count(),
        all = Rung::all().count()
    );
    view! {
        <figure class="climb">
            <div>{Rung::all().map(stop).collect_view()}</div>
            <figcaption>{prose(&caption)}</figcaption>
        </figure>
    }
}

fn advice(app: &App) -> impl IntoView + use<> {
    let Advice { route, title, why } = Advice::of(app);
    view! {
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
    let lead = say!("you.costs-from", n = mistakes.recent_games());
    (!entries.is_empty())
        .then(|| view! { <h2>{t("you.costs")}</h2> <p class="lead">{prose(&lead)}</p> {entries} })
}

fn record(app: &App) -> impl IntoView + use<> {
    let campaign = campaign(app);
    let row = |rung| {
        let record = campaign.tally(rung);
        let counts = [record.wins, record.draws, record.losses].map(|count| count.to_string());
        (opponents::name(Opponent::Rung(rung)).into(), counts.into())
    };
    let rows = Rung::all().filter(|&rung| rung <= campaign.reach()).map(row).collect();
    let table = table(&["games.won", "games.drawn", "games.lost"], rows);
    (!campaign.is_untouched()).then(|| view! { <h2>{t("you.record")}</h2> {table} })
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
