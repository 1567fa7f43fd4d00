//! What each address puts on the page. A new screen is one view, and one line in [`find`].

mod analysis;
mod backup;
mod dead_end;
mod drill;
mod endings;
mod friend;
mod games;
mod help;
mod learn;
mod opponents;
mod play;
mod puzzle;
mod review;
mod settings;
mod task;
mod training;
mod you;

use leptos::prelude::*;
use oware_play::{
    Destination, HelpPage, Place, Route, Venue,
    activities::{Corresponding, Drilling},
    say,
    study::is_spoilt,
};

use crate::{Screens, browser::offline, components::t};

pub const ALL: Screens = Screens {
    find,
    recap: play::recap::recap,
    clocks: play::clocks::overlay,
    stopping: play::stopping::dialog,
    settings: |oware| settings::dialog(oware).into_any(),
    keep_for_offline: offline::keep,
};

pub struct Screen {
    pub title: String,
    pub place: Place,
    pub has_board: bool,
    pub draw: Box<dyn FnOnce() -> AnyView>,
}

fn find(hash: &str) -> Screen {
    let whole = hash.to_string();
    match Destination::read(hash) {
        Some(Destination::Task) => board(Place::Study, "task.title", move || task::screen(&whole)),
        Some(Destination::NewFriend) => {
            board(Place::Play, "friend.title", || friend::screen(Corresponding::start()))
        }
        Some(Destination::Friend) => match Corresponding::at(hash) {
            Some(game) => board(Place::Play, "friend.title", || friend::screen(game)),
            None => page(Place::Play, "title.broken", || dead_end::broken("friend.broken")),
        },
        Some(destination) => arrive_at(destination),
        None if is_spoilt(hash) => {
            page(Place::Study, "title.broken", move || dead_end::spoilt_link(&whole))
        }
        None => find_route(hash),
    }
}

fn arrive_at(destination: Destination) -> Screen {
    let drill =
        |place, title, drilling| board(place, title, move || drill::screen(destination, drilling));
    match destination {
        Destination::Equal => page(Place::Play, "place.play", || opponents::screen(Venue::Equal)),
        Destination::Trainer(choice) => {
            drill(Place::Train, "train.trainer", Drilling::trainer(choice))
        }
        Destination::Ideas => page(Place::Train, "train.ideas", training::ideas),
        Destination::Mistakes => drill(Place::Train, "train.mistakes", Drilling::mistakes()),
        Destination::Course(topic, step) => {
            drill(Place::Learn, "title.lesson", Drilling::lesson(topic, step))
        }
        Destination::Ending(ending) => {
            board(Place::Train, "train.endings", move || endings::play(ending))
        }
        _ => page(Place::Train, "train.endings", endings::list),
    }
}

fn find_route(hash: &str) -> Screen {
    let whole = hash.to_string();
    match (Place::at(hash), Route::read(hash).unwrap_or(Route::Missing)) {
        (Some(Place::Train), _) => page(Place::Train, "place.train", training::screen),
        (Some(Place::You), _) => page(Place::You, "place.you", you::screen),
        (_, Route::Match(mode)) => play(mode.into()),
        (_, Route::Opponents(mode)) => {
            page(Place::Play, "place.play", move || opponents::screen(mode.into()))
        }
        (_, Route::Puzzle(desk)) => {
            board(Place::Train, "title.puzzle", move || puzzle::screen(desk))
        }
        (_, Route::Learn) => page(Place::Learn, "place.learn", learn::screen),
        (_, Route::Lesson(lesson)) => {
            board(Place::Learn, "title.lesson", move || learn::lesson(lesson))
        }
        (_, Route::Help(it @ HelpPage::Rules)) => {
            page(Place::Learn, "title.rules", move || help::screen(it))
        }
        (_, Route::Help(it @ HelpPage::Tips)) => {
            page(Place::Learn, "title.tips", move || help::screen(it))
        }
        (_, Route::Help(it)) => page(Place::Learn, "title.faq", move || help::screen(it)),
        (_, Route::Games) => page(Place::Study, "place.study", games::screen),
        (_, Route::Review(game)) => {
            board(Place::Study, "title.review", move || review::screen(&game, &whole))
        }
        (_, Route::Analysis(game, ply)) => {
            board(Place::Study, "title.analysis", move || analysis::screen(&game, ply, &whole))
        }
        (_, Route::Backup) => page(Place::You, "title.backup", backup::screen),
        (_, Route::Broken(error)) => {
            page(Place::Study, "title.broken", move || dead_end::broken_link(error, &whole))
        }
        (_, Route::Missing) => page(Place::Play, "title.missing", dead_end::missing),
    }
}

/// The one screen that is in the first part of the download.
pub fn play(venue: Venue) -> Screen {
    let draw = Box::new(move || play::screen(venue).into_any());
    Screen { title: venue.name(), place: Place::Play, has_board: true, draw }
}

pub fn loading() -> Screen {
    page(Place::Play, "title.loading", || waiting("title.loading"))
}

fn waiting(key: &str) -> AnyView {
    view! { <p class="waiting" role="status">{t(key)}</p> }.into_any()
}

fn page<V: IntoView + 'static>(
    place: Place,
    title: &str,
    draw: impl FnOnce() -> V + 'static,
) -> Screen {
    Screen { title: say!(title), place, has_board: false, draw: Box::new(|| draw().into_any()) }
}

fn board<V: IntoView + 'static>(
    place: Place,
    title: &str,
    draw: impl FnOnce() -> V + 'static,
) -> Screen {
    Screen { has_board: true, ..page(place, title, draw) }
}

/// A link in a list: a picture, a name, a line about it, and anything that comes after.
fn tile(
    href: String,
    art: Option<AnyView>,
    name: String,
    about: String,
    end: Option<AnyView>,
) -> AnyView {
    view! {
        <a class="tile" href=href>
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
