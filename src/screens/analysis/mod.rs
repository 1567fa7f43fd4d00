//! A free board, with the engine's view of every house.

mod editor;
mod play_on;

use editor::Editor;
use leptos::prelude::*;
use oware_engine::ananse::Variation;
use oware_play::{Route, activities::Analysing, study::chance};
use oware_rules::{Game, record::Record};
use play_on::PlayOn;

use crate::{
    components::{
        Control, Icon, Menu, MoveList, Share, Status, Stepper, Toll,
        board::{Board, Seating, Table},
        prose,
    },
    context::{navigate, use_oware},
    words::{Names, records, study as say},
};

#[component]
pub fn AnalysisScreen(game: Game, ply: usize, hash: String) -> impl IntoView {
    let oware = use_oware();
    let analysing = oware.enter(Analysing::new(game.clone(), ply));
    let (_, record) = records::about(oware.peek(|app| app.origin(&game, &hash)), &game);
    let here = Route::Analysis(game, ply);
    let analysis = Memo::new(move |_| analysing.read().analysis().clone());
    let toll = Memo::new(move |_| analysing.read().toll());
    let sow = move |house| oware.act(|it: &mut Analysing, cx| it.sow(house, cx));
    let seek = Callback::new(move |to| oware.act(|it: &mut Analysing, cx| it.seek(to, cx)));
    let cursor = Memo::new(move |_| analysis.read().cursor());
    let line = Memo::new(move |_| analysis.read().line().clone());
    let shown = Memo::new(move |_| analysis.read().shown());
    let position = Signal::derive(move || shown.read().position());
    let table = Table::new(Seating { hurried: true, ..Seating::for_game(shown.into()) });
    table.preview_as_set();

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
        let play = move |_| {
            if let Some((house, ..)) = variation.get_untracked() {
                sow(house);
            }
        };
        view! {
            <button hidden=move || variation.read().is_none() on:click=play>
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
            _ if toll.get().is_some() => "The engine is waiting".into(),
            Some(report) => format!("{whose} winning chances · depth {}{more}", report.depth),
            None => format!("{whose} winning chances…"),
        }
    };
    let status = Memo::new(move |_| Status::of(table, None));
    Status::speak(status, table);
    let departed = Memo::new(move |_| analysis.read().departure().is_some());
    let [editing, playing] = [(); 2].map(|()| RwSignal::new(false));
    // Names and comments belong to the game, and not to a departure from it.
    let record = Signal::derive(move || match line.get() {
        game if game == record.game => record.clone(),
        game => Record { game, ..Record::default() },
    });

    view! {
        <div class="study analysis">
            <header class="who">
                <div>
                    <h1>"Analysis"</h1>
                    <p>{depth}</p>
                </div>
                <Share route=Signal::derive(move || Route::Analysis(line.get(), cursor.get())) record />
            </header>
            <div class="stage">
                <Board
                    table
                    notes
                    hint=Signal::derive(move || variations.read().first().map(|best| best.0))
                    sow
                />
            </div>
            <div class="remarks">
                <Toll toll spend=move || oware.act(Analysing::spend_hint) />
                <p hidden=move || toll.get().is_some() && table.selected.get().is_none()>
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
                                        on:click=move |_| oware.act(Analysing::return_to_game)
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
                <MoveList game=line cursor seek />
            </aside>
            <div class="controls">
                <Stepper cursor seek plies=Signal::derive(move || line.read().plies()) />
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
        <Editor open=editing position />
        <PlayOn open=playing position />
    }
}
