mod common;

use common::{Tab, house};
use oware_play::{
    Activity, Event, Mode, Route,
    lessons::{Goal, Lesson},
    study::{Label, Reason, Retry, Review},
};
use oware_rules::{Game, Position, Side};

const LOST: &str = "FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd";

fn game(moves: &str) -> Game {
    Game::replay(Position::START, moves).expect("legal moves")
}

impl Tab {
    fn review(&mut self, game: &Game) -> Review {
        self.send(Event::Open(Some(Activity::Review(game.clone()))));
        self.wait();
        self.app.review().expect("a review").clone()
    }

    fn analyse(&mut self, game: &Game) {
        self.send(Event::Open(Some(Activity::Analysis(game.clone(), game.plies()))));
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
    interrupted.send(Event::Open(Some(Activity::Review(game(LOST)))));
    interrupted.analyse(&game("Cd"));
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
    tab.send(Event::Seek(number));
    for (tried, is_good) in [(mistake.played, false), (mistake.best, true)] {
        tab.send(Event::Undo);
        assert_eq!(tab.app.review().unwrap().shown().plies(), number - 1);
        tab.send(Event::Sow(tried));
        let review = tab.app.review().unwrap();
        assert_eq!(review.retry(), Some(Retry::Tried(tried)));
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
fn analysis_leaves_the_game_and_returns_to_it() {
    let mut tab = Tab::fresh();
    tab.analyse(&game("FbBf"));
    tab.send(Event::Seek(2));
    "Ca".chars().for_each(|letter| tab.play(letter));
    let analysis = tab.app.analysis().unwrap();
    assert_eq!((analysis.line().letters().as_str(), analysis.departure()), ("FbCa", Some(2)));
    assert_eq!(analysis.report().unwrap().variations.len(), analysis.shown().legal_moves().count());
    assert!(!analysis.is_thinking(), "the engine comes to rest");
    tab.send(Event::Undo);
    let analysis = tab.app.analysis().unwrap();
    assert_eq!((analysis.line(), analysis.cursor()), (&game("FbBf"), 2));
}

#[test]
fn looking_at_the_unfinished_campaign_game_costs_a_hint_and_other_games_cost_nothing() {
    let mut tab = Tab::fresh();
    for left in [2, 1, 0, 0] {
        let had_hints = tab.played().hints_left(Mode::Campaign) != Some(0);
        tab.open(Mode::Campaign);
        tab.play_well();
        let save = tab.stored("oware.campaign");
        tab.analyse(&game(LOST));
        assert_eq!(tab.stored("oware.campaign"), save);
        tab.analyse(&Game::new(tab.played().game().position()));
        assert_eq!(tab.app.analysis().is_some(), had_hints);
        assert_eq!(tab.played().hints_left(Mode::Campaign), Some(left));
    }
}

#[test]
fn the_archive_keeps_a_game_once_and_learns_its_accuracy() {
    let mut tab = Tab::fresh();
    tab.open(Mode::TwoPlayers);
    LOST.chars().for_each(|letter| tab.play(letter));
    tab.send(Event::Undo);
    tab.send(Event::Redo);
    let accuracy = tab.review(&game(LOST)).accuracy(Side::South);
    assert!(
        matches!(tab.reopened().history(), [only] if only.accuracy == accuracy && accuracy.is_some())
    );
}

#[test]
fn links_read_back_and_a_broken_one_names_its_cause() {
    let parse = |hash: &str| Route::parse(hash, oware_play::Day(0)).unwrap();
    let north_first = Game::replay(Position::opening(Side::North), "aB").unwrap();
    for route in
        [Route::Review(game(LOST)), Route::Analysis(north_first, 1), Route::Analysis(game(""), 0)]
    {
        assert_eq!(parse(&route.hash()), route);
    }
    assert_eq!(parse("#/analysis?moves=F f&utm=x"), Route::Analysis(game("Ff"), 2));
    for (hash, cause) in [
        ("#/analysis?fen=4-4-4-4-4-4-4-4-4-4-4-3-0-0-S", "the position has 47 seeds"),
        ("#/review?moves=FfEaE", "move 3, E, is an empty house"),
    ] {
        assert!(matches!(parse(hash), Route::Broken(error) if error.to_string() == cause));
    }
}

#[test]
fn every_lesson_can_be_passed_by_the_expected_houses_and_failed_by_the_rest() {
    let answers = Lesson::ALL.map(|lesson| {
        let passing = |exercise: oware_play::lessons::Exercise| {
            let start = exercise.start();
            assert!(
                start != Game::default() || lesson == Lesson::Sow,
                "{lesson:?} has a bad position"
            );
            let passes = |&house: &_| exercise.attempt(house).1.is_none();
            assert!(
                exercise.goal == Goal::Feed || !start.legal_moves().all(|house| passes(&house))
            );
            oware_rules::letters(start.legal_moves().filter(passes))
        };
        lesson.exercises().into_iter().map(passing).collect::<Vec<_>>().join(" ")
    });
    assert_eq!(answers, ["A B", "E E", "B", "C", "F E", "D", "E", "B ABC", "D F", "B A"]);
}

#[test]
fn moves_in_a_game_that_is_already_lost_do_not_raise_accuracy() {
    let (mut tab, lost) = (Tab::fresh(), game("FbEbDfBcCcFeCbDfAeDaEfDeEbFcBe"));
    let review = tab.review(&lost).clone();
    assert!(review.judgement(21).unwrap().is_hopeless());
    assert_eq!(review.accuracy(Side::South), tab.review(&lost.until(20)).accuracy(Side::South));
}
