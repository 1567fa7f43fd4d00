//! Ananse, driven as the worker drives it. The clock is a counter, so nothing here is timed.

mod common;

use std::{cell::Cell, collections::BTreeSet};

use common::wins;
use oorandom::Rand32;
use oware_engine::{
    ANANSE_LIMITS, Answer, Engine, Limits, Opponent, Question, Report, Request, Rung,
    random_opening,
};
use oware_rules::{Ending, Game, House, Rules, Side};

/// Each reading is `tick` milliseconds after the last.
fn clock(tick: f64) -> impl Fn() -> f64 {
    let now = Cell::new(0.0);
    move || now.replace(now.get() + tick)
}

fn nodes(nodes: u32) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

fn report(engine: &mut Engine, question: Question, tick: f64) -> Report {
    match engine.answer(Request { id: 0, question }, &clock(tick)).answer {
        Answer::Report(report) => report,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_comparison_gives_every_legal_move_a_chance_and_a_legal_line() {
    let (mut engine, mut rng) = (Engine::default(), Rand32::new(2));
    for plies in (0..120).step_by(3) {
        let game = random_opening(Rules::Abapa, &mut rng, plies);
        let question = Question::Compare { game: game.clone(), limits: nodes(3_000) };
        let Report { variations, .. } = report(&mut engine, question, 1.0);
        let firsts: BTreeSet<House> =
            variations.iter().map(|variation| variation.moves[0]).collect();
        assert_eq!(firsts, game.legal_moves().collect());
        assert!(variations.is_sorted_by(|a, b| a.score.chance() >= b.score.chance()));
        for variation in variations {
            let mut line = game.clone();
            assert!(variation.moves.iter().all(|&house| line.play(house).is_ok()));
        }
    }
}

#[test]
fn a_search_by_nodes_owes_nothing_to_the_clock_or_to_earlier_searches() {
    let game = random_opening(Rules::Abapa, &mut Rand32::new(3), 12);
    let question = Question::Compare { game, limits: nodes(30_000) };
    let mut engine = Engine::default();
    assert_eq!(report(&mut engine, question.clone(), 0.0), report(&mut engine, question, 50.0));
}

#[test]
fn a_forced_move_needs_no_thought() {
    let game = Game::new("1-0-0-0-1-9-0-0-0-0-0-0-18-19-S".parse().unwrap());
    let question = Question::Play { game, limits: Limits::millis(900), seed: 0 };
    assert_eq!(report(&mut Engine::default(), question, 0.001).nodes, 1);
}

#[test]
fn it_works_in_slices_and_drops_a_search_between_them() {
    let (mut engine, clock) = (Engine::default(), clock(1.0));
    let question =
        Question::Move { game: Game::default(), opponent: Opponent::Rung(Rung::ANANSE), seed: 0 };
    engine.submit(Some(Request { id: 1, question }));
    for _ in 0..10 {
        let started = clock();
        assert_eq!(engine.work(&clock), None);
        assert!(clock() - started < 50.0 && engine.is_busy());
    }
    engine.submit(None);
    assert!(!engine.is_busy() && engine.work(&clock).is_none());
}

#[test]
fn time_never_stops_a_search_short_of_its_least_depth() {
    let limits = Limits { least_depth: 12, ..Limits::millis(0) };
    let question = Question::Play { game: Game::default(), limits, seed: 0 };
    assert_eq!(report(&mut Engine::default(), question, 5.0).depth, 12);
}

#[test]
fn its_openings_vary_with_the_seed() {
    let limits = Limits { millis: None, nodes: Some(20_000), ..ANANSE_LIMITS };
    let mut engine = Engine::default();
    let mut opening = |seed| {
        let mut game = Game::default();
        for _ in 0..10 {
            let question = Question::Play { game: game.clone(), limits, seed };
            game.play(report(&mut engine, question, 0.0).best().unwrap()).unwrap();
        }
        game.letters()
    };
    assert!((0..12).map(&mut opening).collect::<BTreeSet<_>>().len() >= 4);
    assert_eq!(opening(5), opening(5));
}

#[test]
fn it_finishes_off_the_elder_without_repeating_a_position() {
    for seed in 0..6 {
        let mut game = Game::default();
        let side = Side::BOTH[seed as usize % 2];
        let rung =
            |game: &Game| if game.position().turn() == side { Rung::ANANSE } else { Rung::ELDER };
        while let Some(house) = Opponent::Rung(rung(&game)).choose(&game, seed) {
            game.play(house).unwrap();
            assert_eq!(game.occurrences(), 1, "{}", game.letters());
        }
        let outcome = game.outcome().unwrap();
        assert!(outcome.winner() == Some(side) && outcome.ending != Ending::Repetition);
    }
}

/// Who wins by force, and in how few plies, if that is six at most.
fn forced_result(game: &Game) -> Option<(Side, u8)> {
    let mut claims = (0..=6).flat_map(|plies| Side::BOTH.map(|side| (side, plies)));
    claims.find(|&(side, plies)| wins(&mut game.clone(), side, plies))
}

#[test]
fn however_it_is_asked_it_takes_the_quickest_win_and_puts_off_a_loss() {
    let (mut engine, mut rng, mut checked) = (Engine::default(), Rand32::new(4), 0);
    for _ in 0..40 {
        let mut game = random_opening(Rules::Abapa, &mut rng, usize::MAX);
        for _ in 0..6 {
            game.undo();
            let Some((winner, plies)) = forced_result(&game) else { continue };
            let question = Question::Move {
                game: game.clone(),
                opponent: Opponent::Rung(Rung::ANANSE),
                seed: 0,
            };
            let reply = engine.answer(Request { id: 0, question }, &clock(5.0));
            let Answer::Move(in_browser) = reply.answer else { panic!("{reply:?}") };
            // The clock leaves the search no time, so only a proof can find the move.
            let question = Question::Play { game: game.clone(), limits: ANANSE_LIMITS, seed: 0 };
            let hurried = report(&mut engine, question, 1_000.0).best().unwrap();
            let in_arena = Opponent::Rung(Rung::ANANSE).choose(&game, 0).unwrap();
            for house in [in_browser, hurried, in_arena] {
                let mut played = game.clone();
                played.play(house).unwrap();
                assert_eq!(
                    forced_result(&played),
                    Some((winner, plies - 1)),
                    "{}",
                    played.letters()
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 50);
}
