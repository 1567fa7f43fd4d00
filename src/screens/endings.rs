//! Endings to play out: the list, and the board.

use leptos::prelude::*;
use oware_engine::Rung;
use oware_play::{
    App, Destination, Route, Seat, Verdict,
    activities::{Finishing, Overview},
    drills::{Ending, Family},
    playback::Phase,
    say,
};

use crate::{
    components::{icon, link, opponent_emblem, prose, t},
    context::{go_to, use_oware},
    frame::{BoardScreen, Control, Frame, heading},
};

pub fn list() -> impl IntoView {
    let oware = use_oware();
    oware.open(Overview);
    let family = move |family: Family| {
        let entries = move || {
            let app = oware.app.read();
            Ending::all().filter(|it| it.family == family).map(|it| entry(&app, it)).collect_view()
        };
        view! {
            <section class="chore">
                <h2>{prose(&family.name())}</h2>
                <p>{prose(&family.tip())}</p>
                <div class="numbers">{entries}</div>
            </section>
        }
    };
    view! {
        <div class="page">
            <h1>{t("train.endings")}</h1>
            <p class="lead">{t("ending.lead")}</p>
            <div class="families">{Family::ALL.map(family)}</div>
        </div>
    }
}

fn entry(app: &App, ending: Ending) -> impl IntoView + use<> {
    let is_done = app.has_finished(&ending);
    let is_next = Ending::all().find(|it| !app.has_finished(it)) == Some(ending);
    let key = if is_done { "ending.entry-done" } else { "ending.entry" };
    view! {
        <a
            class="button"
            class:primary=is_next
            class:done=is_done
            href=ending.hash()
            aria-label=say!(key, n = ending.number, goal = ending.goal())
        >
            {if is_done { icon("take") } else { ending.number.to_string().into_any() }}
        </a>
    }
}

pub fn play(ending: Ending) -> Option<impl IntoView> {
    let oware = use_oware();
    oware.open(Finishing::new(ending));
    let frame = Frame::of::<Finishing>()?;
    let passed = move || {
        oware
            .look(|it: &Finishing, _| it.has_passed())
            .filter(|_| frame.live.phase.get() == Phase::Over)
    };
    let has_moved = move || oware.look(|it: &Finishing, _| it.has_moved());
    let undo = move || oware.act(Finishing::undo);
    let is_lost = ending.result == Verdict::Loss;
    let place = move || say!("ending.place", n = ending.number, family = ending.family.name());
    let menu = move || {
        let game = frame.live.table.read_untracked().showing().game.clone();
        (
            link("all-endings", Some("flag"), "", Destination::Endings.hash()),
            link("analyse", Some("lens"), "", Route::Analysis(game, 0).hash()),
        )
    };
    Some(view! {
        <BoardScreen
            frame
            menu
            header=move || (opponent_emblem(Seat::Opponent(Rung::ANANSE)), heading(move || ending.goal(), place))
            command=Callback::new(move |key| (key == 'u').then(undo).unwrap_or(()))
        >
            <Control name="undo" repeats=true enabled=has_moved action=undo />
            <Control
                name="retry"
                symbol="replay"
                enabled=has_moved
                urged=move || passed() == Some(false)
                action=move || oware.act(Finishing::retry)
            />
            <Control
                name="swap"
                symbol="flip"
                urged=move || is_lost && passed().is_some()
                action=move || go_to(&ending.swapped().hash())
            />
            <Control
                name="next"
                symbol="arrow"
                urged=move || !is_lost && passed() == Some(true)
                action=move || go_to(&Finishing::new(ending).exit())
            />
        </BoardScreen>
    })
}
