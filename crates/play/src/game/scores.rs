//! The running score of each pair of people who have played across this device, in each rule set.

use std::rc::Rc;

use oware_rules::{Rules, Side};
use serde::{Deserialize, Serialize};

use super::{NewGame, Terms};
use crate::{
    Context, Venue,
    board::{Name, Players},
    route::save_id,
    say,
    store::Save,
};

/// Each pair's names, and their half points in the same order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(Vec<([Name; 2], [u32; 2])>);

impl Scores {
    /// The half points of the two who are named now, whichever way round they sit.
    pub fn current(rules: Rules, cx: &Context) -> [u32; 2] {
        let (scores, names) = (Scores::with_the_board(rules, cx), cx.store.get::<Terms>().names);
        match scores.place(names).map(|at| scores.0[at]) {
            Some((known, score)) if known == names => score,
            Some((_, [theirs, ours])) => [ours, theirs],
            None => [0; 2],
        }
    }

    /// The game on the board becomes the first of a new match, and a finished one gives way.
    pub fn reset(rules: Rules, cx: &mut Context) {
        if cx.match_at(Venue::TwoPlayers.under(rules)).is_some_and(|it| it.is_over()) {
            NewGame::at(Venue::TwoPlayers.under(rules)).start(cx);
        }
        cx.change_match(Venue::TwoPlayers.under(rules), &|played| played.score = [0; 2]);
    }

    /// From half points.
    pub fn text(halves: [u32; 2], players: Players) -> String {
        let [southern, northern] = halves.map(|it| match (it / 2, it % 2) {
            (0, 1) => "½".into(),
            (whole, half) => format!("{whole}{}", if half == 1 { "½" } else { "" }),
        });
        let [south, north] = Side::BOTH.map(|side| players.name(side));
        say!("match.score", south = south, southern = southern, northern = northern, north = north)
    }

    /// Stores the score of the pair who are leaving the board, and returns that of the next.
    pub(super) fn take_seats(rules: Rules, cx: &mut Context) -> [u32; 2] {
        let scores = Scores::with_the_board(rules, cx);
        cx.store.change_at(save_id(rules), |it| *it = scores);
        Scores::current(rules, cx)
    }

    fn with_the_board(rules: Rules, cx: &Context) -> Scores {
        let mut scores: Scores = Rc::unwrap_or_clone(cx.store.get_at(save_id(rules)));
        if let Some(played) = cx.match_at(Venue::TwoPlayers.under(rules)) {
            scores.set(played.players.names(), played.score_with_result());
        }
        scores
    }

    /// A score that is reset stays as 0–0, or another tab would bring the old one back.
    fn set(&mut self, names: [Name; 2], score: [u32; 2]) {
        match self.place(names) {
            Some(at) => self.0[at] = (names, score),
            None => self.0.extend((score != [0; 2]).then_some((names, score))),
        }
    }

    fn place(&self, [one, other]: [Name; 2]) -> Option<usize> {
        self.0.iter().position(|it| [[one, other], [other, one]].contains(&it.0))
    }
}

impl Save for Scores {
    const KEY: &str = "scores";

    fn ids() -> Vec<String> {
        Rules::SETS.map(|it| save_id(it).into()).into()
    }

    fn merge(&mut self, other: &Scores) {
        for &(names, score) in &other.0 {
            if self.place(names).is_none() {
                self.set(names, score);
            }
        }
    }
}
