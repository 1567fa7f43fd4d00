//! A match: against the computer, between two people here, by link, or live.

pub mod choose;
pub mod clocks;
mod header;
pub mod link;
pub mod live;
pub mod recap;
pub mod stopping;

use leptos::prelude::*;
use oware_play::{
    Mode, Route, Venue,
    board::playback::Phase,
    exercise::welcome,
    game::{NewGame, Playing, matches::Match},
    say,
};

use crate::{
    browser::timer::Timer,
    components::{Button, link, offer},
    context::{Oware, memo, use_oware, watch},
    frame::{BoardScreen, Control, Frame},
};

pub fn screen(mode @ Mode { venue, rules }: Mode) -> Option<impl IntoView> {
    let oware = use_oware();
    oware.open(Playing::new(mode));
    if venue == Venue::Campaign {
        oware.apply(|cx| welcome::offer_guide(rules, cx));
    }
    let frame = Frame::of::<Playing>()?;
    wait_to_tell(oware, frame);
    let over = memo(move || frame.live.phase.get() == Phase::Over);
    frame.cover.follow(memo(move || over.get() && oware.screens.read().is_some()));

    let played = memo(move || oware.app.read().match_at(mode));
    let is = move |check: &dyn Fn(&Match) -> bool| played.read().as_ref().is_some_and(check);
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
    let new_game = move || {
        _ = played
            .get_untracked()
            .map(|it| oware.offer_game(oware.peek(|app| NewGame::after(&it, app))))
    };
    let hint_label = move || match played.read().as_ref().and_then(Match::hints_left) {
        Some(left) => say!("action.hints-left", n = left),
        None => say!("action.hint"),
    };
    let is_strict = memo(move || !is(&|it| it.allows_help(&oware.app.read())));
    let can_finish = memo(move || oware.look(|it: &Playing, cx| it.offer_to_finish(cx).is_some()));
    let stopping = RwSignal::new(false);
    watch(move || stopping.set(!over.get() && stopping.get_untracked()));
    let menu = move || {
        let game = frame.live.state.read_untracked().showing.game.clone();
        let can_analyse = !is_strict.get() || is(&Match::is_over);
        let is_guided = is(&|it| it.guide.is_some());
        view! {
            <Button name="new-game" symbol="plus" action=new_game />
            <Button
                name=if is_guided { "stop-guide" } else { "start-guide" }
                symbol="book"
                hidden=!is(&|it| !it.is_over() && oware.peek(|app| it.can_be_guided(app)))
                action=move || set_guide(oware, !is_guided)
            />
            <Button
                name=if venue == Venue::TwoPlayers { "end-game" } else { "resign" }
                symbol="flag"
                hidden=!is(&|it| it.is_under_way() && !it.is_rated)
                action=move || stopping.set(true)
            />
            {can_analyse.then(|| link("analyse", Some("lens"), "", Route::to_analyse(&game, game.plies())))}
        }
    };
    let overlay =
        move || oware.screens.get().map(|all| untrack(|| (all.clocks)(oware, mode, frame)));

    Some(view! {
        <BoardScreen
            frame
            command
            menu
            venue
            header=move || header::header(oware, venue, played, frame)
            notice=move || guide_offer(oware, played)
            panel=move || frame.settled_moves()
            overlay=overlay.into_any()
            cover=move || move || {
                oware.screens.get().map(|all| untrack(|| (all.recap)(oware, mode, frame.cover)))
            }
        >
            <Control name="undo" repeats=true hidden=is_strict enabled=move || is(&Match::can_undo) action=undo />
            <Control name="redo" repeats=true hidden=is_strict enabled=move || is(&Match::can_redo) action=redo />
            <Control
                name="finish"
                symbol="forward"
                urged=true
                hidden=move || !can_finish.get()
                action=move || oware.act(Playing::finish)
            />
            <Control
                name="replay"
                hidden=can_finish
                enabled=move || is(&|played| played.game().plies() > 0)
                action=move || frame.replay(1)
            />
            {match venue {
                Venue::TwoPlayers => {
                    view! { <Control name="new" symbol="plus" hidden=over action=new_game /> }.into_any()
                }
                _ => {
                    let enabled = move || is(&Match::can_hint);
                    let hidden = move || over.get() || is_strict.get();
                    view! { <Control name="hint" label=hint_label hidden enabled explains=true action=hint /> }
                        .into_any()
                }
            }}
            <Control
                name="resign"
                symbol="flag"
                hidden=move || over.get() || !is(&|it| it.is_rated)
                enabled=move || is(&Match::is_under_way)
                action=move || stopping.set(true)
            />
            <Control
                name="recap"
                symbol="chart"
                hidden=move || !over.get()
                action=move || frame.cover.toggle()
            />
        </BoardScreen>
        {move || oware.screens.get().map(|all| untrack(|| (all.stopping)(oware, mode, stopping)))}
    })
}

fn set_guide(oware: Oware, is_wanted: bool) {
    oware.act(|it: &mut Playing, cx| it.set_guide(is_wanted, cx));
}

fn guide_offer(oware: Oware, played: Memo<Option<Match>>) -> impl IntoView {
    let is_open = memo(move || played.read().as_ref().is_some_and(Match::is_guide_on_offer));
    let answer = move |name, is_wanted| {
        view! { <Button name action=move || set_guide(oware, is_wanted) /> }.into_any()
    };
    move || {
        is_open.get().then(|| {
            offer(&say!("match.newcomer"), answer("guide-me", true), answer("decline", false))
        })
    }
}

/// The guide's wait begins once the seeds are at rest.
fn wait_to_tell(oware: Oware, frame: Frame) {
    let timer = Timer::default();
    let patience = memo(move || {
        let is_ready = frame.live.phase.get() == Phase::YourTurn;
        is_ready.then(|| oware.look(Playing::patience)).flatten()
    });
    watch(move || match patience.get() {
        Some(millis) => timer.set(millis, move || oware.act(Playing::tell)),
        None => timer.cancel(),
    });
}
