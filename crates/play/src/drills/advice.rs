//! The one thing that a player should do next.

use super::{Choice, Topic};
use crate::{App, Destination, say, words::coach::name};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    pub hash: String,
    pub title: String,
    pub why: String,
}

impl Advice {
    /// Mistakes that are due come first, then the costliest idea: its lesson, and then its puzzles.
    pub fn of(app: &App) -> Advice {
        let mistakes = app.mistakes();
        let (due, idea) =
            (mistakes.count_due(app.now().day()), mistakes.costs().first().map(|it| it.idea));
        let latest = app.archive().games().iter().rfind(|own| own.rung.is_some());
        let review = latest.filter(|own| !mistakes.has(own)).and_then(|own| app.own_address(own));
        let (hash, key, subject) = match (idea, review) {
            _ if due > 0 => (Destination::Mistakes.hash(), "advice.mistakes", String::new()),
            (Some(idea), _) if app.exercises_passed(Topic::Idea(idea)) < Topic::EXERCISES => {
                (Topic::Idea(idea).hash(), "advice.lesson", Topic::Idea(idea).title())
            }
            (_, Some(review)) => (review, "advice.review", String::new()),
            (Some(idea), _) => {
                (Destination::Trainer(Choice::Idea(idea)).hash(), "advice.train", name(idea))
            }
            _ => (Destination::Equal.hash(), "advice.play", String::new()),
        };
        Advice {
            hash,
            title: say!(key, subject = subject),
            why: say!(&format!("{key}-why"), n = due),
        }
    }
}
