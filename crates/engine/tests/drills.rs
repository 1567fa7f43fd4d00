//! The trainer's puzzles and the proofs of endings, held to brute force.

#[path = "common/drills.rs"]
mod brute;
mod common;

use std::collections::HashSet;

use oorandom::Rand32;
use oware_engine::{
    coach::Idea,
    ending::{Share, solve},
    puzzle::{Goal, Graded, Puzzle, Wish, catalog},
};
use oware_rules::{BySide, Game, Position, Side};

#[test]
fn each_puzzle_has_exactly_one_first_move_that_works() {
    let all: Vec<Graded> = catalog().collect();
    assert_eq!(all.len(), include_str!("../../../assets/trainer.tsv").lines().count());
    let positions: HashSet<_> = all.iter().map(|it| it.puzzle.setting.position()).collect();
    assert!(positions.len() == all.len() && all.len() >= 3_000);
    for Graded { puzzle: drill, .. } in all {
        assert!(drill.setting.legal_moves().count() > 1, "{drill}");
        assert_eq!(brute::answers(&drill, &drill.setting).len(), 1, "{drill}");
    }
}

#[test]
fn every_answer_that_meets_the_goal_is_accepted_and_every_other_refuted() {
    let mut with_a_choice = 0;
    for Graded { puzzle: drill, .. } in catalog().step_by(5) {
        let mut game = drill.setting.clone();
        while drill.verdict(&game).is_none() {
            let answers = brute::answers(&drill, &game);
            with_a_choice += usize::from(answers.len() > 1);
            for house in game.legal_moves() {
                let line = drill.best_line(&game.followed_by(&[house]));
                assert_eq!(line.meets_goal, answers.contains(&house), "{drill}");
            }
            let line = drill.best_line(&game).moves;
            game = game.followed_by(&line[..line.len().min(2)]);
        }
        assert!(brute::forces(&drill, &mut game), "{drill}");
    }
    assert!(with_a_choice > 20);
}

#[test]
fn every_idea_and_every_level_has_puzzles() {
    for idea in Idea::ALL {
        assert!(catalog().filter(|it| it.idea == Some(idea)).count() >= 25, "{idea:?}");
    }
    for rating in (200..2_400).step_by(200) {
        let near = catalog().filter(|it| (rating..rating + 200).contains(&it.rating));
        assert!(near.count() >= 25, "{rating}");
    }
}

#[test]
fn the_next_puzzle_is_near_the_rating_and_new_until_all_have_been_seen() {
    let pick = |rating, idea, seen: &[u16], seed| {
        Wish::Near { rating, idea, seen: seen.into(), seed }.pick().unwrap()
    };
    for rating in [300, 900, 1_700] {
        let picks: Vec<_> = (0..20).map(|seed| pick(rating, None, &[], seed)).collect();
        assert!(picks.iter().all(|it| it.rating.abs_diff(rating) < 150));
        assert!(picks.iter().map(|it| it.number).collect::<HashSet<_>>().len() > 10);
    }
    let (idea, mut seen) = (Idea::GivingSeedsAway, Vec::new());
    for _ in catalog().filter(|it| it.idea == Some(idea)) {
        let next = pick(800, Some(idea), &seen, 1);
        assert!(next.idea == Some(idea) && !seen.contains(&next.number));
        seen.push(next.number);
    }
    assert_ne!(Some(&pick(800, Some(idea), &seen, 1).number), seen.last());
    assert_eq!([0, u16::MAX].map(|number| Wish::Number(number).pick()), [None, None]);
}

#[test]
fn a_drill_reads_back_and_one_too_long_to_search_does_not() {
    let text = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S:Fb capture 5 in 3";
    let drill: Puzzle = text.parse().unwrap();
    assert_eq!((drill.goal, drill.moves, drill.setting.plies()), (Goal::Capture(5), 3, 2));
    assert_eq!(drill.to_string(), text);
    for (good, bad) in [("in 3", "in 40"), ("in 3", "in 0"), (":Fb", ":F"), (" 5", "")] {
        assert!(text.replace(good, bad).parse::<Puzzle>().is_err(), "{bad}");
    }
}

#[test]
fn a_small_ending_is_won_or_lost_just_when_brute_force_says_so() {
    const PLIES: u8 = 12;
    let (mut rng, mut seen) = (Rand32::new(12), [0; 3]);
    for _ in 0..300 {
        let (mut houses, south) = ([0; 12], rng.rand_range(20..25) as u8);
        (0..4).for_each(|_| houses[rng.rand_range(0..12) as usize] += 1);
        let trays = BySide { south, north: 44 - south };
        let mut game = Game::new(Position::new(houses, trays, Side::South).unwrap());
        let share = solve(&game, PLIES, u64::MAX).map(|(share, _)| share);
        let wins = Side::BOTH.map(|side| common::wins(&mut game, side, PLIES));
        assert_eq!([Share::Win, Share::Loss].map(|it| share == Some(it)), wins, "{houses:?}");
        share.inspect(|&share| seen[share as usize] += 1);
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn a_try_that_stops_short_of_the_setting_fails_unsearched() {
    let puzzle: Puzzle =
        "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S:FbBfBeDeAfAaAbFcBeEd win in 4".parse().unwrap();
    let line = puzzle.best_line(&puzzle.setting.until(0));
    assert!(line.moves.is_empty() && !line.meets_goal);
}
