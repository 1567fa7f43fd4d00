//! The engine's view of a game.

use oware_play::review::{Judgements, Label};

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
fn a_mistake_is_explained_and_lit_and_a_try_gives_no_other_move_away() {
    let mut tab = Tab::fresh();
    tab.review(&game(&LOST_AT_TWELVE[..23]));
    tab.act(|it: &mut EngineView, cx| it.seek(23, cx));
    let why = "E leaves A, B and C with 1 seed each, and e captures them all: 6 seeds.";
    assert!(tab.status::<EngineView>().ends_with(&format!("{why} F leaves nothing to capture.")));
    assert_eq!(marked(&tab.board::<EngineView>(), Ring::Threatened), "ABC");
    tab.act(|it: &mut EngineView, cx| it.sow(house('E'), cx));
    assert_eq!(tab.status::<EngineView>(), format!("E falls short. {why}"));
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
