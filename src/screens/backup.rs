//! Everything that is saved: out to a file, back in from one, or erased.

use leptos::{prelude::*, task::spawn_local};
use oware_play::{Additions, App, Backup, activities::Library};
use web_sys::File;

use crate::{
    browser::transfer,
    components::{Dialog, FilePicker, Icon, prose},
    context::use_oware,
    words::troubles as say,
};

#[component]
pub fn BackupScreen() -> impl IntoView {
    let oware = use_oware();
    oware.open(Library::default());
    let save = move |_| {
        oware.catch_up();
        let name = format!("oware-backup-{}.json", oware.now().day());
        _ = transfer::download(&name, oware.peek(App::backup).text().as_bytes());
    };
    let restored = RwSignal::new(Ok(String::new()));
    let offered = RwSignal::new(None);
    let choose = move |files: Vec<File>| {
        restored.set(Ok(String::new()));
        spawn_local(async move {
            match read(&files[0]).await {
                Ok(backup) => {
                    oware.apply(|cx| _ = offered.try_set(Some((cx.weigh(&backup), backup))))
                }
                Err(cause) => _ = restored.try_set(Err(cause)),
            }
        });
    };
    let (asking, erased) = (RwSignal::new(false), RwSignal::new(""));
    let ask = move |_| {
        erased.set("");
        asking.set(true);
    };
    let erase = move |_| {
        oware.apply(|cx| cx.reset());
        asking.set(false);
        restored.set(Ok(String::new()));
        erased.set("Everything has been erased.");
    };
    view! {
        <div class="page" translate="yes">
            <h1>"Backup"</h1>
            <p class="lead">
                "Your progress lives only in this browser, which may clear it: Safari does after a \
                week without a visit. A backup takes it to a new phone, or into the installed app."
            </p>
            <section class="chore">
                <h2>"Back up"</h2>
                <p>"One file holds your games, stars, streaks, lessons and settings."</p>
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
                    {move || prose(&restored.get().unwrap_or_else(|cause| cause))}
                </p>
            </section>
            <section class="chore">
                <h2>"Start again"</h2>
                <p>"Erase everything that Oware has saved in this browser."</p>
                <button class="button danger" on:click=ask>
                    "Reset everything"
                </button>
                <p role="status" class="success">
                    {move || prose(erased.get())}
                </p>
            </section>
        </div>
        <Dialog
            title="Restore this backup?"
            open=Signal::derive(move || offered.read().is_some())
            close=move || offered.set(None)
        >
            <Offer offered restored />
        </Dialog>
        <Dialog title="Erase everything?" open=asking close=move || asking.set(false)>
            <p translate="yes">
                "Your games, stars, streaks and settings will go. Only a backup can bring them back."
            </p>
            <div class="actions" translate="yes">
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

/// What a backup will add, before it does.
#[component]
fn Offer(
    offered: RwSignal<Option<(Additions, Backup)>>,
    restored: RwSignal<Result<String, String>>,
) -> impl IntoView {
    let oware = use_oware();
    let new = offered.with_untracked(|offer| Some(offer.as_ref()?.0.clone()))?;
    let with_settings = RwSignal::new(false);
    let restore = move |_| {
        let Some((_, backup)) = offered.write().take() else { return };
        oware.apply(|cx| {
            let result = cx.restore(&backup, with_settings.get_untracked());
            let done = |new| format!("Your backup is restored. {}", say::left_out(&new));
            restored.set(result.map(done).map_err(say::restore_failed));
        });
    };
    let lines = say::additions(&new);
    Some(view! {
        <p translate="yes">
            {if lines.is_empty() { "It has no games or progress to add." } else { "It will add:" }}
        </p>
        <ul class="additions" translate="yes" hidden=lines.is_empty()>
            {lines.iter().map(|line| view! { <li>{line.clone()}</li> }).collect_view()}
        </ul>
        <p class="lead" translate="yes" hidden=new.left_out.is_empty()>
            {say::left_out(&new)}
        </p>
        <label class="switch" translate="yes" hidden=!new.other_settings>
            <span>"Use its settings too" <small>"They differ from yours"</small></span>
            <input
                type="checkbox"
                role="switch"
                on:change=move |event| with_settings.set(event_target_checked(&event))
            />
        </label>
        <div class="actions" translate="yes">
            <button class="button" on:click=move |_| offered.set(None)>
                "Cancel"
            </button>
            <button class="button primary" on:click=restore>
                "Restore"
            </button>
        </div>
    })
}

async fn read(file: &File) -> Result<Backup, String> {
    if file.size() > Backup::MAX_BYTES as f64 {
        return Err("That file is over 32 MB, too big for a backup. Nothing has changed.".into());
    }
    let bytes = transfer::read(file, Backup::MAX_BYTES).await;
    let bytes = bytes.ok_or("That file could not be read. Nothing has changed.")?;
    Backup::read(&bytes).map_err(say::backup_refused)
}
