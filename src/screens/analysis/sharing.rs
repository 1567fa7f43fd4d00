//! Three ways to share the board: a link, a task for a pupil, and a picture.

use leptos::prelude::*;
use oware_engine::{Opponent, Rung};
use oware_play::{
    Route,
    analysis::{Demand, Study, Task},
    board::opponents,
    library::{import::plain_name, zip},
    say,
    words::line,
};

use oware_rules::House;

use super::{Desk, picture::picture};
use crate::{
    browser::transfer,
    components::{Button, Sender, choice, live_prose, save_button, select, switch, text_field},
    context::memo,
};

/// A longer line is most likely the rest of a game, and not the answer.
const USUAL_LINE: usize = 3;

/// A choice's index: what reads it, and what sets it.
fn index(first: usize) -> (Memo<usize>, Callback<usize>) {
    let index = RwSignal::new(first);
    (memo(move || index.get()), Callback::new(move |it| index.set(it)))
}

pub fn ways(desk: Desk) -> AnyView {
    let (way, choose) = index(0);
    let chosen = move || {
        let draw = [link, task, picture][way.get()];
        untrack(|| draw(desk))
    };
    (
        choice("share.what", &["share.a-link", "share.a-task", "share.a-picture"], way, choose),
        chosen,
    )
        .into_any()
}

fn link(desk: Desk) -> AnyView {
    let with_engine = RwSignal::new(true);
    let shared = move |with_engine| desk.look(|it, _| Some(it.shared(with_engine)));
    let route = memo(move || shared(with_engine.get()).map(|it| it.0));
    let study =
        desk.look(|it, app| Some(Study::clone(&it.study(app)?.0))).filter(|it| it.count() > 1);
    let all_games = study.map(|study| {
        let save = move || {
            _ = transfer::download(&(plain_name(study.name()) + ".zip"), &zip(&study.files()))
        };
        view! { <Button name="save-study" symbol="download" action=save /> }
    });
    let files = (shared(true).map(|it| save_button(it.1)), all_games).into_any();
    (
        switch("share.engine", with_engine.into(), Callback::new(move |it| with_engine.set(it))),
        view! { <Sender route lead="share.lead" other_way=files /> },
    )
        .into_any()
}

fn task(desk: Desk) -> AnyView {
    let answers: Vec<Vec<House>> = desk.read(|it| {
        let house = |&node| Some(it.tree.sowing(node)?.origin());
        Task::answers(it).iter().map(|line| line.iter().filter_map(house).collect()).collect()
    });
    let firsts = answers.iter().filter_map(|it| it.first());
    let firsts = Vec::from_iter(firsts.map(|it| say!("task.starts", letter = it.letter())));
    let (question, choices) = (desk.question, firsts.len());
    let (kind, choose_kind) = index((choices == 0).into());
    let (chosen, choose_answer) = index(0);
    let answer = memo(move || answers.get(chosen.get()).cloned().unwrap_or_default());
    let most = move || answer.read().len().div_ceil(2);
    let asked = RwSignal::new(None);
    let length = memo(move || {
        let usual = if most() > USUAL_LINE { 0 } else { most().saturating_sub(1) };
        asked.get().filter(|&it| it < most()).unwrap_or(usual)
    });
    let (rung, choose_rung) = index(usize::from(Rung::ELDER.number()) - 1);
    let demand = move || match Rung::all().nth(rung.get()).filter(|_| kind.get() == 1) {
        Some(rung) => Demand::PlayOut(rung),
        None => Demand::Find { answer: chosen.get(), moves: length.get() + 1 },
    };
    let route = memo(move || {
        desk.read(|it| Task::set(it, &question.read(), demand())).map(|it| Route::Task(it.query()))
    });
    let meaning = move || match (demand(), route.read().is_none()) {
        (Demand::Find { .. }, true) => say!("task.no-line"),
        (Demand::Find { moves, .. }, false) => {
            say!("task.find-means", line = line(answer.get().into_iter().take(2 * moves - 1)))
        }
        (_, true) => say!("task.over"),
        _ => String::new(),
    };
    let lengths = move || {
        let names = Vec::from_iter((1..=most()).map(|n| say!("task.moves", n = n)));
        select("task.length", &names, length, Callback::new(move |it| asked.set(Some(it))))
    };
    let rungs = Vec::from_iter(Rung::all().map(|it| {
        say!(
            "task.rival",
            name = opponents::name(Opponent::Rung(it)),
            rating = Opponent::Rung(it).rating()
        )
    }));
    view! {
        {text_field("task.question", question.get(), Task::LONGEST_QUESTION, Callback::new(move |it| question.set(it)))}
        {choice("task.kind", &["task.find", "task.play-out"], kind, choose_kind)}
        <div hidden=move || kind.get() == 1 || choices < 2>{select("task.answer", &firsts, chosen, choose_answer)}</div>
        <div hidden=move || kind.get() == 1 || most() < 2>{lengths}</div>
        <div hidden=move || kind.get() == 0>{select("task.opponent", &rungs, rung, choose_rung)}</div>
        <p class="meaning">{live_prose(meaning)}</p>
        <Sender route lead="task.link-means" too_big="share.task-too-big" />
    }
    .into_any()
}
