//! Learn: the list of lessons.

mod lesson;

use leptos::prelude::*;
pub use lesson::screen as lesson;
use oware_play::{
    App, HelpPage, Place, Route,
    activities::Overview,
    drills::Topic,
    lessons::Lesson,
    say,
    words::lessons::{teaches, title},
};

use super::tile;
use crate::{
    components::{emblem, icon, prose, t, tabs},
    context::use_oware,
};

const SYMBOLS: [&str; 10] =
    ["sprout", "fish", "comb", "replay", "barred", "calabash", "star", "tortoise", "drum", "sun"];
const TOPIC_SYMBOLS: [&str; 15] = [
    "replay", "lens", "danger", "comb", "sprout", "bow", "fish", "twins", "barred", "drum",
    "whale", "tortoise", "bird", "calabash", "sun",
];

/// A lesson of either kind, as the list shows it.
struct Entry {
    hash: String,
    art: AnyView,
    title: String,
    teaches: String,
    /// The steps that have been passed, and how many there are.
    progress: (usize, usize),
}

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    oware.open(Overview);
    view! {
        <div class="page">
            {heading(0)}
            <p class="lead">{t("learn.lead")}</p>
            {move || list(&oware.app.read())}
        </div>
    }
}

fn list(app: &App) -> impl IntoView + use<> {
    let mut lessons = Lesson::ALL.into_iter().map(|it| lesson_entry(app, it));
    let mut topics = Topic::all().map(|it| topic_entry(app, it));
    let rules: Vec<_> = lessons.by_ref().take(Lesson::BASICS).chain(topics.next()).collect();
    let mut is_next_shown = false;
    let mut tiles = |entries: Vec<Entry>| {
        let tiles = entries.into_iter().map(|it| draw(it, &mut is_next_shown)).collect_view();
        view! { <div class="tiles">{tiles}</div> }
    };
    view! {
        {tiles(rules)}
        <h2>{t("learn.tactics")}</h2>
        {tiles(lessons.collect())}
        <h2>{t("learn.course")}</h2>
        {tiles(topics.collect())}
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

pub fn topic_emblem(topic: Topic) -> AnyView {
    let place = Topic::all().position(|it| it == topic).unwrap_or(0);
    emblem(TOPIC_SYMBOLS[place], place)
}

fn lesson_entry(app: &App, lesson: Lesson) -> Entry {
    let steps = lesson.exercises().len();
    let is_done = app.schooling().finished.contains(&lesson);
    Entry {
        hash: Route::Lesson(lesson).hash(),
        art: lesson_emblem(lesson),
        title: title(lesson),
        teaches: teaches(lesson),
        progress: (if is_done { steps } else { app.steps_passed(lesson) }, steps),
    }
}

fn topic_entry(app: &App, topic: Topic) -> Entry {
    Entry {
        hash: topic.hash(),
        art: topic_emblem(topic),
        title: topic.title(),
        teaches: topic.teaches(),
        progress: (app.exercises_passed(topic), Topic::EXERCISES),
    }
}

fn draw(
    Entry { hash, art, title, teaches, progress: (passed, steps) }: Entry,
    is_next_shown: &mut bool,
) -> AnyView {
    let (key, class, symbol) = match passed {
        _ if passed == steps => ("learn.done", "done", Some("take")),
        _ if !std::mem::replace(is_next_shown, true) => {
            ("learn.partly", "next-step", Some("arrow"))
        }
        _ => ("learn.partly", "", None),
    };
    let about = if passed == 0 {
        teaches
    } else {
        say!(key, n = steps, passed = passed, teaches = teaches)
    };
    view! { <div class=class>{tile(hash, Some(art), title, about, symbol.map(icon))}</div> }
        .into_any()
}
