//! Reads games from files, a drop or pasted text. They are looked at, never stored.

use leptos::{ev, prelude::*, task::spawn_local};
use oware_play::{Day, Route};
use oware_rules::record::{self, Record};
use web_sys::File;

use crate::{
    browser::transfer,
    components::{FilePicker, Icon},
    context::{navigate, use_oware},
    words::{Names, count, records::heading, sentence},
};

/// A file can hold more games than a page can list.
const PAGE: usize = 100;

fn route(record: &Record) -> Route {
    match record.game.clone() {
        game if game.plies() == 0 => Route::Analysis(game, 0),
        game => Route::Review(game),
    }
}

/// Where a pasted link to a game leads, from whichever site it came.
fn linked(text: &str, today: Day) -> Option<Route> {
    let (_, hash) = text.trim().strip_prefix("http")?.split_once('#')?;
    let route = Route::parse(hash, today)?;
    matches!(route, Route::Review(_) | Route::Analysis(..) | Route::Broken(_)).then_some(route)
}

#[component]
pub fn Import() -> impl IntoView {
    let oware = use_oware();
    let imported = oware.imported;
    let (text, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let listed = RwSignal::new(PAGE);
    let accept = move |read: Result<Vec<Record>, String>| match read {
        Err(cause) => _ = problem.try_set(cause),
        Ok(records) => {
            problem.try_set(String::new());
            if let [only] = &records[..] {
                navigate(&route(only));
            }
            imported.set(records);
        }
    };
    let read_text = move |text: &str| match linked(text, oware.today()) {
        Some(route) => navigate(&route),
        None => accept(record::read(text.as_bytes()).map_err(|error| sentence(&error))),
    };
    let read_files =
        move |files: Vec<File>| spawn_local(async move { accept(read_all(&files).await) });
    let listeners = [
        window_event_listener(ev::dragover, |event| event.prevent_default()),
        window_event_listener(ev::drop, move |event| {
            event.prevent_default();
            let Some(dropped) = event.data_transfer() else { return };
            match transfer::files(dropped.files()) {
                Some(files) => read_files(files),
                None => read_text(&dropped.get_data("text").unwrap_or_default()),
            }
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));

    let entry = |record: &Record| {
        view! {
            <a class="tile" href=route(record).hash()>
                <span>
                    <b>{heading(record, Names::TWO_PLAYERS)}</b>
                    <small>{count(record.game.plies(), "move")}</small>
                </span>
            </a>
        }
    };
    view! {
        <section class="import" aria-label="Open a game">
            <textarea
                class="field"
                rows="2"
                aria-label="Paste a game"
                placeholder="Paste a game here, or drop an OGN file"
                on:input=move |event| text.set(event_target_value(&event))
            ></textarea>
            <div class="actions">
                <FilePicker label="Choose a file" multiple=true choose=read_files />
                <button class="button" on:click=move |_| read_text(&text.get_untracked())>
                    <Icon name="arrow" />
                    "Open"
                </button>
            </div>
            <p class="problem" role="status">
                {problem}
            </p>
        </section>
        <div class="tiles">
            {move || imported.read().iter().take(listed.get()).map(entry).collect_view()}
        </div>
        <button
            class="button"
            hidden=move || imported.read().len() <= listed.get()
            on:click=move |_| *listed.write() += PAGE
        >
            "Show more"
        </button>
    }
}

async fn read_all(files: &[File]) -> Result<Vec<Record>, String> {
    let mut records = Vec::new();
    for file in files {
        let name = file.name();
        let bytes =
            transfer::read(file).await.ok_or_else(|| format!("{name} could not be read."))?;
        records.extend(record::read(&bytes).map_err(|error| format!("{name}: {error}."))?);
    }
    Ok(records)
}
