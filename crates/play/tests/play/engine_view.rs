//! The engine's view of a game.

use oware_play::review::{Judgements, Label, Reason};

use crate::*;

const LOST: &str = LOST_GAME;

impl Tab {
    fn review(&mut self, game: &Game) -> Judgements {
        self.visit(&format!("#/review?moves={}&view=engine", game.letters()));
        self.wait();
        self.activity::<EngineView>().judged.clone()
    }
}

#[test]
fn labels_start_at_5_10_and_15_points() {
    let (slight, bad, awful) =
        (Some(Label::Inaccuracy), Some(Label::Mistake), Some(Label::Blunder));
    assert_eq!([49, 50, 99, 100, 149, 150].map(Label::of), [None, slight, slight, bad, bad, awful]);
}

#[test]
fn a_review_is_the_same_after_interruptions_and_finds_the_losers_turning_point() {
    let review = Tab::fresh().review(&game(LOST));
    let mut interrupted = Tab::fresh();
    interrupted.visit(&format!("#/review?moves={LOST}&view=engine"));
    interrupted.visit("#/analysis?moves=Cd");
    interrupted.wait();
    assert_eq!(interrupted.review(&game(LOST)), review);

    assert_eq!(review.graph().len(), LOST.len() + 1);
    assert_eq!(review.graph().last(), Some(&0));
    let turning_point = review.judgement(review.turning_point().unwrap()).unwrap();
    assert_eq!(turning_point.played.side(), Side::South);
    assert!(review.judgements().all(|(_, move_)| !move_.forced || move_.label().is_none()));
}

#[test]
fn trying_again_accepts_only_a_move_that_is_about_as_good() {
    let mut tab = Tab::fresh();
    let review = tab.review(&game(LOST));
    let number = review.turning_point().unwrap();
    let mistake = review.judgement(number).unwrap();
    tab.act(|it: &mut EngineView, cx| it.seek(number, cx));
    for (tried, is_good) in [(mistake.played, false), (mistake.best, true)] {
        tab.act(EngineView::try_again);
        assert_eq!(tab.shown::<EngineView>().plies(), number - 1);
        tab.act(|it: &mut EngineView, cx| it.sow(tried, cx));
        let review = &tab.activity::<EngineView>().judged;
        assert_eq!(review.tried().map(|it| it.played), Some(tried));
        assert_eq!(review.judge(number, tried).unwrap().label().is_none(), is_good);
    }
}

#[test]
fn a_reason_states_what_the_rules_do() {
    let reason = |position: &str, played: &str, better: &str| {
        let [played, better] =
            [played, better].map(|line| line.chars().map(house).collect::<Vec<_>>());
        Reason::find(&Game::new(position.parse().unwrap()), &played, &better).unwrap()
    };
    let exposed = "0-2-5-0-6-4-5-0-6-4-3-0-7-6-S";
    assert!(matches!(reason(exposed, "Ce", "Be"), Reason::Allows(reply) if reply.captured() == 3));
    let chain = "4-3-0-5-0-1-1-2-1-6-5-4-8-8-S";
    assert!(matches!(reason(chain, "F", "D"), Reason::Misses(better) if better.captured() == 7));
    assert_eq!(reason("3-0-2-1-3-3-1-2-1-0-0-0-16-16-S", "F", "E"), Reason::GrandSlam);
    assert!(matches!(reason("0-1-0-2-0-0-0-0-0-0-0-1-21-23-S", "Df", "Bf"), Reason::MissesWin(_)));
    assert_eq!(reason("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "Aa", "Fa"), Reason::Positional);
}

#[test]
fn the_history_keeps_a_game_once_and_learns_its_accuracy() {
    let mut tab = Tab::fresh();
    tab.open(Venue::TwoPlayers);
    LOST.chars().for_each(|letter| tab.play(letter));
    tab.undo();
    tab.redo();
    let accuracy = tab.review(&game(LOST)).accuracy(Side::South);
    assert!(
        matches!(&tab.reopened().history()[..], [only] if only.accuracy == accuracy && accuracy.is_some())
    );
}

#[test]
fn moves_in_a_game_that_is_already_lost_do_not_raise_accuracy() {
    let (mut tab, lost) = (Tab::fresh(), game("FbEbDfBcCcFeCbDfAeDaEfDeEbFcBe"));
    let review = tab.review(&lost).clone();
    assert!(review.judgement(21).unwrap().is_hopeless());
    assert_eq!(review.accuracy(Side::South), tab.review(&lost.until(20)).accuracy(Side::South));
}
