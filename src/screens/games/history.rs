//! The finished games: searched, filtered, exported and deleted.

use leptos::prelude::*;
use oware_play::{
    App, Archived, Mode, Verdict,
    activities::{Filter, Library},
    import::file_name,
    say,
    words::{finish, records},
    zip,
};

use crate::{
    browser::transfer,
    components::{Button, Dialog, icon, icon_button, live_prose, opponent_emblem, select, t},
    context::{Oware, memo},
    screens::tile,
};

const MODES: [Option<Mode>; 4] =
    [None, Some(Mode::Campaign), Some(Mode::Practice), Some(Mode::TwoPlayers)];
const VERDICTS: [Option<Verdict>; 4] =
    [None, Some(Verdict::Win), Some(Verdict::Draw), Some(Verdict::Loss)];

/// The games that pass the filter, newest first.
fn found(app: &App) -> Vec<&Archived> {
    app.activity().map_or(Vec::new(), |it: &Library| it.filter().apply(app.archive()))
}

pub fn export<'a>(games: impl Iterator<Item = &'a Archived>) {
    let file = |(index, own): (usize, &Archived)| {
        let record = own.record()?;
        Some((format!("{}-{:03}.ogn", file_name(&record), index + 1), record.to_string()))
    };
    let files: Vec<_> = games.enumerate().filter_map(file).collect();
    _ = transfer::download("oware-games.zip", &zip(&files));
}

pub fn history(oware: Oware) -> impl IntoView {
    let page = memo(move || {
        oware.look(|library: &Library, app| {
            let (all, row) = (found(app), |own: &&Archived| ((*own).clone(), app.own_address(own)));
            (all.len(), all.iter().take(library.listed()).map(row).collect::<Vec<_>>())
        })
    });
    let (total, asking) = (move || page.read().0, RwSignal::new(false));
    let delete_all = move || {
        asking.set(false);
        let doomed: Vec<_> = oware.peek(|app| found(app).into_iter().cloned().collect());
        oware.act(|library: &mut Library, cx| library.delete(&doomed, cx));
    };
    let count = move || say!(if total() == 0 { "games.none" } else { "count.games" }, n = total());
    view! {
        <div class="tiles history">
            <h2>{t("games.yours")}</h2>
            {filters(oware)}
            <small role="status">{live_prose(count)}</small>
            {move || page.get().1.into_iter().map(|(own, href)| entry(oware, own, href)).collect_view()}
            <div class="actions">
                <Button
                    name="more"
                    hidden=move || total() <= page.read().1.len()
                    action=move || oware.act(Library::list_more)
                />
                <Button
                    name="delete-all"
                    kind="danger"
                    label=move || say!("action.delete-all", n = total())
                    hidden=move || total() < 2
                    action=move || asking.set(true)
                />
            </div>
        </div>
        <Dialog title="games.ask" open=asking close=move || asking.set(false)>
            <p>{live_prose(move || say!("games.doomed", n = total()))}</p>
            <div class="actions">
                <Button name="confirm-delete" kind="danger" action=delete_all />
                <Button
                    name="export-first"
                    kind="primary"
                    action=move || oware.peek(|app| export(found(app).into_iter().rev()))
                />
            </div>
        </Dialog>
    }
}

fn filters(oware: Oware) -> impl IntoView {
    let filter = move || oware.look(|it: &Library, _| it.filter().clone());
    let narrow =
        move |change: &dyn Fn(&mut Filter)| oware.act(|it: &mut Library, _| it.narrow(change));
    view! {
        <div class="filters" role="search">
            <input
                class="field"
                type="search"
                data-action="search"
                aria-label=say!("games.search")
                placeholder=say!("games.search-hint")
                prop:value=move || filter().words
                on:input=move |event| narrow(&|it| it.words = event_target_value(&event))
            />
            {select(
                "games.mode",
                &["games.any-mode", "mode.campaign", "mode.practice", "mode.two-players"].map(|key| say!(key)),
                memo(move || MODES.iter().position(|&it| it == filter().mode).unwrap_or(0)),
                Callback::new(move |at| narrow(&|it| it.mode = MODES.get(at).copied().flatten())),
            )}
            {select(
                "games.result",
                &["games.any-result", "games.won", "games.drawn", "games.lost"].map(|key| say!(key)),
                memo(move || VERDICTS.iter().position(|&it| it == filter().verdict).unwrap_or(0)),
                Callback::new(move |at| narrow(&|it| it.verdict = VERDICTS.get(at).copied().flatten())),
            )}
        </div>
    }
}

fn entry(oware: Oware, own: Archived, href: Option<String>) -> impl IntoView {
    let result = own.game().and_then(|game| finish::headline(&game, own.stop(), own.seats()));
    let result = result.unwrap_or_else(|| say!("games.unreadable"));
    let details = records::details(&own);
    let name = format!("{result}. {details}");
    let accuracy = own.rung.and(own.accuracy).map(|value| {
        view! { <small title=say!("review.accuracy")>{say!("count.percent", n = value)}</small> }.into_any()
    });
    let tile = tile(
        href.unwrap_or_default(),
        Some(opponent_emblem(own.seats().0.north)),
        result,
        details,
        accuracy,
    );
    let doomed = [own];
    deletable(
        tile,
        name,
        Callback::new(move |()| oware.act(|it: &mut Library, cx| it.delete(&doomed, cx))),
    )
}

/// A tile, with a bin beside it.
pub fn deletable(tile: AnyView, name: String, delete: Callback<()>) -> AnyView {
    view! {
        <div class="entry">
            {tile}
            <button
                class="bare"
                data-action="delete"
                aria-label=say!("action.delete", game = name)
                on:click=move |_| delete.run(())
            >
                {icon("bin")}
            </button>
        </div>
    }
    .into_any()
}

/// Says what was last deleted, and offers it back.
pub fn deleted(oware: Oware) -> impl IntoView {
    let news = memo(move || oware.look(|it: &Library, _| it.last_deleted().unwrap_or_default()));
    let offer = move || {
        view! {
            <div class="trouble done">
                <p>{news.get()}</p>
                <Button name="undo" action=move || oware.act(Library::undo_delete) />
                {icon_button("close", "close", move || oware.act(Library::keep_deleted))}
            </div>
        }
    };
    view! { <div role="status">{move || (!news.read().is_empty()).then(offer)}</div> }
}
