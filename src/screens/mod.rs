//! What each address puts on the page. A new screen is one view, and one line in [`find`].

mod analysis;
mod dead_end;
mod exercise;
mod game;
mod library;
mod review;
mod welcome;
mod you;

use leptos::prelude::*;
use oware_play::{
    App, Mode, Route, Venue,
    analysis::Subject,
    exercise::{Ending, Exercise},
    game::link::{ByLink, live::Live},
    library::Library,
    route::Query,
    say,
};

use crate::{
    Screens,
    browser::{offline, relays},
    components::t,
    context::use_oware,
};

pub const ALL: Screens = Screens {
    find,
    introduce_guide: App::introduce_guide,
    recap: game::recap::recap,
    clocks: game::clocks::overlay,
    stopping: game::stopping::dialog,
    settings: |oware| you::settings::dialog(oware).into_any(),
    keep_for_offline: offline::keep,
};

pub struct Screen {
    pub title: String,
    pub has_board: bool,
    pub draw: Box<dyn FnOnce() -> AnyView>,
}

fn find(route: Route) -> Screen {
    match route {
        Route::Resume => game(Venue::Campaign.into()),
        Route::Game(Venue::Link, rules) => {
            board("friend.title", move || game::link::screen(ByLink::start(rules)))
        }
        Route::Game(Venue::Live, _) | Route::Live(_) if relays::addresses().is_empty() => {
            page("live.title", dead_end::no_live_play)
        }
        Route::Game(Venue::Live, rules) => game::live::screen(Live::start(rules)),
        Route::Live(invitation) => match Live::at(&invitation) {
            Some(game) => game::live::screen(game),
            None => page("title.broken", || dead_end::broken("friend.broken")),
        },
        Route::Game(venue, rules) => game(venue.under(rules)),
        Route::Friend(letter) => match ByLink::at(&letter) {
            Some(game) => board("friend.title", || game::link::screen(game)),
            None => page("title.broken", || dead_end::broken("friend.broken")),
        },
        Route::Opponents(venue) => page("place.play", move || game::choose::screen(venue)),
        Route::Train => page("place.train", exercise::train::screen),
        Route::Daily(day) => board("title.puzzle", move || exercise::daily::screen(day)),
        Route::Trainer(choice) => board("train.trainer", move || exercise::train::trainer(choice)),
        Route::Ideas => page("train.ideas", exercise::train::ideas),
        Route::Mistakes => board("train.mistakes", exercise::train::mistakes),
        Route::Endings => page("train.endings", exercise::endings::list),
        Route::Ending { number, is_swapped } => match Ending::numbered(number, is_swapped) {
            Some(ending) => board("train.endings", move || exercise::endings::play(ending)),
            None => find(Route::Missing),
        },
        Route::Learn => page("place.learn", exercise::learn::screen),
        Route::Lesson(topic, step) => {
            board("title.lesson", move || exercise::learn::lesson(topic, step))
        }
        Route::Help(rules) => page("title.rules", move || exercise::help::rules(rules)),
        Route::Faq => page("title.faq", exercise::help::questions),
        Route::Origins => page("title.origins", exercise::help::origins),
        Route::Task(query) => match Exercise::task(&query) {
            Some(task) => board("task.title", || exercise::task::screen(task)),
            None => page("title.broken", || dead_end::broken("task.broken")),
        },
        Route::Study => page("place.study", library::screen),
        Route::Review(query) if query.moves.is_none() => find(Route::Analysis(query)),
        Route::Review(query) => look_at("title.review", query, Route::Review, review::screen),
        Route::Analysis(query) => {
            look_at("title.analysis", query, Route::Analysis, analysis::screen)
        }
        Route::You => page("place.you", you::screen),
        Route::Backup => page("title.backup", you::backup::screen),
        Route::Missing => page("title.missing", dead_end::missing),
    }
}

/// The one screen that is in the first part of the download.
pub fn game(mode: Mode) -> Screen {
    Screen {
        title: mode.name(),
        has_board: true,
        draw: Box::new(move || game::screen(mode).into_any()),
    }
}

/// A screen for the game that an address holds, or why it holds none.
fn look_at(
    title: &str,
    query: Query,
    route: fn(Query) -> Route,
    draw: fn(Subject, &Query) -> Option<AnyView>,
) -> Screen {
    match query.game() {
        game if query.is_spoilt() => {
            let has_board = game.is_ok() && (query.moves.is_some() || query.fen.is_some());
            page("title.broken", move || {
                dead_end::spoilt_link(has_board.then(|| route(Query { tree: None, ..query })))
            })
        }
        Err(error) => page("title.broken", move || dead_end::broken_link(error, &route(query))),
        Ok(game) => board(title, move || {
            let subject = use_oware().peek(|app| {
                let imported = app.activity().map_or(&[][..], |it: &Library| &it.imported);
                Subject::at(&game, &query, imported, app)
            });
            draw(subject, &query)
        }),
    }
}

pub fn loading() -> Screen {
    page("title.loading", || waiting("title.loading"))
}

fn waiting(key: &str) -> AnyView {
    view! { <p class="waiting" role="status">{t(key)}</p> }.into_any()
}

fn page<V: IntoView + 'static>(title: &str, draw: impl FnOnce() -> V + 'static) -> Screen {
    Screen { title: say!(title), has_board: false, draw: Box::new(|| draw().into_any()) }
}

fn board<V: IntoView + 'static>(title: &str, draw: impl FnOnce() -> V + 'static) -> Screen {
    Screen { has_board: true, ..page(title, draw) }
}

/// A link in a list: a picture, a name, a line about it, and anything that comes after.
fn tile(
    route: Route,
    art: Option<AnyView>,
    name: String,
    about: String,
    end: Option<AnyView>,
) -> AnyView {
    view! {
        <a class="tile" href=route.to_string()>
            {art}
            <span>
                <b>{name}</b>
                " "
                <small>{about}</small>
            </span>
            {end}
        </a>
    }
    .into_any()
}
