//! The one thing that a player should do next.

use super::{Lessons, Mistakes, idea_name};
use crate::{
    Context, Route, Venue,
    game::history,
    route::{Choice, Topic},
    say,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub route: Route,
    pub title: String,
    pub why: String,
}

impl Advice {
    /// Mistakes that are due come first, then the costliest idea: its lesson, and then its puzzles.
    pub fn of(cx: &Context) -> Advice {
        let mistakes = cx.store.get::<Mistakes>();
        let (due, idea) =
            (mistakes.count_due(cx.now.day()), mistakes.costs().first().map(|it| it.idea));
        let latest = history::games(&cx.store).find(|own| own.players.opponent().is_some());
        let review = latest.filter(|own| !mistakes.has(own)).and_then(|own| own.route());
        let (route, key, subject) = match (idea, review) {
            _ if due > 0 => (Route::Mistakes, "advice.mistakes", String::new()),
            (Some(idea), _) if !cx.store.get::<Lessons>().has_finished(Topic::Idea(idea)) => {
                (Route::Lesson(Topic::Idea(idea), None), "advice.lesson", Topic::Idea(idea).title())
            }
            (_, Some(review)) => (review, "advice.review", String::new()),
            (Some(idea), _) => {
                (Route::Trainer(Choice::Idea(idea)), "advice.train", idea_name(idea))
            }
            _ => (Route::Opponents(Venue::Ata), "advice.play", String::new()),
        };
        Advice {
            route,
            title: say!(key, subject = subject),
            why: say!(&format!("{key}-why"), n = due),
        }
    }
}
