//! You: progress, and the way to the settings and the backup.

use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{App, Place, Route, activities::Library, lessons::Lesson, say, words::opponents};

use crate::{
    components::{Button, dot, link, prose, t},
    context::use_oware,
    frame::facts,
};

/// More would be a smear.
const CHARTED: usize = 100;

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    oware.open(Library::default());
    view! {
        <div class="page">
            <h1>{prose(&Place::You.name())}</h1>
            <div class="standing">{move || standing(&oware.app.read())}</div>
            <div class="actions">
                <Button name="settings" symbol="settings" action=move || oware.settings_open.set(true) />
                {link("backup", Some("download"), "", Route::Backup.hash())}
            </div>
            <div class="columns">
                <div>{move || accuracy(&oware.app.read())}</div>
                <div>{move || record(&oware.app.read())}</div>
            </div>
        </div>
    }
}

fn standing(app: &App) -> impl IntoView + use<> {
    let records = || Rung::all().map(|rung| app.ladder().record(rung));
    let share = |part: usize, whole: usize| say!("count.share", part = part, whole = whole);
    let (rungs, stars) = (records().count(), records().map(|it| usize::from(it.stars)).sum());
    facts(vec![
        (say!("you.beaten"), share(records().filter(|it| it.wins > 0).count(), rungs)),
        (say!("you.stars"), share(stars, 3 * rungs)),
        (say!("you.lessons"), share(app.schooling().finished.len(), Lesson::ALL.len())),
        (say!("you.streak"), say!("count.days", n = app.puzzles().streak(app.now()).current)),
    ])
}

fn accuracy(app: &App) -> impl IntoView + use<> {
    let all = app.archive().games().iter().filter_map(|own| own.rung.and(own.accuracy));
    let all: Vec<usize> = all.map(|value| value.min(100).into()).collect();
    let values = &all[all.len().saturating_sub(CHARTED)..];
    let points = || {
        (values.iter().enumerate())
            .map(|(x, value)| ((1000 * x + 500) / values.len(), 1000 - 10 * value))
    };
    let line: Vec<String> = points().map(|(x, y)| format!("{x} {y}")).collect();
    let chart = values.last().map(|&latest| {
        let caption =
            say!("you.reviewed", n = values.len(), latest = say!("count.percent", n = latest));
        view! {
            <div class="graph">
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                    <path class="half" d="M0 500H1000" />
                    <path class="line" d=format!("M{}", line.join("L")) />
                </svg>
                <svg
                    class="dots"
                    aria-hidden="true"
                    inner_html={points().map(|(x, y)| dot(x, y, "")).collect::<String>()}
                ></svg>
                <small>{prose(&caption)}</small>
            </div>
        }
    });
    view! {
        <h2>{t("you.accuracy")}</h2>
        {values.is_empty().then(|| view! { <p class="lead">{t("you.no-accuracy")}</p> })}
        {chart}
    }
}

fn record(app: &App) -> impl IntoView + use<> {
    let row = |rung| {
        let record = app.ladder().record(rung);
        let counts = [record.wins, record.draws, record.losses].map(|count| count.to_string());
        (opponents::name(rung).into(), counts.into())
    };
    let rows = Rung::all().filter(|&rung| rung <= app.ladder().reach()).map(row).collect();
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
