//! Someone who may never have seen Oware: on a first visit, or at the end of a friend's link.

use super::Lessons;
use crate::{
    Context, Route, Venue,
    game::{campaign::Campaign, history, matches::Guidance},
    route::Topic,
};

const HELD_AS: &str = "invitation";

/// Whether to welcome someone who has come by a link.
pub fn is_stranger(cx: &Context) -> bool {
    let lessons = cx.store.get::<Lessons>();
    let can_capture = lessons.passed(Topic::Rule(2)) > 0;
    !lessons.is_offered && !can_capture && history::count(&cx.store) == 0
}

/// They know the game, and are not offered its rules again.
pub fn decline(cx: &mut Context) {
    cx.store.change(|lessons: &mut Lessons| lessons.is_offered = true);
}

/// A newcomer's first game in the campaign begins with the guide.
pub fn offer_guide(cx: &mut Context) {
    if !cx.store.get::<Lessons>().is_offered && cx.store.get::<Campaign>().is_untouched() {
        cx.change_match(Venue::Campaign, &|played| {
            if played.game().plies() == 0 && played.game().start().is_opening() {
                played.guide = Some(Guidance::default());
            }
        });
    }
    decline(cx);
}

/// The first lesson. This tab remembers where the invitation was.
pub fn learn_first(invitation: &Route, cx: &Context) -> Route {
    cx.host.hold(HELD_AS, &invitation.to_string());
    Route::Lesson(Topic::Rule(1), None)
}

pub fn way_back(cx: &Context) -> Option<Route> {
    cx.host.held(HELD_AS).filter(|it| !it.is_empty()).map(|it| Route::parse(&it))
}

/// They are at an invitation, so there is no need of a way back to one.
pub fn arrive(cx: &Context) {
    if way_back(cx).is_some() {
        cx.host.hold(HELD_AS, "");
    }
}
