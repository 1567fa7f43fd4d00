//! One drill after another: in the trainer, from the player's own mistakes, or in a lesson.

use leptos::prelude::*;
use oware_play::{
    App, Destination, Place, Route,
    activities::{Drilling, Stage},
    drills::{Choice, Standing, Topic},
    playback::Phase,
    say,
    words::rating,
};

use super::{learn::topic_emblem, training::mistakes_note, waiting};
use crate::{
    components::{Button, emblem, link, prose, share_link, t},
    context::{Oware, go_to, keep_address, memo, use_oware},
    frame::{BoardScreen, Control, Frame, heading, stepper},
};

pub fn screen(destination: Destination, drilling: Drilling) -> impl IntoView {
    let oware = use_oware();
    oware.open(drilling);
    if matches!(destination, Destination::Course(..)) {
        keep_address(move || oware.look(|it: &Drilling, _| it.address()).unwrap_or_default());
    }
    let stage = memo(move || oware.look(|it: &Drilling, _| it.stage()));
    move || match stage.get() {
        Stage::Waiting => waiting("puzzle.loading"),
        Stage::Empty => nothing(oware, destination),
        stage => untrack(|| board(oware, destination, stage)).into_any(),
    }
}

fn nothing(oware: Oware, destination: Destination) -> AnyView {
    let is_done = destination == Destination::Mistakes;
    view! {
        <div class="page notice">
            {emblem(if is_done { "take" } else { "help" }, 1)}
            <h1>{t(if is_done { "train.all-done" } else { "puzzle.missing" })}</h1>
            {is_done.then(|| view! { <p class="lead">{prose(&oware.peek(mistakes_note))}</p> })}
            <div class="actions">
                {link("more-training", None, "", Place::Train.hash().into())}
                {link("trainer", None, "primary", Destination::Trainer(Choice::Any).hash())}
            </div>
        </div>
    }
    .into_any()
}

fn board(oware: Oware, destination: Destination, stage: Stage) -> Option<impl IntoView> {
    let (frame, sharing) = (Frame::of::<Drilling>()?, RwSignal::new(false));
    let puzzle = Callback::new(move |()| {
        oware.look(|it: &Drilling, _| Some((String::new(), it.address()?)))
    });
    let command = Callback::new(move |key| match key {
        'u' => oware.act(Drilling::retry),
        'h' => hint(oware, frame),
        _ => {}
    });
    Some(view! {
        <BoardScreen
            frame
            command
            header=move || header(oware, destination)
            menu=move || menu(oware, destination, sharing)
        >
            {if stage == Stage::Example { example_controls(oware) } else { controls(oware, frame) }}
        </BoardScreen>
        {share_link(sharing, "share.puzzle", puzzle)}
    })
}

fn header(oware: Oware, destination: Destination) -> impl IntoView {
    let heading = heading(
        move || oware.look(|it: &Drilling, _| it.title()),
        move || oware.look(|it: &Drilling, _| it.subtitle()),
    );
    let tally = matches!(destination, Destination::Trainer(_)).then(|| {
        let points = move || rating::points(App::puzzle_career(&oware.app.read()).rating);
        view! { <span class="tally"><b>{points}</b> <small>{t("drill.tally")}</small></span> }
    });
    let emblem = match destination {
        Destination::Course(topic, _) => topic_emblem(topic),
        Destination::Mistakes => emblem("flag", 3),
        _ => emblem("target", 1),
    };
    (emblem, heading, tally)
}

fn menu(oware: Oware, destination: Destination, sharing: RwSignal<bool>) -> AnyView {
    let solved_topic =
        |it: &Drilling, _: &App| it.topic().filter(|_| it.standing() == Some(Standing::Solved));
    let lesson =
        oware.look(solved_topic).map(|it| link("its-lesson", Some("book"), "", Topic::hash(it)));
    match destination {
        Destination::Trainer(_) => view! {
            {link("choose-idea", Some("target"), "", Destination::Ideas.hash())}
            <Button name="share-puzzle" symbol="share" action=move || sharing.set(true) />
            {lesson}
        }
        .into_any(),
        Destination::Mistakes => lesson.into_any(),
        _ => link("all-lessons", Some("book"), "", Route::Learn.hash()),
    }
}

fn hint(oware: Oware, frame: Frame) {
    frame.look_up();
    oware.act(Drilling::hint);
}

fn go_on(oware: Oware) {
    let exit = untrack(|| oware.look(|it: &Drilling, _| it.exit().filter(|_| it.may_go_on())));
    exit.map_or_else(|| oware.act(Drilling::go_on), |exit| go_to(&exit));
}

fn example_controls(oware: Oware) -> AnyView {
    let place = move || oware.look(|it: &Drilling, _| it.place());
    let (at, last) = (memo(move || place().0), memo(move || place().1));
    view! {
        {stepper(at, last, true, Callback::new(move |by| oware.act(|it: &mut Drilling, _| it.step(by))))}
        <Control name="exercises" symbol="arrow" urged=move || at.get() == last.get() action=move || go_on(oware) />
    }
    .into_any()
}

fn controls(oware: Oware, frame: Frame) -> AnyView {
    let is = move |standing| {
        frame.live.phase.get() == Phase::Over
            && oware.look(|it: &Drilling, _| it.standing()) == Some(standing)
    };
    let plies = move || oware.look(|it: &Drilling, _| it.plies());
    let next_hint = move || oware.look(|it: &Drilling, _| it.next_hint());
    let may_go_on = move || oware.look(|it: &Drilling, _| it.may_go_on());
    view! {
        <Control
            name="retry"
            symbol="undo"
            enabled=move || plies() != 0
            urged=move || is(Standing::Refuted)
            action=move || oware.act(Drilling::retry)
        />
        <Control name="replay" enabled=move || plies() != 0 action=move || frame.replay(untrack(plies)) />
        <Control
            name="hint"
            label=move || say!(next_hint().unwrap_or("action.hint"))
            enabled=move || next_hint().is_some()
            action=move || hint(oware, frame)
        />
        <Control
            name="next"
            symbol="arrow"
            label=move || say!(if may_go_on() && !is(Standing::Solved) { "action.skip" } else { "action.next" })
            enabled=may_go_on
            urged=move || is(Standing::Solved)
            action=move || go_on(oware)
        />
    }
    .into_any()
}
