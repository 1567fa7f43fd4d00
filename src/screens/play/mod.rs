//! A match: against the ladder, for practice, or between two people.

mod recap;

use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{
    Match, Mode, Route, Verdict,
    activities::Playing,
    lessons::Lesson,
    playback::Phase,
    say,
    words::{mode_name, opponents},
};

pub use recap::recap;

use crate::{
    components::{Button, icon_button, link, offer, opponent_emblem, stars, t},
    context::{Oware, memo, use_oware, watch},
    frame::{BoardScreen, Control, Frame, heading, moves},
};

pub fn screen(mode: Mode) -> Option<impl IntoView> {
    let oware = use_oware();
    oware.open(Playing::new(mode));
    let frame = Frame::of::<Playing>()?;
    let over = memo(move || frame.live.phase.get() == Phase::Over);
    frame.cover.follow(memo(move || over.get() && oware.screens.read().is_some()));

    let is =
        move |check: &dyn Fn(&Match) -> bool| oware.app.read().match_in(mode).is_some_and(check);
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
    let new_game = move || oware.offer_game(oware.peek(|app| Playing::new(mode).new_game(app)));
    let hint_label =
        move || match oware.app.read().match_in(mode).and_then(|it| it.hints_left(mode)) {
            Some(left) => say!("action.hints-left", n = left),
            None => say!("action.hint"),
        };
    let menu = move || {
        let game = frame.live.table.read_untracked().showing().game.clone();
        let is_a_hint = mode == Mode::Campaign && !game.is_over();
        let (name, plies) =
            (if is_a_hint { "analyse-for-a-hint" } else { "analyse" }, game.plies());
        view! {
            <Button name="new-game" symbol="plus" action=new_game />
            {link(name, Some("lens"), "", Route::Analysis(game, plies).hash())}
        }
    };
    // A move is listed once its seeds have come to rest.
    let settled = move || {
        let table = frame.live.table.read();
        let sowings = table.playback().shown().sowings();
        let count = sowings.len() - usize::from(table.playback().is_moving());
        sowings[..count].iter().map(|&sowing| (sowing, None)).collect()
    };

    Some(view! {
        <BoardScreen
            frame
            command
            menu
            is_campaign=mode == Mode::Campaign
            header=move || header(oware, mode, over)
            notice=move || lesson_offer(oware, frame)
            panel=move || moves(settled, None)
            cover=move || move || {
                oware.screens.get().map(|all| untrack(|| (all.recap)(oware, mode, frame.cover)))
            }
        >
            <Control name="undo" repeats=true enabled=move || is(&Match::can_undo) action=undo />
            <Control name="redo" repeats=true enabled=move || is(&Match::can_redo) action=redo />
            <Control
                name="replay"
                enabled=move || is(&|played| played.game().plies() > 0)
                action=move || frame.replay(1)
            />
            {match mode {
                Mode::TwoPlayers => {
                    view! { <Control name="new" symbol="plus" hidden=over action=new_game /> }.into_any()
                }
                _ => {
                    let enabled = move || is(&|played| played.can_hint(mode));
                    view! {
                        <Control name="hint" label=hint_label hidden=over enabled explains=true action=hint />
                    }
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
    })
}

fn header(oware: Oware, mode: Mode, over: Memo<bool>) -> impl IntoView {
    let number: Memo<usize> = memo(move || {
        oware.app.read().match_in(mode).and_then(Match::rung).map_or(0, |it| it.number().into())
    });
    let rung = move || Rung::new(number.get() as u8);
    let title = move || rung().map_or_else(|| mode_name(mode), |rung| opponents::name(rung).into());
    let subtitle = move || {
        let Some(rung) = rung() else { return say!("match.two-players") };
        let place = match mode {
            Mode::Campaign => say!("match.rung", n = rung.number(), rungs = Rung::TOP.number()),
            _ => mode_name(mode),
        };
        opponents::title(rung)
            .map_or(place.clone(), |it| say!("match.titled", title = it, place = place))
    };
    let lit: Memo<usize> = memo(move || match oware.app.read().match_in(mode) {
        Some(played) if !over.get() || played.verdict() == Some(Verdict::Win) => {
            let is_aided = !over.get() && oware.app.read_untracked().aids().any();
            played.stars_at_stake().min(3 - u8::from(is_aided)).into()
        }
        _ => 0,
    });
    let tally = move || {
        view! {
            <span class="tally">
                {move || stars(lit.get() as u8, "match.at-stake")} <small>{t("match.for-a-win")}</small>
            </span>
        }
    };
    (
        move || opponent_emblem(rung()),
        heading(title, subtitle),
        (mode == Mode::Campaign).then(tally),
    )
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
            offer("match.newcomer", "first-lesson", Route::Lesson(Lesson::Sow).hash(), decline)
        })
    }
}
