//! Forced results, checked by a plain exhaustive search under the real repetition rule.

mod common;

use std::cell::Cell;

use common::{wins, wins_after};
use oorandom::Rand32;
use oware_engine::{Answer, Engine, Hint, Proof, Question, Request, prove, random_opening};
use oware_rules::{Game, House, Rules};

fn holds(game: &mut Game, proof: Proof) -> bool {
    let mover = game.position().turn();
    match proof {
        Proof::Won { house, plies } => wins_after(game, house, mover, plies),
        Proof::Lost { plies, .. } => wins(game, !mover, plies),
    }
}

#[test]
fn claims_near_the_end_of_random_games_hold() {
    let mut rng = Rand32::new(9);
    let mut claims = 0;
    for _ in 0..250 {
        let mut game = random_opening(Rules::Abapa, &mut rng, usize::MAX);
        for _ in 0..10 {
            game.undo();
            if let Some(proof) = prove(&game, 3_000) {
                assert!(holds(&mut game, proof), "{proof:?} after {}", game.letters());
                claims += 1;
            }
        }
    }
    assert!(claims >= 1_000, "only {claims} claims");
}

#[test]
fn claims_hold_where_positions_have_already_repeated() {
    let games = include_str!("../../rules/tests/vectors/games.tsv").lines();
    let mut claims = 0;
    for row in games.filter(|row| row.starts_with("repetition")) {
        let cells: Vec<&str> = row.split('\t').collect();
        let mut game = Game::replay(cells[1].parse().unwrap(), cells[2]).unwrap();
        for _ in 0..24 {
            game.undo();
            if let Some(proof) = prove(&game, 3_000) {
                assert!(holds(&mut game, proof), "{proof:?} after {}", game.letters());
                claims += 1;
            }
        }
    }
    assert!(claims >= 100, "only {claims} claims");
}

fn hint(game: &Game) -> Hint {
    let now = Cell::new(0.0);
    let request = Request { id: 0, question: Question::Hint(game.clone()) };
    match Engine::default().answer(request, &|| now.replace(now.get() + 5.0)).answer {
        Answer::Hint(hint) => hint,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_hint_claims_nothing_in_the_opening() {
    assert_eq!(hint(&Game::default()).proof, None);
}

#[test]
fn a_hint_takes_the_quickest_win() {
    let game = Game::new("0-3-0-1-0-6-0-0-0-0-1-2-21-14-S".parse().unwrap());
    let house = House::from_letter('F').unwrap();
    assert_eq!(hint(&game).proof, Some(Proof::Won { house, plies: 1 }));
}
