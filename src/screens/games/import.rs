//! Reads games from files, a drop or pasted text. They are looked at, never stored.

use leptos::{ev, prelude::*, task::spawn_local};
use oware_play::{
    Route,
    activities::Library,
    import::{self, Imported, Overrun, Refusal},
};
use oware_rules::record::Record;
use web_sys::File;

use crate::{
    browser::transfer,
    components::{FilePicker, Icon, prose},
    context::{go_to, navigate, use_oware},
    words::{Names, count, records, sentence},
};

/// A file can hold more games than a page can list.
const PAGE: usize = 100;

#[derive(Clone)]
enum Input {
    Text(String),
    Files(Vec<(String, Vec<u8>)>),
}

#[component]
pub fn Import() -> impl IntoView {
    let oware = use_oware();
    let (text, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let refused = RwSignal::new(None::<(Input, Refusal)>);
    let listed = RwSignal::new(PAGE);
    let open = move |input: Input, overrun| {
        let read = match &input {
            Input::Text(text) => import::read_text(text, overrun).map_err(|why| (None, why)),
            Input::Files(files) => (import::read_files(files, overrun).map(Imported::Games))
                .map_err(|(name, why)| (Some(name), why)),
        };
        problem.try_set(match &read {
            Err((Some(name), why)) => format!("{name}: {}.", records::refusal(why)),
            Err((None, why)) => sentence(&records::refusal(why)),
            Ok(_) => String::new(),
        });
        refused.try_set(read.as_ref().err().map(|(_, why)| (input, why.clone())));
        match read {
            Ok(Imported::Link(route)) => navigate(&route),
            Ok(Imported::Games(records)) => {
                let is_one = records.len() == 1;
                oware.act(|library: &mut Library, _| library.import(records));
                oware
                    .peek(|app| app.imported_address(0))
                    .filter(|_| is_one)
                    .inspect(|it| go_to(it));
            }
            _ => {}
        }
    };
    let open_text = move |text| open(Input::Text(text), Overrun::Refuse);
    let open_files = move |files: Vec<File>| {
        spawn_local(async move {
            match load(&files).await {
                Ok(files) => open(Input::Files(files), Overrun::Refuse),
                Err(name) => _ = problem.try_set(format!("{name} could not be read.")),
            }
        });
    };
    let listeners = [
        window_event_listener(ev::dragover, |event| event.prevent_default()),
        window_event_listener(ev::drop, move |event| {
            event.prevent_default();
            let Some(dropped) = event.data_transfer() else { return };
            match transfer::files(dropped.files()) {
                Some(files) => open_files(files),
                None => open_text(dropped.get_data("text").unwrap_or_default()),
            }
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));

    let was = move |test: fn(&Refusal) -> bool| refused.with(|it| it.iter().any(|it| test(&it.1)));
    let open_to_the_end =
        move |_| _ = refused.get_untracked().map(|(input, _)| open(input, Overrun::LeaveOut));
    let total = oware.select(|app| app.activity().map_or(0, |it: &Library| it.imported().len()));
    let rows = oware.select(move |app| {
        let row = |(index, record): (usize, &Record)| {
            let heading = records::heading(record, Names::TWO_PLAYERS);
            let date = record.tag("Date").map(|date| format!(" · {date}")).unwrap_or_default();
            (app.imported_address(index), heading, count(record.game.plies(), "move") + &date)
        };
        let all = app.activity().map_or(&[][..], Library::imported);
        all.iter().enumerate().take(listed.get()).map(row).collect::<Vec<_>>()
    });
    let entry = |(href, heading, details)| {
        view! {
            <a class="tile" href=href>
                <span>
                    <b>{heading}</b>
                    <small>{details}</small>
                </span>
            </a>
        }
    };
    view! {
        <section class="import" aria-label="Open a game">
            <textarea
                class="field"
                rows="1"
                aria-label="Paste a game"
                placeholder="Paste a game or a link"
                on:input=move |event| text.set(event_target_value(&event))
            ></textarea>
            <div class="actions" translate="yes">
                <FilePicker label="Choose a file" multiple=true choose=open_files />
                <button class="button" on:click=move |_| open_text(text.get_untracked())>
                    <Icon name="arrow" />
                    "Open"
                </button>
            </div>
            <p class="problem" role="status">
                {problem}
            </p>
            <button
                class="button primary"
                hidden=move || !was(Refusal::is_overrun)
                on:click=open_to_the_end
            >
                {prose("Open it up to the end")}
            </button>
            <a
                class="button primary"
                hidden=move || !was(|why| *why == Refusal::Backup)
                href=Route::Backup.hash()
            >
                {prose("Go to Restore")}
            </a>
        </section>
        <div class="tiles">{move || rows.get().into_iter().map(entry).collect_view()}</div>
        <button
            class="button"
            hidden=move || total.get() <= listed.get()
            on:click=move |_| *listed.write() += PAGE
        >
            {prose("Show more")}
        </button>
    }
}

/// It stops once there is enough to be refused. The error is the name of an unreadable file.
async fn load(files: &[File]) -> Result<Vec<(String, Vec<u8>)>, String> {
    let (mut loaded, mut room) = (Vec::new(), Some(import::MAX_BYTES));
    for file in files {
        let Some(limit) = room else { break };
        let bytes = transfer::read(file, limit).await.ok_or_else(|| file.name())?;
        room = limit.checked_sub(bytes.len());
        loaded.push((file.name(), bytes));
    }
    Ok(loaded)
}
