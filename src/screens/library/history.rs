//! The finished games: searched, filtered, exported and deleted.

use leptos::prelude::*;
use oware_play::{
    Route, Venue,
    board::Verdict,
    game::Finished,
    library::{self, Filter, Library},
    say,
};

use crate::{
    browser::transfer,
    components::{
        Button, Dialog, icon, icon_button, live_prose, opponent_emblem, search_field, select, t,
    },
    context::{Oware, memo},
    screens::tile,
};

const VERDICTS: [Option<Verdict>; 4] =
    [None, Some(Verdict::Win), Some(Verdict::Draw), Some(Verdict::Loss)];

pub fn export(oware: Oware, filter: &Filter) {
    _ = transfer::download("oware-games.zip", &oware.peek(|app| library::export(filter, app)));
}

pub fn history(oware: Oware) -> impl IntoView {
    let page = memo(move || oware.look(|it: &Library, _| it.listed.to_vec()));
    let (total, asking) = (move || oware.look(|it: &Library, _| it.found), RwSignal::new(false));
    let delete_all = move || {
        asking.set(false);
        oware
            .act(|it: &mut Library, cx| it.delete(&Vec::from_iter(it.filter.apply(&cx.store)), cx));
    };
    let count = move || say!(if total() == 0 { "games.none" } else { "count.games" }, n = total());
    view! {
        <div class="tiles history">
            <h2>{t("games.yours")}</h2>
            {filters(oware)}
            <small role="status">{live_prose(count)}</small>
            {move || page.get().into_iter().map(|own| entry(oware, own)).collect_view()}
            <div class="actions">
                <Button
                    name="more"
                    hidden=move || total() <= page.read().len()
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
                    action=move || export(oware, &untrack(|| oware.look(|it: &Library, _| it.filter.clone())))
                />
            </div>
        </Dialog>
    }
}

fn filters(oware: Oware) -> impl IntoView {
    let filter = move || oware.look(|it: &Library, _| it.filter.clone());
    let narrow =
        move |change: &dyn Fn(&mut Filter)| oware.act(|it: &mut Library, cx| it.narrow(change, cx));
    let venues =
        Vec::from_iter([say!("games.any-mode")].into_iter().chain(Venue::ALL.map(Venue::name)));
    view! {
        <div class="filters" role="search">
            {search_field(
                "search",
                "games.search",
                Signal::derive(move || filter().words),
                Callback::new(move |words: String| narrow(&|it| it.words = words.clone())),
            )}
            {select(
                "games.mode",
                &venues,
                memo(move || filter().venue.map_or(0, |it| it as usize + 1)),
                Callback::new(move |at: usize| narrow(&|it| it.venue = Venue::ALL.get(at.wrapping_sub(1)).copied())),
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

fn entry(oware: Oware, own: Finished) -> impl IntoView {
    let (result, details, opponent) = (own.headline(), own.details(), own.players.opponent());
    let name = format!("{result}. {details}");
    let accuracy = opponent.and(own.accuracy).map(|value| {
        view! { <small title=say!("review.accuracy")>{say!("count.percent", n = value)}</small> }.into_any()
    });
    let tile = tile(
        own.route().unwrap_or(Route::Study),
        Some(opponent_emblem(opponent)),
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
