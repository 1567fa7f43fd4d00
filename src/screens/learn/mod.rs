//! The list of lessons.

mod lesson;

use leptos::prelude::*;
pub use lesson::LessonScreen;
use oware_play::{Route, lessons::Lesson};

use crate::{
    components::Icon,
    context::use_oware,
    words::{count, lessons::script},
};

#[component]
pub fn LearnScreen() -> impl IntoView {
    let finished = use_oware().select(|app| app.schooling().finished.clone());
    let tile = move |&lesson: &Lesson| {
        let script = script(lesson);
        let is_done = move || finished.read().contains(&lesson);
        view! {
            <a class="tile" class:done=is_done href=Route::Lesson(lesson).hash()>
                <span class="emblem" data-cloth=(lesson as usize + 1) % 4>
                    <Icon name=script.icon />
                </span>
                <span>
                    <b>{script.title}</b>
                    <small>
                        {move || {
                            if is_done() {
                                "Done".into()
                            } else {
                                count(script.steps.len(), "step")
                            }
                        }}
                    </small>
                </span>
                {move || is_done().then(|| view! { <Icon name="take" /> })}
            </a>
        }
    };
    let (basics, tactics) = Lesson::ALL.split_at(Lesson::BASICS);
    view! {
        <div class="page">
            <h1>"Learn"</h1>
            <p class="lead">"Every rule in about five minutes, on the real board."</p>
            <div class="tiles">{basics.iter().map(tile).collect_view()}</div>
            <h2>"Play better"</h2>
            <div class="tiles">{tactics.iter().map(tile).collect_view()}</div>
        </div>
    }
}
