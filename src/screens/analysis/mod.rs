//! A free board, with the engine's view of every house.

mod editor;
mod play_on;

use leptos::prelude::*;
use oware_play::{
    Route, Seats,
    activities::{Analysing, Seated, Toll},
    say,
    study::Analysis,
    words::line,
};
use oware_rules::Game;

use crate::{
    components::{Button, link, live_prose, share},
    context::{Oware, memo, use_oware},
    frame::{BoardScreen, Control, Frame, heading, moves, stepper, steps_of},
};

/// How many moves of a line fit beside its chance.
const LINE_LENGTH: usize = 8;

pub fn screen(game: &Game, ply: usize, hash: &str) -> Option<impl IntoView + use<>> {
    let oware = use_oware();
    oware.open(Analysing::new(super::games::subject(oware, game, hash), ply));
    if game.plies() == 0 {
        oware.app.write().unflip(Seats::TWO_PEOPLE);
    }
    let frame = Frame::of::<Analysing>()?;
    let number = move |of: fn(&Analysis) -> usize| {
        memo(move || oware.look(|it: &Analysing, _| of(it.analysis())))
    };
    let (cursor, plies) = (number(Analysis::cursor), number(|it| it.line().plies()));
    let seek = Callback::new(move |to| oware.act(|it: &mut Analysing, cx| it.seek(to, cx)));
    let whole_line = memo(move || oware.look(|it: &Analysing, _| it.analysis().line().clone()));

    let shared = Callback::new(move |()| {
        let route = Route::Analysis(whole_line.get(), cursor.get());
        oware.look(|it: &Analysing, _| Some((route.hash(), it.record())))
    });
    let progress = move || oware.look(|it: &Analysing, _| it.progress());
    let remarks = move || {
        view! {
            <div class="actions">
                {spend_hint(
                    move || oware.look(|it: &Analysing, _| it.toll()),
                    move || oware.act(Analysing::spend_hint),
                )}
                <Button
                    name="return-to-game"
                    kind="primary"
                    hidden=move || oware.look(|it: &Analysing, _| it.analysis().departure().is_none())
                    action=move || oware.act(Analysing::return_to_game)
                />
            </div>
        }
    };
    let entries = move || whole_line.read().sowings().iter().map(|&it| (it, None)).collect();
    let menu = move || {
        let address = untrack(|| oware.look(|it: &Analysing, _| it.review_address()));
        address.map(|address| link("review", Some("chart"), "", address))
    };
    let [editing, playing] = [(); 2].map(|()| RwSignal::new(false));
    let position = move || frame.live.table.read_untracked().showing().game.position();
    Some(view! {
        <BoardScreen
            frame
            remarks
            menu
            header=move || (heading(|| say!("title.analysis"), progress), share(shared))
            panel=move || (lines(oware), moves(entries, Some((cursor, seek))))
        >
            {stepper(cursor, plies, false, steps_of(cursor, seek))}
            <Control name="set-up" symbol="pencil" action=move || editing.set(true) />
            <Control
                name="play-on"
                symbol="target"
                enabled=move || !frame.live.table.read().showing().game.is_over()
                action=move || playing.set(true)
            />
        </BoardScreen>
        {editor::dialog(editing, position)}
        {play_on::dialog(playing, position)}
    })
}

/// The button that lets the engine speak of the position in an unfinished game.
pub fn spend_hint(
    toll: impl Fn() -> Option<Toll> + Copy + Send + Sync + 'static,
    spend: impl Fn() + Send + Sync + 'static,
) -> impl IntoView {
    let label = move || toll().map(Toll::offer).unwrap_or_default();
    let hidden = move || !toll().is_some_and(Toll::can_be_paid);
    view! { <Button name="spend-hint" kind="primary" label hidden action=spend /> }
}

/// One row for each rank, so that a deeper search changes text and never steals the focus.
fn lines(oware: Oware) -> impl IntoView {
    let row = move |rank: usize| {
        let read = move || {
            oware.look(|it: &Analysing, _| {
                it.lines().into_iter().nth(rank).map(|(chance, moves)| (chance, moves.to_vec()))
            })
        };
        let play = move |_| {
            if let Some(&house) = untrack(read).unwrap_or_default().1.first() {
                oware.act(|it: &mut Analysing, cx| it.sow(house, cx));
            }
        };
        view! {
            <button data-action="play-line" hidden=move || read().is_none() on:click=play>
                <b>{move || read().unwrap_or_default().0}</b>
                {live_prose(move || line(read().unwrap_or_default().1.into_iter().take(LINE_LENGTH)))}
            </button>
        }
    };
    view! {
        <div class="lines" role="group" aria-label=say!("analysis.lines")>{(0..6).map(row).collect_view()}</div>
    }
}
