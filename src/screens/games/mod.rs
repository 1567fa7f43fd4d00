//! The player's finished games, and the way in for other people's.

mod history;
mod import;

use history::{Deleted, History, export};
use import::Import;
use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{Route, activities::Library};
use oware_rules::Game;

use crate::{
    components::{Icon, dot},
    context::use_oware,
    words::{count, opponents::character},
};

/// More would be a smear.
const CHARTED: usize = 100;

#[component]
pub fn GamesScreen() -> impl IntoView {
    let oware = use_oware();
    oware.open(Library::default());
    let is_empty = oware.select(|app| app.archive().games().is_empty());
    let accuracies = oware.select(|app| {
        let all = app.archive().games().iter().filter_map(|own| own.rung.and(own.accuracy));
        let all: Vec<u8> = all.map(|value| value.min(100)).collect();
        all[all.len().saturating_sub(CHARTED)..].to_vec()
    });
    let export = move |_| oware.peek(|app| export(app.archive().games().iter()));
    view! {
        <div class="page">
            <header class="tabs" translate="yes">
                <h1>"Games"</h1>
                <div class="actions">
                    <a class="button" href=Route::Analysis(Game::default(), 0).hash()>
                        <Icon name="lens" />
                        "Analysis"
                    </a>
                    <button class="button" hidden=is_empty on:click=export>
                        <Icon name="download" />
                        "Export all"
                    </button>
                </div>
            </header>
            <p class="lead" translate="yes" hidden=move || !is_empty.get()>
                "Games that you finish will appear here, ready to review."
            </p>
            <Import />
            <div class="columns" hidden=is_empty>
                <History />
                <div>{move || accuracy(&accuracies.read())} <Records /></div>
            </div>
        </div>
        <Deleted />
    }
}

fn accuracy(values: &[u8]) -> impl IntoView + use<> {
    let dots = values.iter().enumerate().map(|(x, &value)| {
        dot((1000 * x + 500) / values.len(), 1000 - 10 * usize::from(value), "")
    });
    let points: Vec<String> =
        values.iter().enumerate().map(|(x, value)| format!("{x}.5 {}", 100 - value)).collect();
    let chart = values.last().map(|latest| {
        let caption = format!(
            "{} reviewed, oldest first. The latest is {latest}%.",
            count(values.len(), "game")
        );
        view! {
            <div class="graph">
                <svg
                    viewBox=format!("0 0 {} 100", values.len())
                    preserveAspectRatio="none"
                    aria-hidden="true"
                >
                    <path class="half" d=format!("M0 50h{}", values.len()) />
                    <path class="line" d=format!("M{}", points.join("L")) />
                </svg>
                <svg class="dots" aria-hidden="true">
                    {dots.collect_view()}
                </svg>
                <small>{caption}</small>
            </div>
        }
    });
    view! {
        <h2>"Your accuracy"</h2>
        {values
            .is_empty()
            .then(|| view! { <p class="lead">"Review a game, and it is charted here."</p> })}
        {chart}
    }
}

#[component]
fn Records() -> impl IntoView {
    let ladder = use_oware().select(|app| app.ladder().clone());
    let row = move |rung| {
        let record = ladder.read().record(rung);
        let counts = [record.wins, record.draws, record.losses];
        view! {
            <tr>
                <th scope="row">{character(rung).name}</th>
                {counts.map(|count| view! { <td>{count}</td> })}
            </tr>
        }
    };
    view! {
        <h2>"Your campaign record"</h2>
        <table class="figures">
            <thead>
                <tr>
                    <td></td>
                    {["Won", "Drawn", "Lost"].map(|name| view! { <th scope="col">{name}</th> })}
                </tr>
            </thead>
            <tbody>
                {move || {
                    Rung::all()
                        .filter(|&rung| rung <= ladder.read().reach())
                        .map(row)
                        .collect_view()
                }}
            </tbody>
        </table>
    }
}
