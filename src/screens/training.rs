//! Train: the daily puzzle, the trainer, the player's mistakes, and endings.

use leptos::prelude::*;
use oware_engine::{coach::Idea, puzzle::PuzzleId};
use oware_play::{
    App, Destination, Place, Route,
    activities::Overview,
    drills::{Choice, Ending, Topic},
    puzzles::Desk,
    say,
    words::{DateStyle, capital, coach, date, puzzles::name, rating},
};

use super::{
    learn::topic_emblem,
    puzzle::{calendar, streak_facts},
    tile,
};
use crate::{
    components::{emblem, icon, prose, t},
    context::{go_to, memo, use_oware},
};

pub fn screen() -> impl IntoView {
    let oware = use_oware();
    oware.open(Overview);
    let known = memo(move || oware.app.with(|app| (app.puzzles().clone(), app.now().day())));
    let past = move || {
        _ = known.read();
        oware.peek(|app| calendar(app, Callback::new(|desk| go_to(&Route::Puzzle(desk).hash()))))
    };
    view! {
        <div class="page">
            <h1>{prose(&Place::Train.name())}</h1>
            <p class="lead">{t("train.lead")}</p>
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

/// The daily puzzle is the next step until it is done, then any mistakes that are due.
fn ways(app: &App) -> Vec<AnyView> {
    let (puzzles, today) = (app.puzzles(), PuzzleId::Day(app.now().day().0));
    let entry = |hash, symbol, cloth, key, about| {
        tile(hash, Some(emblem(symbol, cloth)), say!(key), about, Some(icon("arrow")))
    };
    let is_done = puzzles.mark(today).is_some();
    let daily = say!(
        if is_done { "train.done" } else { "train.waiting" },
        date = capital(&name(today, false))
    );
    let career = app.puzzle_career();
    let key = if career.results() == 0 { "train.trainer-new" } else { "train.trainer-rated" };
    let trainer = say!(key, rating = rating::points(career.rating));
    let passed = Ending::all().filter(|it| app.has_finished(it)).count();
    let endings = say!("train.endings-about", passed = passed, n = Ending::all().count());
    let extra = Route::Puzzle(Desk::Other(puzzles.next_extra(today)));
    let mut ways = vec![
        entry(Route::Puzzle(Desk::Daily).hash(), "puzzle", 2, "action.todays-puzzle", daily),
        entry(Destination::Trainer(Choice::Any).hash(), "target", 1, "train.trainer", trainer),
        entry(Destination::Mistakes.hash(), "flag", 3, "train.mistakes", mistakes_note(app)),
        entry(Destination::Endings.hash(), "spider", 0, "train.endings", endings),
        entry(extra.hash(), "plus", 2, "action.more-puzzles", say!("train.extras")),
    ];
    let next =
        if is_done { 1 + usize::from(app.mistakes().count_due(app.now().day()) > 0) } else { 0 };
    let next = ways.remove(next);
    ways.insert(0, view! { <div class="next-step">{next}</div> }.into_any());
    ways
}

pub fn mistakes_note(app: &App) -> String {
    let (mistakes, today) = (app.mistakes(), app.now().day());
    match (mistakes.count_due(today), mistakes.next_due(today)) {
        (0, None) => say!("train.none-due"),
        (0, Some(day)) => say!("train.next-due", date = date(day, DateStyle::WithWeekday)),
        (due, _) => say!("train.due", n = due),
    }
}

pub fn ideas() -> impl IntoView {
    let entry = |idea| {
        let (hash, topic) = (Destination::Trainer(Choice::Idea(idea)).hash(), Topic::Idea(idea));
        tile(hash, Some(topic_emblem(topic)), coach::name(idea), topic.teaches(), None)
    };
    let (hash, art) = (Destination::Trainer(Choice::Any).hash(), Some(emblem("target", 1)));
    let any = tile(hash, art, say!("train.any"), say!("train.any-about"), Some(icon("arrow")));
    view! {
        <div class="page">
            <h1>{t("train.ideas")}</h1>
            <p class="lead">{t("train.model-rated")}</p>
            <div class="tiles">
                <div class="next-step">{any}</div>
                {Idea::ALL.map(entry)}
            </div>
        </div>
    }
}
