//! Reads games from files, a drop or pasted text. They are stored only if they are kept as a study.

use leptos::{ev, prelude::*, task::spawn_local};
use oware_play::{
    Route,
    analysis::{Study, Subject, route_to},
    board::Players,
    library::{
        Library,
        import::{self, Imported, Overrun, Refusal},
        sentences,
    },
    route::Home,
    say,
};
use oware_rules::tree::Tree;
use web_sys::File;

use crate::{
    browser::transfer,
    components::{Button, file_picker, link, t},
    context::{Oware, go_to, memo},
    screens::tile,
};

/// A file can hold more games than a page can list.
const PAGE: usize = 100;

#[derive(Clone)]
enum Input {
    Text(String),
    Files(Vec<(String, Vec<u8>)>),
}

pub fn import(oware: Oware) -> impl IntoView {
    let text = move || oware.look(|it: &Library, _| it.pasted.clone());
    let keep = move |text| oware.act(|it: &mut Library, _| it.pasted = text);
    let problem = RwSignal::new(String::new());
    let refused = RwSignal::new(None::<(Input, Refusal)>);
    let listed = RwSignal::new(PAGE);
    let open = move |input: Input, overrun| {
        let read = match &input {
            Input::Text(text) => import::read_text(text, overrun).map_err(|why| (None, why)),
            Input::Files(files) => (import::read_files(files, overrun).map(Imported::Games))
                .map_err(|(name, why)| (Some(name), why)),
        };
        let why = read.as_ref().err().map(|(name, why)| sentences::refusal(why, name.as_deref()));
        problem.try_set(why.unwrap_or_default());
        refused.try_set(read.as_ref().err().map(|(_, why)| (input, why.clone())));
        if read.is_ok() {
            keep(String::new());
        }
        match read {
            Ok(Imported::Link(route)) => go_to(&route),
            Ok(Imported::Games(trees)) => {
                let only = trees.first().filter(|_| trees.len() == 1);
                let route = only.map(|tree| {
                    route_to(tree, oware.peek(|app| Subject::query_for(tree, 0, app).home))
                });
                oware.act(|library: &mut Library, _| library.imported = trees);
                route.inspect(go_to);
            }
            Err(_) => {}
        }
    };
    let open_text = move |text| open(Input::Text(text), Overrun::Refuse);
    let open_files = move |files: Vec<File>| {
        spawn_local(async move {
            match load(&files).await {
                Ok(files) => open(Input::Files(files), Overrun::Refuse),
                Err(name) => {
                    _ = problem.try_set(sentences::refusal(&Refusal::Unreadable, Some(&name)))
                }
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
        move || _ = refused.get_untracked().map(|(input, _)| open(input, Overrun::LeaveOut));
    let to_restore = move || {
        was(|why| *why == Refusal::Backup)
            .then(|| link("go-to-restore", None, "primary", Route::Backup))
    };
    let rows = memo(move || {
        oware.look(|library: &Library, _| {
            let row = |(index, tree): (usize, &Tree)| {
                let record = &tree.record(&tree.main_line());
                let date = record.tag("Date").map(|date| format!(" · {date}")).unwrap_or_default();
                let about = say!("count.moves", n = record.game.plies()) + &date;
                let route = route_to(tree, Home { import: Some(index), ..Home::default() });
                (route, sentences::heading(record, Players::TWO_PEOPLE), about)
            };
            library.imported.iter().enumerate().take(listed.get()).map(row).collect::<Vec<_>>()
        })
    });
    let keep_study = move || {
        oware.act(|it, cx| problem.set(Study::keep_imported(it, cx).err().unwrap_or_default()))
    };
    let is_empty = move || rows.read().is_empty();
    let entry = |(route, heading, about)| tile(route, None, heading, about, None);
    view! {
        <section class="import" aria-label=say!("games.import")>
            <textarea
                class="field"
                rows="1"
                aria-label=say!("games.paste")
                placeholder=say!("games.paste-hint")
                prop:value=text
                on:input=move |event| keep(event_target_value(&event))
            ></textarea>
            <div class="actions">
                {file_picker("choose-file", true, Callback::new(open_files))}
                <Button name="open" symbol="arrow" action=move || open_text(untrack(text)) />
            </div>
            <p class="problem" role="status">{move || problem.get()}</p>
            <Button
                name="open-to-the-end"
                kind="primary"
                hidden=move || !was(Refusal::is_overrun)
                action=open_to_the_end
            />
            {to_restore}
        </section>
        <header class="tabs" hidden=is_empty>
            <h2>{t("games.imported")}</h2>
            <div class="actions">
                <Button name="dismiss" action=move || oware.act(|it: &mut Library, _| it.imported.clear()) />
                <Button name="keep-study" symbol="book" action=keep_study />
            </div>
        </header>
        <div class="tiles" hidden=is_empty>{move || rows.get().into_iter().map(entry).collect_view()}</div>
        <Button
            name="more"
            hidden=move || oware.look(|it: &Library, _| it.imported.len()) <= listed.get()
            action=move || *listed.write() += PAGE
        />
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
