//! Rates a puzzle by how the measured opponents fare on it. They are not told its goal.

use std::collections::HashMap;

use oware_engine::{Opponent, Rung, puzzle::Puzzle};
use oware_rules::{House, Side};

/// It plays on through a puzzle that is good Oware, and not only a way to meet the goal.
const REFEREE: Opponent = Opponent::Depth(11);
const DEEPEST: u8 = 7;
const RATINGS: std::ops::RangeInclusive<u16> = 200..=2_600;

pub fn is_good_oware(drill: &Puzzle) -> bool {
    solves(drill, REFEREE, 0, &mut HashMap::new())
}

pub fn grade(drill: &Puzzle) -> u16 {
    let mut replies = HashMap::new();
    let solvers = Opponent::measured()
        .filter(|it| !matches!(it.0, Opponent::Depth(depth) if depth > DEEPEST));
    let results: Vec<(f64, f64)> = solvers
        .map(|(solver, rating)| {
            let tries = match solver {
                Opponent::Depth(_) => 1,
                Opponent::Rung(rung) if rung > Rung::ELDER => 4,
                _ => 16,
            };
            let solved =
                (0..tries).filter(|&seed| solves(drill, solver, seed, &mut replies)).count();
            (rating.into(), solved as f64 / tries as f64)
        })
        .collect();
    most_likely(&results)
}

/// The rating at which these players would be expected to solve as many as they did.
fn most_likely(results: &[(f64, f64)]) -> u16 {
    let is_too_low = |&rating: &u16| {
        let expected =
            |player: f64| 1.0 / (1.0 + 10_f64.powf((f64::from(rating) - player) / 400.0));
        results.iter().map(|&(player, share)| expected(player) - share).sum::<f64>() > 0.0
    };
    RATINGS.step_by(20).take_while(is_too_low).last().unwrap_or(*RATINGS.start())
}

fn solves(
    drill: &Puzzle,
    solver: Opponent,
    seed: u64,
    replies: &mut HashMap<String, Option<House>>,
) -> bool {
    let mut game = drill.setting.clone();
    while drill.verdict(&game).is_none() {
        let house = if game.position().turn() == Side::South {
            solver.choose(&game, seed)
        } else {
            *replies
                .entry(game.letters())
                .or_insert_with(|| drill.can_be_met(&game).then(|| drill.best_line(&game).moves[0]))
        };
        if house.is_none_or(|house| game.play(house).is_err()) {
            return false;
        }
    }
    drill.verdict(&game) == Some(true)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_puzzle_is_rated_where_half_solve_it() {
        assert_eq!(super::most_likely(&[(610.0, 0.0), (1010.0, 0.5), (1410.0, 1.0)]), 1000);
        assert_eq!(super::most_likely(&[(610.0, 1.0)]), 200);
    }
}
