//! The player's finished games, and the way in for other people's.

mod import;

use import::Import;
use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{ARCHIVE_SIZE, Archived, Route, zip};
use oware_rules::Game;

use crate::{
    browser::transfer,
    components::{Emblem, Icon},
    context::use_oware,
    words::{Names, count, mode_name, opponents::character, puzzles::date, records, status},
};

/// The games that are listed at first, so that the figures below them stay in reach.
const RECENT: usize = 8;

#[component]
pub fn GamesScreen() -> impl IntoView {
    let games = use_oware().select(|app| app.archive().games().to_vec());
    let export = move |_| {
        let file = |(index, own): (usize, &Archived)| {
            Some((
                format!("oware-{}-{:03}.ogn", own.day, index + 1),
                records::of_own(own)?.to_string(),
            ))
        };
        let files: Vec<_> = games.read_untracked().iter().enumerate().filter_map(file).collect();
        _ = transfer::download("oware-games.zip", &zip(&files));
    };
    let listed = RwSignal::new(RECENT);
    let is_empty = move || games.read().is_empty();
    view! {
        <div class="page">
            <header class="tabs">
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
            <p class="lead">
                {move || {
                    is_empty()
                        .then_some("Games that you finish will appear here, ready to review. ")
                }}
                {format!(
                    "Your last {ARCHIVE_SIZE} games are kept and older ones dropped, so export any that you want for good.",
                )}
            </p>
            <Import />
            <div class="columns" hidden=is_empty>
                <div class="tiles history">
                    {move || games.read().iter().rev().take(listed.get()).map(entry).collect_view()}
                    <button
                        class="button"
                        hidden=move || games.read().len() <= listed.get()
                        on:click=move |_| listed.set(usize::MAX)
                    >
                        "Show all"
                    </button>
                </div>
                <div>{move || accuracy(&games.read())} <Records /></div>
            </div>
        </div>
    }
}

fn entry(own: &Archived) -> impl IntoView + use<> {
    let (game, names) = (own.game()?, Names::against(own.rung));
    let result = game.outcome().map(|outcome| status::result(outcome, names));
    let against = own.rung.map(|rung| format!(" v {}", character(rung).name)).unwrap_or_default();
    Some(view! {
        <a class="tile" href=Route::Review(game).hash()>
            {match own.rung {
                Some(rung) => view! { <Emblem rung /> }.into_any(),
                None => {
                    view! {
                        <span class="emblem">
                            <Icon name="people" />
                        </span>
                    }
                        .into_any()
                }
            }}
            <span>
                <b>{result.map(|result| result.trim_end_matches('.').to_string())}</b>
                <small>{format!("{}{against} · {}", mode_name(own.mode), date(own.day))}</small>
            </span>
            <small title="Accuracy">
                {own.accuracy.filter(|_| own.rung.is_some()).map(|value| format!("{value}%"))}
            </small>
        </a>
    })
}

fn accuracy(games: &[Archived]) -> impl IntoView + use<> {
    let values: Vec<u8> = games
        .iter()
        .filter(|own| own.rung.is_some())
        .filter_map(|own| own.accuracy)
        .map(|value| value.min(100))
        .collect();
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
                    <path class="dots" d=format!("M{}h0", points.join("h0M")) />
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
