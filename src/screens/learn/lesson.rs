use leptos::prelude::*;
use oware_play::{
    activities::Learning, drills::Topic, lessons::Lesson, playback::Phase, say,
    words::lessons::title,
};

use super::lesson_emblem;
use crate::{
    context::{go_to, use_oware},
    frame::{BoardScreen, Control, Frame, heading},
};

pub fn screen(lesson: Lesson) -> Option<impl IntoView> {
    let oware = use_oware();
    oware.open(Learning::new(lesson));
    let frame = Frame::of::<Learning>()?;
    let tried = move || oware.look(|it: &Learning, _| it.has_passed());
    let passed = move || tried().filter(|_| frame.live.phase.get() == Phase::Over);
    let exit = move || oware.look(|it: &Learning, _| it.exit());
    let go_on = move || {
        let exit = untrack(exit);
        oware.act(Learning::go_on);
        exit.inspect(|hash| go_to(hash));
    };
    let label = move || match passed() {
        _ if lesson == Lesson::Finish => say!("action.play"),
        Some(true) => say!("action.next"),
        _ => say!("action.skip"),
    };
    let place = move || {
        let (step, steps) = oware.look(|it: &Learning, _| (it.step() + 1, it.steps()));
        let (lesson, lessons) = (lesson as usize + 1, Lesson::ALL.len());
        say!("learn.place", lesson = lesson, lessons = lessons, step = step, steps = steps)
    };
    let retry = move || oware.act(Learning::retry);
    Some(view! {
        <BoardScreen
            frame
            header=move || (lesson_emblem(lesson), heading(move || title(lesson), place))
            command=Callback::new(move |key| (key == 'u').then(retry).unwrap_or(()))
        >
            <Control
                name="retry"
                symbol="undo"
                enabled=move || tried().is_some()
                urged=move || passed() == Some(false)
                action=retry
            />
            <Control
                name="learn-on"
                symbol="book"
                hidden=lesson != Lesson::Finish
                action=move || go_to(&Topic::Draws.hash())
            />
            <Control name="next" symbol="arrow" label urged=move || passed() == Some(true) action=go_on />
        </BoardScreen>
    })
}
