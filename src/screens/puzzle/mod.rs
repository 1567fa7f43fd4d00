//! The daily puzzle, a past day's, or an extra.

mod calendar;

pub use calendar::{calendar, streak_facts};
use leptos::prelude::*;
use oware_engine::puzzle::PuzzleId;
use oware_play::{
    App, Route,
    activities::Solving,
    playback::Phase,
    puzzles::{Attempt, Desk, Mark, Standing},
    words::puzzles as words,
};

use super::waiting;
use crate::{
    components::{Button, Dialog, emblem, icon, icon_button, link, offer, share_link, t},
    context::{Oware, go_to, memo, use_oware},
    frame::{BoardScreen, Control, Cover, Frame, card, heading},
};

pub fn screen(desk: Desk) -> impl IntoView {
    let oware = use_oware();
    oware.open(Solving::new(desk));
    let found = memo(move || {
        oware.look(|it: &Solving, _| (it.attempt().map(Attempt::id), it.is_unavailable()))
    });
    move || match found.get() {
        (Some(id), _) => untrack(|| solve(oware, id)).into_any(),
        (_, false) => waiting("puzzle.loading"),
        (_, true) => {
            let is_extra = matches!(desk, Desk::Other(PuzzleId::Extra(_)));
            view! {
                <div class="page">
                    <h1>{t(if is_extra { "puzzle.missing" } else { "puzzle.not-out" })}</h1>
                    {link("todays-puzzle", None, "primary", Route::Puzzle(Desk::Daily).hash())}
                </div>
            }
            .into_any()
        }
    }
}

fn today(app: &App) -> PuzzleId {
    PuzzleId::Day(app.now().day().0)
}

fn solve(oware: Oware, id: PuzzleId) -> Option<impl IntoView> {
    let frame = Frame::of::<Solving>()?;
    let is = move |check: &dyn Fn(&Attempt) -> bool| {
        oware.look(|it: &Solving, _| it.attempt().is_some_and(check))
    };
    let at_rest = move || frame.live.phase.get() == Phase::Over;
    let solved = memo(move || at_rest() && is(&|it| it.standing() == Standing::Solved));
    frame.cover.follow(solved);

    let (asking, sharing) = (RwSignal::new(false), RwSignal::new(false));
    let result = Callback::new(move |()| {
        Some((oware.peek(|app| words::boast(app, id))?, Route::Puzzle(Desk::Other(id)).hash()))
    });
    let reveal = move || {
        asking.set(false);
        frame.cover.lift();
        oware.act(Solving::reveal);
    };
    let ask_or_reveal = move || match untrack(|| oware.look(Solving::is_at_stake)) {
        true => asking.set(true),
        false => reveal(),
    };
    let retry = move || {
        frame.cover.lift();
        oware.act(Solving::retry);
    };
    let show_calendar = move || {
        // An action reads the clock, in case the date has changed unseen.
        oware.apply(|_| {});
        frame.cover.toggle();
    };
    let started = move || is(&|it| it.game().plies() > 0);
    let is_done = move || is(&Attempt::is_done);
    let analyse = move || {
        go_to(&Route::Analysis(frame.live.table.read_untracked().showing().game.clone(), 0).hash());
    };
    let day = memo(move || oware.app.read().now().day().0);
    let cover = move || {
        move || {
            _ = day.read();
            oware.peek(|app| progress(app, id, frame.cover, solved.get_untracked(), sharing))
        }
    };
    Some(view! {
        <BoardScreen
            frame
            cover
            header=move || header(oware, id)
            notice=move || new_day(oware)
            command=Callback::new(move |key| (key == 'u').then(retry).unwrap_or(()))
        >
            <Control
                name="retry"
                symbol="undo"
                enabled=started
                urged=move || at_rest() && is(&|it| matches!(it.standing(), Standing::Refuted { .. }))
                action=retry
            />
            <Control name="replay" enabled=started action=move || frame.replay(usize::MAX) />
            <Control name="solution" symbol="hint" hidden=is_done action=ask_or_reveal />
            <Control name="analyse" symbol="lens" hidden=move || !is_done() action=analyse />
            <Control name="calendar" action=show_calendar />
        </BoardScreen>
        {share_link(sharing, "share.puzzle", result)}
        <Dialog title="puzzle.ask" open=asking close=move || asking.set(false)>
            <p>{t("puzzle.forfeit")}</p>
            <div class="actions">
                <Button name="reveal" action=reveal />
                <Button name="keep-trying" kind="primary" action=move || asking.set(false) />
            </div>
        </Dialog>
    })
}

fn header(oware: Oware, id: PuzzleId) -> Option<impl IntoView> {
    let (puzzle, is_daily) = oware.peek(|app| {
        app.puzzles()
            .attempt(Desk::Other(id))
            .map(|it| (it.puzzle().clone(), it.is_in_time(app.now())))
    })?;
    let streak = move || oware.app.with(|app| app.puzzles().streak(app.now()).current.to_string());
    let tally = view! {
        <span class="tally">
            <b>{icon("flame")} {streak}</b>
            <small>{t("puzzle.streak")}</small>
        </span>
    };
    let heading = heading(move || words::heading(&puzzle), move || words::name(id, is_daily));
    Some((emblem("puzzle", 2), heading, is_daily.then_some(tally)))
}

/// Offers today's puzzle, over the header of yesterday's.
fn new_day(oware: Oware) -> impl IntoView {
    let dismissed = RwSignal::new(false);
    let is_due = memo(move || oware.look(|it: &Solving, _| it.is_superseded()) && !dismissed.get());
    move || {
        is_due.get().then(|| {
            let hash = Route::Puzzle(Desk::Other(oware.peek(today))).hash();
            let later = icon_button("later", "close", move || dismissed.set(true));
            offer("puzzle.new-day", link("todays-puzzle", None, "", hash), later)
        })
    }
}

/// The streak, the calendar, and the way on to another puzzle.
fn progress(
    app: &App,
    id: PuzzleId,
    cover: Cover,
    solved: bool,
    sharing: RwSignal<bool>,
) -> AnyView {
    let (puzzles, today) = (app.puzzles(), today(app));
    let title = match puzzles.mark(id) {
        _ if !solved => "puzzle.yours",
        Some(Mark::Revealed) => "puzzle.helped",
        _ => "solve.solved",
    };
    let go = move |desk| {
        cover.close();
        go_to(&Route::Puzzle(desk).hash());
    };
    let (extra, today_waits) =
        (puzzles.next_extra(id), id != today && puzzles.mark(today).is_none());
    let content = view! {
        <header>
            <h2>{t(title)}</h2>
        </header>
        {streak_facts(app)}
        {calendar(app, Callback::new(go))}
        <div class="actions">
            <Button name="share-result" hidden=words::boast(app, id).is_none() action=move || sharing.set(true) />
            <Button name="today" kind="primary" hidden=!today_waits action=move || go(Desk::Other(today)) />
            <Button
                name="more-puzzles"
                kind=if today_waits { "" } else { "primary" }
                action=move || go(Desk::Other(extra))
            />
        </div>
    };
    card("progress", "puzzle.yours", cover, content.into_any())
}
