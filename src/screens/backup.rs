//! Everything that is saved: out to a file, back in from one, or erased.

use leptos::{prelude::*, task::spawn_local};
use oware_play::{App, Backup, Event, Match, Mode};
use web_sys::File;

use crate::{
    browser::transfer,
    components::{Dialog, FilePicker, Icon},
    context::{Oware, use_oware},
    words::troubles::{backup_refused, backup_restored},
};

#[component]
pub fn BackupScreen() -> impl IntoView {
    let oware = use_oware();
    let save = move |_| {
        oware.send(Event::Refresh);
        let name = format!("oware-backup-{}.json", oware.today());
        _ = transfer::download(&name, oware.peek(App::backup).text().as_bytes());
    };
    let restored = RwSignal::new(Ok(String::new()));
    let choose = move |files: Vec<File>| {
        restored.set(Ok(String::new()));
        spawn_local(async move {
            for file in files {
                restored.try_set(restore(oware, &file).await);
            }
        });
    };
    let (asking, erased) = (RwSignal::new(false), RwSignal::new(""));
    let ask = move |_| {
        erased.set("");
        asking.set(true);
    };
    let erase = move |_| {
        oware.send(Event::Reset);
        oware.imported.set(Vec::new());
        asking.set(false);
        restored.set(Ok(String::new()));
        erased.set("Everything has been erased.");
    };
    view! {
        <div class="page">
            <h1>"Backup"</h1>
            <p class="lead">
                "Your progress lives only in this browser, which may clear it: Safari does after a \
                week without a visit. A backup takes it to a new phone, or into the installed app."
            </p>
            <section class="chore">
                <h2>"Back up"</h2>
                <p>"One small file holds your games, stars, streaks, lessons and settings."</p>
                <button class="button primary" on:click=save>
                    <Icon name="download" />
                    "Save a backup"
                </button>
            </section>
            <section class="chore">
                <h2>"Restore"</h2>
                <p>"A backup is added to what is here, so you lose no progress from either."</p>
                <FilePicker label="Restore a backup" choose />
                <p
                    role="status"
                    class=move || if restored.read().is_ok() { "success" } else { "problem" }
                >
                    {move || restored.get().unwrap_or_else(|cause| cause)}
                </p>
            </section>
            <section class="chore">
                <h2>"Start again"</h2>
                <p>"Erase everything that Oware has saved in this browser."</p>
                <button class="button danger" on:click=ask>
                    "Reset everything"
                </button>
                <p role="status" class="success">
                    {erased}
                </p>
            </section>
        </div>
        <Dialog title="Erase everything?" open=asking close=move || asking.set(false)>
            <p>
                "Your games, stars, streaks and settings will go. Only a backup can bring them back."
            </p>
            <div class="actions">
                <button class="button danger" on:click=erase>
                    "Erase it all"
                </button>
                <button class="button primary" on:click=move |_| asking.set(false)>
                    "Keep it"
                </button>
            </div>
        </Dialog>
    }
}

async fn restore(oware: Oware, file: &File) -> Result<String, String> {
    let bytes = transfer::read(file).await.unwrap_or_default();
    let backup = Backup::read(&bytes).map_err(backup_refused)?;
    oware.send(Event::Restore(backup.clone().into()));
    let was_left_out = |&mode: &Mode| {
        let here = oware.peek(|app| app.match_in(mode).map(Match::seed));
        backup.unfinished(mode).is_some_and(|theirs| Some(theirs.seed()) != here)
    };
    Ok(backup_restored(Mode::ALL.into_iter().filter(was_left_out).collect()))
}
