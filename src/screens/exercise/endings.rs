//! Endings to play out: the list, and the board.

use leptos::prelude::*;
use oware_engine::{Opponent, Rung};
use oware_play::{
    App, Route,
    board::Verdict,
    exercise::{Ending, Exercise, Family, Standing},
    say,
};

use super::Desk;
use crate::{
    components::{icon, link, opponent_emblem, prose, t},
    context::{go_to, use_oware},
    frame::{BoardScreen, Control},
};

pub fn list() -> impl IntoView {
    let oware = use_oware();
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
    let is_done = ending.is_passed(app);
    let is_next = Ending::all().find(|it| !it.is_passed(app)) == Some(ending);
    let key = if is_done { "ending.entry-done" } else { "ending.entry" };
    view! {
        <a
            class="button"
            class:primary=is_next
            class:done=is_done
            href=ending.route().to_string()
            aria-label=say!(key, n = ending.number, goal = ending.goal())
        >
            {if is_done { icon("take") } else { ending.number.to_string().into_any() }}
        </a>
    }
}

pub fn play(ending: Ending) -> AnyView {
    super::screen(Exercise::ending(ending), super::missing, move |desk| board(desk, ending))
}

fn board(desk: Desk, ending: Ending) -> AnyView {
    let (frame, undo) = (desk.frame, move || desk.oware.act(Exercise::undo));
    let is_lost = ending.result == Verdict::Loss;
    let menu = move || {
        let analysis = Route::to_analyse(&frame.live.state.read_untracked().showing.game, 0);
        (
            link("all-endings", Some("flag"), "", Route::Endings),
            link("analyse", Some("lens"), "", analysis),
        )
    };
    view! {
        <BoardScreen
            frame
            menu
            header=move || (opponent_emblem(Some(Opponent::Rung(Rung::ANANSE))), desk.heading())
            command=Callback::new(move |key| if key == 'u' { undo() })
        >
            <Control name="undo" repeats=true enabled=move || desk.has_moved() action=undo />
            {desk.retry_control("replay")}
            <Control
                name="swap"
                symbol="flip"
                urged=move || is_lost && desk.is(Standing::Solved)
                action=move || go_to(&ending.swapped().route())
            />
            <Control name="next" symbol="arrow" urged=move || !is_lost && desk.is(Standing::Solved) action=move || desk.go_on() />
        </BoardScreen>
    }
    .into_any()
}
