//! Someone who may never have seen Oware: on a first visit, or at the end of a friend's link.

use oware_rules::Rules;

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
    let can_capture = Rules::SETS.into_iter().any(|it| lessons.passed(Topic::Rule(it, 2)) > 0);
    !lessons.is_offered && !can_capture && history::count(&cx.store) == 0
}

/// They know the game, and are not offered its rules again.
pub fn decline(cx: &mut Context) {
    cx.store.change(|lessons: &mut Lessons| lessons.is_offered = true);
}

/// A newcomer's first game in the campaign begins with the guide.
pub fn offer_guide(rules: Rules, cx: &mut Context) {
    if !cx.store.get::<Lessons>().is_offered && cx.store.get::<Campaign>().is_untouched() {
        cx.change_match(Venue::Campaign.under(rules), &|played| {
            if played.game().plies() == 0 && played.game().start().is_opening() {
                played.guide = Some(Guidance::default());
            }
        });
    }
    decline(cx);
}

/// The first lesson. This tab remembers where the invitation was.
pub fn learn_first(invitation: &Route, rules: Rules, cx: &Context) -> Route {
    leave_a_way_back(invitation, cx);
    Route::Lesson(Topic::Rule(rules.set(), 1), None)
}

/// Other boards in this tab lead back to it.
pub fn leave_a_way_back(route: &Route, cx: &Context) {
    cx.host.hold(HELD_AS, &route.to_string());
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
