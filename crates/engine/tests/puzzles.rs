//! Every shipped puzzle, proved by brute force with the plain rules.

use std::collections::HashSet;

use oware_engine::puzzle::{DAILY_PUZZLES, EXTRAS_AFTER, Goal, Puzzle, catalog, daily};
use oware_rules::{Game, House, Side};

/// Monday 30 November 2026.
const MONDAY: i32 = 20_787;

fn puzzles() -> Vec<Puzzle> {
    include_str!("../../../assets/puzzles.txt")
        .lines()
        .map(|line| line.parse().expect("a puzzle"))
        .collect()
}

/// Whether South reaches the goal against every defence.
fn guaranteed(puzzle: &Puzzle, game: &mut Game) -> bool {
    let met = match puzzle.goal {
        Goal::Capture(seeds) => {
            game.position().trays().south - puzzle.setting.position().trays().south >= seeds
        }
        Goal::Win => game.outcome().is_some_and(|outcome| outcome.winner() == Some(Side::South)),
        goal => panic!("no day asks for {goal}"),
    };
    if met || game.is_over() || game.plies() == 2 * usize::from(puzzle.moves) {
        return met;
    }
    let (solving, mut moves) = (game.position().turn() == Side::South, game.legal_moves());
    let works = |house| works(puzzle, game, house);
    if solving { moves.any(works) } else { moves.all(works) }
}

fn works(puzzle: &Puzzle, game: &mut Game, house: House) -> bool {
    game.play(house).expect("a legal move");
    let works = guaranteed(puzzle, game);
    game.undo();
    works
}

#[test]
fn the_extras_are_in_the_trainer_in_order() {
    let graded = catalog().skip_while(|it| it.number <= EXTRAS_AFTER).map(|it| it.puzzle);
    assert_eq!(Vec::from_iter(graded), puzzles()[DAILY_PUZZLES..]);
}

#[test]
fn each_has_exactly_one_first_move_that_works() {
    let puzzles = puzzles();
    assert!(puzzles.len() > DAILY_PUZZLES && puzzles.len() >= 1_000);
    for puzzle in puzzles {
        let mut game = puzzle.setting.clone();
        let sowings: Vec<_> = puzzle.setting.position().sowings().collect();
        let answers: Vec<_> =
            sowings.iter().filter(|s| works(&puzzle, &mut game, s.origin())).collect();
        assert!(sowings.len() >= 3 && answers.len() == 1, "{puzzle}");
        let is_outbid = sowings.iter().any(|other| other.captured() > answers[0].captured());
        assert_eq!(is_outbid, puzzle.moves > 1, "{puzzle}");
    }
}

#[test]
fn the_defence_refutes_every_wrong_move_and_no_right_one() {
    for puzzle in puzzles().into_iter().step_by(5) {
        let mut game = puzzle.setting.clone();
        while puzzle.verdict(&game).is_none() {
            for house in game.legal_moves() {
                let mut tried = game.clone();
                tried.play(house).unwrap();
                let line = puzzle.best_line(&tried);
                if let Some(&defence) = line.moves.first() {
                    tried.play(defence).unwrap();
                }
                assert_eq!(line.meets_goal, works(&puzzle, &mut game, house), "{puzzle}");
                assert_eq!(line.meets_goal, guaranteed(&puzzle, &mut tried), "{puzzle}");
            }
            let line = puzzle.best_line(&game).moves;
            game = game.followed_by(&line[..line.len().min(2)]);
        }
        assert_eq!(puzzle.verdict(&game), Some(true), "{puzzle}");
    }
}

#[test]
fn no_position_returns_within_two_years_and_each_week_grows_harder() {
    let day = |day| daily(day).unwrap();
    for first in [MONDAY, MONDAY - 7 * 50, MONDAY + 7 * 100] {
        let days: Vec<Puzzle> = (first..first + 735).map(day).collect();
        assert_eq!(
            days.iter().map(|puzzle| puzzle.setting.position()).collect::<HashSet<_>>().len(),
            735
        );
        for week in days.chunks(7) {
            assert_eq!(week.iter().map(|p| p.moves).collect::<Vec<_>>(), [1, 1, 2, 2, 3, 3, 4]);
        }
    }
}

#[test]
fn no_dates_puzzle_ever_moves() {
    let cycle = (MONDAY..MONDAY + 2_000).map(|day| daily(day).unwrap().to_string());
    let fingerprint = cycle
        .flat_map(String::into_bytes)
        .fold(0_u64, |sum, byte| sum.wrapping_mul(131) ^ u64::from(byte));
    assert_eq!(fingerprint, 14_946_802_835_944_172_095, "add puzzles only at the end of the file");
}
