//! Learn: the list of lessons.

mod lesson;

use leptos::prelude::*;
pub use lesson::screen as lesson;
use oware_play::{App, HelpPage, Place, Route, lessons::Lesson, say, words::lessons::title};

use super::tile;
use crate::{
    components::{emblem, icon, prose, t, tabs},
    context::use_oware,
};

const SYMBOLS: [&str; 10] =
    ["sprout", "fish", "comb", "replay", "barred", "calabash", "star", "tortoise", "drum", "sun"];

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    let tiles = move |lessons: &'static [Lesson]| {
        let entries = move || lessons.iter().map(|&it| entry(&oware.app.read(), it)).collect_view();
        view! { <div class="tiles">{entries}</div> }
    };
    let (basics, tactics) = Lesson::ALL.split_at(Lesson::BASICS);
    view! {
        <div class="page">
            {heading(0)}
            <p class="lead">{t("learn.lead")}</p>
            {tiles(basics)}
            <h2>{t("learn.tactics")}</h2>
            {tiles(tactics)}
        </div>
    }
}

/// The title and tabs that the lessons share with the help pages.
pub fn heading(here: usize) -> impl IntoView {
    let sisters = [
        ("learn.lessons", Route::Learn),
        ("learn.rules", Route::Help(HelpPage::Rules)),
        ("title.tips", Route::Help(HelpPage::Tips)),
        ("title.faq", Route::Help(HelpPage::Questions)),
    ];
    view! {
        <header class="tabs">
            <h1>{prose(&Place::Learn.name())}</h1>
            {tabs(Place::Learn, &sisters.map(|(key, route)| (key, route.hash())), here)}
        </header>
    }
}

fn lesson_emblem(lesson: Lesson) -> AnyView {
    emblem(SYMBOLS[lesson as usize], lesson as usize + 1)
}

fn entry(app: &App, lesson: Lesson) -> AnyView {
    let is_done = |lesson| app.schooling().finished.contains(&lesson);
    let (steps, passed) = (lesson.exercises().len(), app.steps_passed(lesson));
    let (key, class) = match passed {
        _ if is_done(lesson) => ("learn.done", "done"),
        0 => ("count.steps", ""),
        _ => ("learn.partly", ""),
    };
    let is_next = Lesson::ALL.into_iter().find(|&it| !is_done(it)) == Some(lesson);
    let end = (is_next || is_done(lesson)).then(|| icon(if is_next { "arrow" } else { "take" }));
    let (hash, about) = (Route::Lesson(lesson).hash(), say!(key, n = steps, passed = passed));
    let tile = tile(hash, Some(lesson_emblem(lesson)), title(lesson), about, end);
    view! { <div class=if is_next { "next-step" } else { class }>{tile}</div> }.into_any()
}
