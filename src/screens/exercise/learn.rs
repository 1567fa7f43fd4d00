//! Learn: one path of lessons.

use leptos::prelude::*;
use oware_play::{
    Route,
    exercise::{Exercise, Lessons},
    route::{Place, Topic},
    say,
};
use oware_rules::Rules;

use crate::{
    components::{emblem, icon, link, prose, t, tabs},
    context::{keep_address, use_oware},
    screens::tile,
};

/// In the order of the lessons.
const SYMBOLS: [&str; 29] = [
    "sprout", "fish", "comb", "replay", "barred", "calabash", "star", "flip", "lens", "danger",
    "comb", "sprout", "bow", "fish", "twins", "barred", "drum", "whale", "tortoise", "bird",
    "calabash", "sun", "replay", "fish", "comb", "flag", "fish", "sprout", "drum",
];

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    let tiles = move |is_rule: bool| {
        let lessons = oware.app.read().store.get::<Lessons>();
        let topics =
            Topic::all().filter(|it| matches!(it, Topic::Rule(..) | Topic::Draws) == is_rule);
        topics.map(|topic| entry(topic, &lessons)).collect_view()
    };
    let set = move |rules: Rules| {
        let tiles = move || {
            let lessons = oware.app.read().store.get::<Lessons>();
            Topic::rules(rules).map(|topic| entry(topic, &lessons)).collect_view()
        };
        view! {
            <h2>{rules.name()}</h2>
            <p class="lead">{t(&format!("rules.{}-means", rules.id()))}</p>
            <div class="tiles">{tiles}</div>
        }
    };
    // The set that the player has chosen comes first.
    let chosen = untrack(|| oware.terms().rules);
    let others = Rules::SETS.into_iter().skip(1);
    view! {
        <div class="page">
            {heading(0)}
            {others.clone().find(|&it| it == chosen).map(set)}
            <h2>{Rules::Abapa.name()}</h2>
            <p class="lead">{t("learn.lead")}</p>
            <div class="tiles">{move || tiles(true)}</div>
            <h2>{t("learn.course")}</h2>
            <div class="tiles">{move || tiles(false)}</div>
            {others.filter(|&it| it != chosen).map(set).collect_view()}
        </div>
    }
}

pub fn lesson(topic: Topic, step: Option<usize>) -> AnyView {
    super::screen(Exercise::lesson(topic, step), super::missing, move |desk| {
        keep_address(move || desk.look(|it| it.source.route()));
        let menu = || link("all-lessons", Some("book"), "", Route::Learn);
        desk.series(
            (move || topic_emblem(topic)).into(),
            ViewFn::default(),
            menu.into(),
            ViewFn::default(),
        )
    })
}

/// The title and tabs that the lessons share with the help pages.
pub fn heading(here: usize) -> impl IntoView {
    let sisters = [
        ("learn.lessons", Route::Learn),
        ("learn.rules", Route::Help(untrack(|| use_oware().terms().rules))),
        ("title.faq", Route::Faq),
        ("title.origins", Route::Origins),
    ];
    view! {
        <header class="tabs">
            <h1>{prose(&Place::Learn.name())}</h1>
            {tabs(Place::Learn, &sisters, here)}
        </header>
    }
}

pub fn topic_emblem(topic: Topic) -> AnyView {
    let place = Topic::of_every_set().position(|it| it == topic).unwrap_or(0);
    emblem(SYMBOLS[place], place + 1)
}

fn entry(topic: Topic, lessons: &Lessons) -> AnyView {
    let (passed, steps) = (lessons.passed(topic), topic.steps());
    let (key, class, symbol) = match untrack(|| lessons.next(use_oware().terms().rules)) {
        _ if passed == steps => ("learn.done", "done", Some("take")),
        next if next == Some(topic) => ("learn.partly", "next-step", Some("arrow")),
        _ => ("learn.partly", "", None),
    };
    let about = if passed == 0 {
        topic.teaches()
    } else {
        say!(key, n = steps, passed = passed, teaches = topic.teaches())
    };
    let tile = tile(
        Route::Lesson(topic, None),
        Some(topic_emblem(topic)),
        topic.title(),
        about,
        symbol.map(icon),
    );
    view! { <div class=class>{tile}</div> }.into_any()
}
