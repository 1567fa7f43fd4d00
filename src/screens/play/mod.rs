//! A match: against the ladder or an equal, for practice, or between two people.

pub mod clocks;
mod header;
pub mod recap;
pub mod stopping;

use leptos::prelude::*;
use oware_play::{
    Match, Route, Venue,
    activities::{Aid, Playing},
    lessons::Lesson,
    playback::Phase,
    say,
};

use crate::{
    components::{Button, Dialog, icon_button, link, live_prose, offer},
    context::{Oware, memo, use_oware, watch},
    frame::{BoardScreen, Control, Frame},
};

pub fn screen(venue: Venue) -> Option<impl IntoView> {
    let (oware, mode) = (use_oware(), venue.mode());
    oware.open(Playing::new(venue));
    let frame = Frame::of::<Playing>()?;
    let over = memo(move || frame.live.phase.get() == Phase::Over);
    frame.cover.follow(memo(move || over.get() && oware.screens.read().is_some()));

    let is =
        move |check: &dyn Fn(&Match) -> bool| oware.app.read().match_at(venue).is_some_and(check);
    let (undo, redo) = (move || oware.act(Playing::undo), move || oware.act(Playing::redo));
    let hint = move || {
        frame.look_up();
        oware.act(Playing::ask_for_hint);
    };
    let command = Callback::new(move |key| match key {
        'u' => undo(),
        'r' => redo(),
        'h' => hint(),
        _ => {}
    });
    let new_game = move || oware.offer_game(oware.peek(|app| Playing::new(venue).new_game(app)));
    let hint_label =
        move || match oware.app.read().match_at(venue).and_then(|it| it.hints_left(mode)) {
            Some(left) => say!("action.hints-left", n = left),
            None => say!("action.hint"),
        };
    let is_strict = memo(move || oware.app.read().aids().tournament);
    let stopping = RwSignal::new(false);
    watch(move || stopping.set(!over.get() && stopping.get_untracked()));
    let menu = move || {
        let game = frame.live.table.read_untracked().showing().game.clone();
        let is_a_hint = venue == Venue::Campaign && !is(&Match::is_over);
        let can_analyse = !is_strict.get() || is(&Match::is_over);
        let (name, plies) =
            (if is_a_hint { "analyse-for-a-hint" } else { "analyse" }, game.plies());
        view! {
            <Button name="new-game" symbol="plus" action=new_game />
            <Button
                name=if venue == Venue::TwoPlayers { "end-game" } else { "resign" }
                symbol="flag"
                hidden=!is(&Match::is_under_way)
                action=move || stopping.set(true)
            />
            {can_analyse.then(|| link(name, Some("lens"), "", Route::Analysis(game, plies).hash()))}
        }
    };
    let overlay =
        move || oware.screens.get().map(|all| untrack(|| (all.clocks)(oware, venue, frame)));

    Some(view! {
        <BoardScreen
            frame
            command
            menu
            is_campaign=venue == Venue::Campaign
            header=move || header::header(oware, venue, over)
            notice=move || lesson_offer(oware, frame)
            panel=move || frame.settled_moves()
            overlay=overlay.into_any()
            cover=move || move || {
                oware.screens.get().map(|all| untrack(|| (all.recap)(oware, venue, frame.cover)))
            }
        >
            <Control name="undo" repeats=true hidden=is_strict enabled=move || is(&Match::can_undo) action=undo />
            <Control name="redo" repeats=true hidden=is_strict enabled=move || is(&Match::can_redo) action=redo />
            <Control
                name="replay"
                enabled=move || is(&|played| played.game().plies() > 0)
                action=move || frame.replay(1)
            />
            {match venue {
                Venue::TwoPlayers => {
                    view! { <Control name="new" symbol="plus" hidden=over action=new_game /> }.into_any()
                }
                _ => {
                    let enabled = move || is(&|played| played.can_hint(mode));
                    let hidden = move || over.get() || is_strict.get();
                    view! { <Control name="hint" label=hint_label hidden enabled explains=true action=hint /> }
                        .into_any()
                }
            }}
            <Control
                name="recap"
                symbol="chart"
                hidden=move || !over.get()
                action=move || frame.cover.toggle()
            />
        </BoardScreen>
        {forfeit(oware)}
        {move || oware.screens.get().map(|all| untrack(|| (all.stopping)(oware, venue, stopping)))}
    })
}

/// Asks before an aid that would count as a loss.
fn forfeit(oware: Oware) -> impl IntoView {
    let asked = move || oware.look(|it: &Playing, _| it.asked());
    let is_open = memo(move || asked().is_some());
    // Undo may be pressed many times running, and the next press is no answer to this.
    watch(move || {
        if is_open.get() {
            oware.guard.cover_everything();
        }
    });
    let keep = move || oware.act(Playing::keep_rated);
    let cost = move || {
        say!(match asked() {
            Some(Aid::Undo) => "match.forfeit-undo",
            Some(Aid::Warnings) => "match.forfeit-warnings",
            _ => "match.forfeit-hint",
        })
    };
    view! {
        <Dialog title="match.forfeit" open=is_open close=keep>
            <p>{live_prose(cost)}</p>
            <div class="actions">
                <Button name="forfeit" action=move || oware.act(Playing::forfeit) />
                <Button name="keep-rated" kind="primary" action=keep />
            </div>
        </Dialog>
    }
}

/// Shown on the first visit only, until it is dismissed or a move is made.
fn lesson_offer(oware: Oware, frame: Frame) -> impl IntoView {
    let open = RwSignal::new(!oware.peek(|app| app.schooling().offered));
    oware.apply(|cx| cx.offer_lessons());
    watch(move || {
        if open.get_untracked() && frame.live.table.read().showing().game.plies() > 0 {
            open.set(false);
        }
    });
    move || {
        open.get().then(|| {
            let decline = icon_button("decline", "close", move || open.set(false));
            let lesson = link("first-lesson", None, "", Route::Lesson(Lesson::Sow).hash());
            offer("match.newcomer", lesson, decline)
        })
    }
}
