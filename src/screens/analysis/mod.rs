//! A free board, with the engine's view of every house.

mod editor;
mod play_on;

use editor::Editor;
use leptos::prelude::*;
use oware_engine::ananse::Variation;
use oware_play::{Event, Route, study::chance};
use oware_rules::record::Record;
use play_on::PlayOn;

use super::no_hints_left;
use crate::{
    components::{
        Control, Icon, Menu, MoveList, ShareDialog, Status, Stepper,
        board::{Board, Seating, Table},
        prose,
    },
    context::{navigate, use_oware},
    words::{Names, study as say},
};

#[component]
pub fn AnalysisScreen() -> impl IntoView {
    let oware = use_oware();
    let latest = oware.select(|app| app.analysis().cloned());
    let Some(first) = latest.get_untracked() else { return no_hints_left() };
    let here = Route::Analysis(first.game().clone(), first.cursor());
    let analysis = Memo::new(move |_| latest.get().unwrap_or_else(|| first.clone()));
    let cursor = Memo::new(move |_| analysis.read().cursor());
    let line = Memo::new(move |_| analysis.read().line().clone());
    let shown = Memo::new(move |_| analysis.read().shown());
    let position = Signal::derive(move || shown.read().position());
    let table = Table::new(Seating { hurried: true, ..Seating::for_game(shown.into()) });
    Effect::new(move || table.previews.set(oware.settings.get().previews));

    let variations = Memo::new(move |_| {
        let mover = position.get().turn();
        let row = |v: &Variation| {
            Some((*v.moves.first()?, say::percent(chance(v, mover)), say::line(&v.moves)))
        };
        analysis
            .read()
            .report()
            .map_or(Vec::new(), |report| report.variations.iter().filter_map(row).collect())
    });
    let notes = Signal::derive(move || {
        variations.get().into_iter().map(|(house, chance, _)| (house, chance)).collect::<Vec<_>>()
    });
    // One row for each rank, so that a deeper search changes text and never steals the focus.
    let row = move |rank: usize| {
        let variation = Memo::new(move |_| variations.read().get(rank).cloned());
        let sow = move |_| {
            if let Some((house, ..)) = variation.get_untracked() {
                oware.send(Event::Sow(house));
            }
        };
        view! {
            <button hidden=move || variation.read().is_none() on:click=sow>
                {move || {
                    variation
                        .get()
                        .map(|(_, chance, line)| {
                            view! {
                                <b>{chance}</b>
                                <span>{prose(&line)}</span>
                            }
                        })
                }}
            </button>
        }
    };
    let depth = move || {
        let analysis = analysis.read();
        let whose = Names::TWO_PLAYERS.whose(position.get().turn());
        let more = if analysis.is_thinking() { "…" } else { "" };
        match analysis.report() {
            _ if shown.read().is_over() => "The game is over".into(),
            Some(report) => format!("{whose} winning chances · depth {}{more}", report.depth),
            None => format!("{whose} winning chances…"),
        }
    };
    let status = Memo::new(move |_| Status::of(table, None));
    Status::speak(status, table);
    let departed = Memo::new(move |_| analysis.read().departure().is_some());
    let [sharing, editing, playing] = [(); 3].map(|()| RwSignal::new(false));

    view! {
        <div class="study analysis">
            <header class="who">
                <div>
                    <h1>"Analysis"</h1>
                    <p>{depth}</p>
                </div>
                <button class="bare" aria-label="Share" on:click=move |_| sharing.set(true)>
                    <Icon name="share" />
                </button>
            </header>
            <div class="stage">
                <Board
                    table
                    notes
                    hint=Signal::derive(move || variations.read().first().map(|best| best.0))
                    sow=move |house| oware.send(Event::Sow(house))
                />
            </div>
            <div class="remarks">
                <p>
                    {move || prose(&status.read().news)} " "
                    <b>{move || prose(&status.read().prompt)}</b>
                </p>
                <div class="actions">
                    {move || {
                        departed
                            .get()
                            .then(|| {
                                view! {
                                    <button
                                        class="button primary"
                                        on:click=move |_| oware.send(Event::Undo)
                                    >
                                        "Return to the game"
                                    </button>
                                }
                            })
                    }}
                </div>
            </div>
            <aside>
                <div class="lines" role="group" aria-label="Best lines">
                    {(0..6).map(row).collect_view()}
                </div>
                <MoveList game=line cursor />
            </aside>
            <div class="controls">
                <Stepper cursor plies=Signal::derive(move || line.read().plies()) />
                <Control icon="pencil" label="Set up" action=move || editing.set(true) />
                <Control
                    icon="target"
                    label="Play on"
                    enabled=Signal::derive(move || !shown.read().is_over())
                    action=move || playing.set(true)
                />
                <Menu here>
                    <button
                        hidden=move || line.read().plies() == 0
                        on:click=move |_| navigate(&Route::Review(line.get_untracked()))
                    >
                        <Icon name="chart" />
                        <span>"Review"</span>
                    </button>
                </Menu>
            </div>
        </div>
        <ShareDialog
            open=sharing
            route=Signal::derive(move || Route::Analysis(line.get(), cursor.get()))
            record=Signal::derive(move || Record {
                game: line.get(),
                ..Record::default()
            })
        />
        <Editor open=editing position />
        <PlayOn open=playing position />
    }
    .into_any()
}
