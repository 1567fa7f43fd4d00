//! Everything that is saved: out to a file, back in from one, or erased.

use leptos::{prelude::*, task::spawn_local};
use oware_play::{
    App, say,
    store::{Additions, Backup, BackupError},
    words::join,
};
use web_sys::File;

use crate::{
    browser::transfer,
    components::{Button, Dialog, file_picker, live_prose, prose, switch, t},
    context::use_oware,
};

/// The words for how a restore went.
type Report = RwSignal<Result<String, String>>;

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    let save = move || {
        let name = format!("oware-backup-{}.json", oware.now().day());
        _ = transfer::download(&name, oware.app.write().back_up().as_bytes());
    };
    let (report, offered): (Report, _) = (RwSignal::new(Ok(String::new())), RwSignal::new(None));
    let choose = Callback::new(move |files: Vec<File>| {
        report.set(Ok(String::new()));
        spawn_local(async move {
            match read(&files[0]).await {
                Ok(backup) => {
                    let additions = oware.app.write().weigh(&backup);
                    offered.try_set(Some((additions, backup)));
                }
                Err(cause) => _ = report.try_set(Err(cause)),
            }
        });
    });
    let (asking, erased) = (RwSignal::new(false), RwSignal::new(String::new()));
    let ask = move || {
        erased.set(String::new());
        asking.set(true);
    };
    let erase = move || {
        oware.apply(|cx| cx.store.reset());
        asking.set(false);
        report.set(Ok(String::new()));
        erased.set(say!("backup.erased"));
    };
    view! {
        <div class="page">
            <h1>{t("title.backup")}</h1>
            <p class="lead">{t("backup.lead")}</p>
            <section class="chore">
                <h2>{t("backup.save")}</h2>
                <p>{t("backup.save-means")}</p>
                <Button name="save-backup" symbol="download" kind="primary" action=save />
            </section>
            <section class="chore">
                <h2>{t("action.restore")}</h2>
                <p>{t("backup.restore-means")}</p>
                {file_picker("choose-backup", false, choose)}
                <p role="status" class=move || if report.read().is_ok() { "success" } else { "problem" }>
                    {live_prose(move || report.get().unwrap_or_else(|cause| cause))}
                </p>
            </section>
            <section class="chore">
                <h2>{t("backup.install")}</h2>
                <p>{t("backup.install-means")}</p>
            </section>
            <section class="chore">
                <h2>{t("backup.reset")}</h2>
                <p>{t("backup.reset-means")}</p>
                <Button name="reset" kind="danger" action=ask />
                <p role="status" class="success">{live_prose(move || erased.get())}</p>
            </section>
        </div>
        <Dialog title="backup.ask" open=move || offered.read().is_some() close=move || offered.set(None)>
            {offer(offered, report)}
        </Dialog>
        <Dialog title="backup.erase" open=asking close=move || asking.set(false)>
            <p>{t("backup.erase-means")}</p>
            <div class="actions">
                <Button name="erase" kind="danger" action=erase />
                <Button name="keep" kind="primary" action=move || asking.set(false) />
            </div>
        </Dialog>
    }
}

/// What a backup will add, before it does.
fn offer(offered: RwSignal<Option<(Additions, Backup)>>, report: Report) -> Option<impl IntoView> {
    let (oware, with_settings) = (use_oware(), RwSignal::new(false));
    let new = offered.with_untracked(|offer| Some(offer.as_ref()?.0.clone()))?;
    let restore = move || {
        let Some((_, backup)) = offered.write().take() else { return };
        let result = oware.app.write().restore(&backup, with_settings.get_untracked());
        report.set(
            result
                .map(|new| join(&[say!("backup.restored"), new.caveat()]))
                .map_err(Additions::failure),
        );
    };
    let lines = new.lines();
    let settings = || {
        switch(
            "backup.settings",
            with_settings.into(),
            Callback::new(move |on| with_settings.set(on)),
        )
    };
    Some(view! {
        <p>{t(if lines.is_empty() { "backup.adds-nothing" } else { "backup.adds" })}</p>
        <ul class="additions" hidden=lines.is_empty()>
            {lines.iter().map(|line| view! { <li>{prose(line)}</li> }).collect_view()}
        </ul>
        <p class="lead" hidden=new.left_out.is_empty()>{prose(&new.caveat())}</p>
        {new.other_settings.then(settings)}
        <div class="actions">
            <Button name="cancel" action=move || offered.set(None) />
            <Button name="restore" kind="primary" action=restore />
        </div>
    })
}

async fn read(file: &File) -> Result<Backup, String> {
    if file.size() > Backup::MAX_BYTES as f64 {
        return Err(say!("backup.too-big"));
    }
    let bytes = transfer::read(file, Backup::MAX_BYTES).await;
    App::read_backup(&bytes.ok_or_else(|| say!("backup.unreadable"))?).map_err(BackupError::text)
}
