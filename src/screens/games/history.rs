//! The finished games: searched, filtered, exported and deleted.

use leptos::prelude::*;
use oware_play::{
    App, Archived, Mode, Verdict,
    activities::{Filter, Library},
    import::file_name,
    zip,
};

use crate::{
    browser::transfer,
    components::{Dialog, Emblem, Icon, prose},
    context::use_oware,
    words::{Names, count, mode_name, opponents::character, puzzles, records, status},
};

const VERDICTS: [(&str, Option<Verdict>); 4] = [
    ("Any result", None),
    ("Won", Some(Verdict::Win)),
    ("Drawn", Some(Verdict::Draw)),
    ("Lost", Some(Verdict::Loss)),
];

fn details(own: &Archived) -> String {
    let against = own.rung.map(|rung| format!(" v {}", character(rung).name)).unwrap_or_default();
    format!("{}{against} · {}", mode_name(own.mode), puzzles::date_with_year(own.day))
}

/// The games that pass the filter, newest first.
fn found(app: &App) -> Vec<&Archived> {
    let describe = |own: &Archived| format!("{} {}", details(own), own.day);
    app.activity().map_or(Vec::new(), |it: &Library| it.filter().apply(app.archive(), describe))
}

pub fn export<'a>(games: impl Iterator<Item = &'a Archived>) {
    let file = |(index, own): (usize, &Archived)| {
        let record = records::of_own(own)?;
        Some((format!("{}-{:03}.ogn", file_name(&record), index + 1), record.to_string()))
    };
    let files: Vec<_> = games.enumerate().filter_map(file).collect();
    _ = transfer::download("oware-games.zip", &zip(&files));
}

#[component]
pub fn History() -> impl IntoView {
    let oware = use_oware();
    let page = oware.select(|app| {
        let (all, listed) = (found(app), app.activity().map_or(0, Library::listed));
        let row = |own: &&Archived| ((*own).clone(), app.own_address(own));
        (all.len(), all.iter().take(listed).map(row).collect::<Vec<_>>())
    });
    let total = Memo::new(move |_| page.read().0);
    let asking = RwSignal::new(false);
    let delete_all = move |_| {
        asking.set(false);
        let doomed: Vec<_> = oware.peek(|app| found(app).into_iter().cloned().collect());
        oware.act(|library: &mut Library, cx| library.delete(&doomed, cx));
    };
    view! {
        <div class="tiles history">
            <Filters />
            <small role="status">
                {move || match total.get() {
                    0 => prose("No games match."),
                    total => prose(&count(total, "game")),
                }}
            </small>
            {move || page.get().1.into_iter().map(entry).collect_view()}
            <div class="actions">
                <button
                    class="button"
                    hidden=move || page.with(|(total, rows)| *total <= rows.len())
                    on:click=move |_| oware.act(Library::list_more)
                >
                    {prose("Show more")}
                </button>
                <button
                    class="button danger"
                    hidden=move || total.get() < 2
                    on:click=move |_| asking.set(true)
                >
                    {move || prose(&format!("Delete all {}", total.get()))}
                </button>
            </div>
        </div>
        <Dialog title="Delete these games?" open=asking close=move || asking.set(false)>
            <p translate="yes">
                {format!(
                    "{} will go. Your stars and campaign record stay as they are.",
                    count(total.get_untracked(), "game"),
                )}
            </p>
            <div class="actions" translate="yes">
                <button class="button danger" on:click=delete_all>
                    "Delete them"
                </button>
                <button
                    class="button primary"
                    on:click=move |_| oware.peek(|app| export(found(app).into_iter().rev()))
                >
                    "Export first"
                </button>
            </div>
        </Dialog>
    }
}

#[component]
fn Filters() -> impl IntoView {
    let oware = use_oware();
    let filter =
        oware.select(|app| app.activity().map(Library::filter).cloned().unwrap_or_default());
    let narrow =
        move |change: &dyn Fn(&mut Filter)| oware.act(|it: &mut Library, _| it.narrow(change));
    let modes = [None].into_iter().chain(Mode::ALL.map(Some));
    let modes = modes.map(|mode| (mode.map_or("Any mode", mode_name), mode)).collect();
    view! {
        <div class="filters" role="search">
            <input
                class="field"
                type="search"
                aria-label="Search your games"
                placeholder="Search by opponent or date"
                prop:value=move || filter.get().words
                on:input=move |event| narrow(&|it| it.words = event_target_value(&event))
            />
            {select("Mode", modes, move || filter.get().mode, move |to| narrow(&|it| it.mode = to))}
            {select(
                "Result",
                VERDICTS.into(),
                move || filter.get().verdict,
                move |to| narrow(&|it| it.verdict = to),
            )}
        </div>
    }
}

fn select<T: Copy + PartialEq + Send + 'static>(
    label: &'static str,
    options: Vec<(&'static str, T)>,
    chosen: impl Fn() -> T + Copy + Send + 'static,
    choose: impl Fn(T) + 'static,
) -> impl IntoView {
    let option = |&(name, value): &(&'static str, T)| {
        view! { <option value=name prop:selected=move || chosen() == value>{name}</option> }
    };
    let drawn = options.iter().map(option).collect_view();
    let change = move |event| {
        let picked = options.iter().find(|(name, _)| *name == event_target_value(&event));
        picked.inspect(|(_, value)| choose(*value));
    };
    view! {
        <select class="field" aria-label=label translate="yes" on:change=change>
            {drawn}
        </select>
    }
}

fn entry((own, href): (Archived, Option<String>)) -> impl IntoView {
    let oware = use_oware();
    let result = own.game().and_then(|game| game.outcome());
    let result = result.map(|outcome| status::result(outcome, Names::against(own.rung)));
    let (result, details) = (result.unwrap_or("Unreadable".into()), details(&own));
    let (rung, accuracy) = (own.rung, own.rung.and(own.accuracy));
    let doomed = [own];
    view! {
        <div class="entry">
            <a class="tile" href=href>
                {match rung {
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
                    <b>{result.trim_end_matches('.').to_string()}</b>
                    <small>{details.clone()}</small>
                </span>
                <small title="Accuracy">{accuracy.map(|value| format!("{value}%"))}</small>
            </a>
            <button
                class="bare"
                aria-label=format!("Delete: {result} {details}")
                on:click=move |_| oware.act(|library: &mut Library, cx| library.delete(&doomed, cx))
            >
                <Icon name="bin" />
            </button>
        </div>
    }
}

/// Says what was last deleted, and offers it back.
#[component]
pub fn Deleted() -> impl IntoView {
    let oware = use_oware();
    let deleted = oware.select(|app| app.activity().and_then(Library::last_deleted));
    let offer = move |games: usize| {
        view! {
            <div class="trouble done">
                <p>{prose(&format!("{} deleted.", count(games, "game")))}</p>
                <button class="button" on:click=move |_| oware.act(Library::undo_delete)>
                    {prose("Undo")}
                </button>
                <button
                    class="bare"
                    aria-label="Close"
                    on:click=move |_| oware.act(Library::keep_deleted)
                >
                    <Icon name="close" />
                </button>
            </div>
        }
    };
    view! { <div role="status">{move || deleted.get().map(offer)}</div> }
}
