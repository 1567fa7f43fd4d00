//! The one thing that a player should do next.

use oware_engine::{Opponent, Rung};
use oware_rules::Rules;

use super::{Lessons, Mistakes, idea_name};
use crate::{
    Context, Route, Venue,
    board::{Verdict, opponents},
    game::{Ratings, Terms, history, matches::Match},
    route::{Choice, Topic},
    say,
};

/// The guide's advice is enough to beat opponents up to this rung.
const LAST_GUIDED_RUNG: u8 = 4;
/// An easier game is at least this many points easier.
const EASIER: u16 = 200;

/// What would help most after two losses running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Guide,
    Lesson(Topic),
    Easier(Opponent),
}

impl Remedy {
    /// The guide, if it was not there and would do. Else the lesson that the player lacks most.
    pub fn after(played: &Match, cx: &Context) -> Option<Remedy> {
        let opponent = played
            .players
            .opponent()
            .filter(|_| played.verdict() == Some(Verdict::Loss) && !played.is_rated)?;
        let latest = history::games(&cx.store).filter(|it| it.players.opponent().is_some()).take(2);
        if latest.filter(|it| it.verdict() == Some(Verdict::Loss)).count() < 2 {
            return None;
        }
        let is_early = opponent.nearest_rung().number() <= LAST_GUIDED_RUNG;
        let (rules, costs) = (played.game().rules(), cx.store.get::<Mistakes>().costs());
        let costliest =
            costs.first().filter(|_| rules == Rules::Abapa).map(|it| Topic::Idea(it.idea));
        let basics = Topic::rules(rules).skip(1).take(2).filter(|_| is_early);
        let lesson = costliest
            .into_iter()
            .chain(basics)
            .find(|&it| !cx.store.get::<Lessons>().has_finished(it));
        let easier = opponent.rating().saturating_sub(EASIER).min(Ratings::equal(cx).rating());
        Some(match lesson {
            _ if is_early && played.guide.is_none() && played.can_be_guided(cx) => Remedy::Guide,
            Some(topic) => Remedy::Lesson(topic),
            None if rules == Rules::Abapa => Remedy::Easier(Opponent::ata(easier.into())),
            None => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub route: Route,
    pub title: String,
    pub why: String,
}

impl Advice {
    /// Mistakes that are due come first, then the costliest idea: its lesson, and then its puzzles.
    pub fn of(cx: &Context) -> Advice {
        let mode = Venue::Campaign.under(cx.store.get::<Terms>().rules);
        let (mistakes, campaign) = (cx.store.get::<Mistakes>(), cx.campaign(mode.rules));
        let (due, idea) =
            (mistakes.count_due(cx.now.day()), mistakes.costs().first().map(|it| it.idea));
        let latest = history::games(&cx.store).find(|own| own.players.opponent().is_some());
        let review = latest
            .filter(|own| own.rules() == Rules::Abapa && !mistakes.has(own))
            .and_then(|own| own.route());
        let (route, key, subject) = match (idea, review) {
            _ if due > 0 => (Route::Mistakes, "advice.mistakes", String::new()),
            (Some(idea), _) if !cx.store.get::<Lessons>().has_finished(Topic::Idea(idea)) => {
                (Route::Lesson(Topic::Idea(idea), None), "advice.lesson", Topic::Idea(idea).title())
            }
            (_, Some(review)) => (review, "advice.review", String::new()),
            (Some(idea), _) => {
                (Route::Trainer(Choice::Idea(idea)), "advice.train", idea_name(idea))
            }
            _ if campaign.tally(Rung::TOP).wins == 0 => {
                let next = opponents::name(Opponent::Rung(campaign.reach()));
                let is_set_up = cx
                    .match_at(mode)
                    .is_none_or(|it| !it.is_over() && it.rung() == Some(campaign.reach()));
                let route =
                    if is_set_up { mode.route() } else { Route::Opponents(Venue::Campaign) };
                (route, "advice.campaign", next.into())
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
