//! Train: the daily puzzle, the trainer, the player's mistakes, and endings.

use leptos::prelude::*;
use oware_engine::coach::Idea;
use oware_play::{
    App, Route,
    exercise::{Dailies, Ending, Exercise, Mistakes, Preview, Standing, Training, idea_name},
    route::{Choice, Place, Topic},
    say,
    words::{DateStyle, capital, date},
};
use oware_rules::Rules;

use super::{
    Desk,
    calendar::{calendar, streak_facts},
    learn::topic_emblem,
};
use crate::{
    components::{Button, emblem, feature, icon, link, prose, share_link, t},
    context::{go_to, memo, use_oware},
    screens::tile,
};

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    oware.open(Preview::default());
    let puzzle = memo(move || oware.look(|it: &Preview, _| it.puzzle()));
    let today = memo(move || {
        oware
            .app
            .with(|app| (app.now.day(), app.store.get::<Dailies>().badge(app.now.day()).is_some()))
    });
    let about = move || {
        let ((day, is_done), goal) = (today.get(), puzzle.get().map(|it| it.1));
        let date = capital(&date(day, DateStyle::WithWeekday));
        let about = if is_done { say!("train.done", date = date) } else { goal.unwrap_or(date) };
        let kind = if is_done { "" } else { "primary" };
        (
            say!("action.todays-puzzle"),
            about,
            link(if is_done { "see-it" } else { "solve-it" }, None, kind, Route::Daily(None)),
        )
    };
    let known =
        memo(move || oware.app.with(|app| (Dailies::clone(&app.store.get()), app.now.day())));
    let past = move || {
        _ = known.read();
        oware.peek(|app| calendar(app, Callback::new(|day| go_to(&Route::Daily(Some(day))))))
    };
    view! {
        <div class="page">
            <h1>{prose(&Place::Train.name())}</h1>
            <p class="lead" hidden=move || oware.terms().rules == Rules::Abapa>{t("train.only-abapa")}</p>
            {feature(memo(move || puzzle.get().map(|it| it.0)), about)}
            <div class="columns">
                <div>{move || ways(&oware.app.read())}</div>
                <section class="chore">
                    <h2>{t("train.past")}</h2>
                    {move || streak_facts(&oware.app.read())}
                    {past}
                </section>
            </div>
        </div>
    }
}

/// Once the daily puzzle is done, the next step is any mistakes that are due, or else the trainer.
fn ways(app: &App) -> Vec<AnyView> {
    let today = app.now.day();
    let entry = |route, symbol, cloth, key, about| {
        tile(route, Some(emblem(symbol, cloth)), say!(key), about, Some(icon("arrow")))
    };
    let is_done = app.store.get::<Dailies>().badge(today).is_some();
    let career = Training::career(app);
    let key = if career.results() == 0 { "train.trainer-new" } else { "train.trainer-rated" };
    let passed = Ending::all().filter(|it| it.is_passed(app)).count();
    let endings = say!("train.endings-about", passed = passed, n = Ending::all().count());
    let mut ways = vec![
        entry(
            Route::Trainer(Choice::Any),
            "target",
            1,
            "train.trainer",
            say!(key, rating = career.rating.text()),
        ),
        entry(Route::Mistakes, "flag", 3, "train.mistakes", mistakes_note(app)),
        entry(Route::Endings, "spider", 0, "train.endings", endings),
    ];
    if is_done {
        let next = ways.remove(usize::from(app.store.get::<Mistakes>().count_due(today) > 0));
        ways.insert(0, view! { <div class="next-step">{next}</div> }.into_any());
    }
    ways
}

pub fn trainer(choice: Choice) -> AnyView {
    super::screen(Exercise::trainer(choice), super::missing, |desk| {
        let sharing = RwSignal::new(false);
        let puzzle =
            Callback::new(move |()| desk.look(|it| Some((String::new(), it.source.route()?))));
        let points = move || Training::career(&desk.oware.app.read()).rating.text();
        let tally = move || view! { <span class="tally"><b>{points}</b> <small>{t("exercise.tally")}</small></span> };
        let menu = move || {
            view! {
                {link("choose-idea", Some("target"), "", Route::Ideas)}
                <Button name="share-puzzle" symbol="share" action=move || sharing.set(true) />
                {its_lesson(desk)}
            }
        };
        let board = desk.series(
            (|| emblem("target", 1)).into(),
            tally.into(),
            menu.into(),
            desk.welcome("welcome.puzzle"),
        );
        (board, share_link(sharing, "share.puzzle", puzzle)).into_any()
    })
}

pub fn mistakes() -> AnyView {
    let all_done = || super::notice("take", "train.all-done", use_oware().peek(mistakes_note));
    super::screen(Exercise::mistakes(), all_done, |desk| {
        desk.series(
            (|| emblem("flag", 3)).into(),
            ViewFn::default(),
            (move || its_lesson(desk)).into(),
            ViewFn::default(),
        )
    })
}

/// Before the puzzle is solved, it would be a hint.
fn its_lesson(desk: Desk) -> Option<AnyView> {
    let topic =
        desk.look(|it| it.source.topic().filter(|_| it.standing() == Some(Standing::Solved)))?;
    Some(link("its-lesson", Some("book"), "", Route::Lesson(topic, None)))
}

fn mistakes_note(app: &App) -> String {
    let (mistakes, today) = (app.store.get::<Mistakes>(), app.now.day());
    match (mistakes.count_due(today), mistakes.next_due(today)) {
        (0, None) => say!("train.none-due"),
        (0, Some(day)) => say!("train.next-due", date = date(day, DateStyle::WithWeekday)),
        (due, _) => say!("train.due", n = due),
    }
}

pub fn ideas() -> impl IntoView {
    let entry = |idea| {
        let (route, topic) = (Route::Trainer(Choice::Idea(idea)), Topic::Idea(idea));
        tile(route, Some(topic_emblem(topic)), idea_name(idea), topic.teaches(), None)
    };
    let (route, art) = (Route::Trainer(Choice::Any), Some(emblem("target", 1)));
    let any = tile(route, art, say!("train.any"), say!("train.any-about"), Some(icon("arrow")));
    view! {
        <div class="page">
            <h1>{t("train.ideas")}</h1>
            <div class="tiles">
                <div class="next-step">{any}</div>
                {Idea::ALL.map(entry)}
            </div>
        </div>
    }
}
