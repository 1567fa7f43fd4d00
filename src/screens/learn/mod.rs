//! The list of lessons.

mod lesson;

use leptos::prelude::*;
pub use lesson::LessonScreen;
use oware_play::{Route, lessons::Lesson};

use crate::{
    components::{Icon, prose},
    context::use_oware,
    words::{count, lessons::script},
};

#[component]
pub fn LearnScreen() -> impl IntoView {
    let oware = use_oware();
    let finished = oware.select(|app| app.schooling().finished.clone());
    let tile = move |&lesson: &Lesson| {
        let script = script(lesson);
        let is_done = move || finished.read().contains(&lesson);
        let passed = oware.select(move |app| app.steps_passed(lesson));
        let progress = move || match (passed.get(), count(script.steps.len(), "step")) {
            _ if is_done() => "Done".into(),
            (0, steps) => steps,
            (passed, steps) => format!("{passed} of {steps}"),
        };
        view! {
            <a class="tile" class:done=is_done href=Route::Lesson(lesson).hash()>
                <span class="emblem" data-cloth=(lesson as usize + 1) % 4>
                    <Icon name=script.icon />
                </span>
                <span>
                    <b>{script.title}</b>
                    <small>{move || prose(&progress())}</small>
                </span>
                {move || is_done().then(|| view! { <Icon name="take" /> })}
            </a>
        }
    };
    let (basics, tactics) = Lesson::ALL.split_at(Lesson::BASICS);
    view! {
        <div class="page" translate="yes">
            <h1>"Learn"</h1>
            <p class="lead">"Every rule in about five minutes, on the real board."</p>
            <div class="tiles">{basics.iter().map(tile).collect_view()}</div>
            <h2>"Play better"</h2>
            <div class="tiles">{tactics.iter().map(tile).collect_view()}</div>
        </div>
    }
}
