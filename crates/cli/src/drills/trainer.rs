//! Fills each recipe's share of the trainer from played games, then adds the extras.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use anyhow::Result;
use oorandom::Rand32;
use oware_engine::puzzle::{Graded, Puzzle, extras};
use oware_rules::Game;
use rayon::prelude::*;

use super::{
    grade::{grade, is_good_oware},
    played_game,
    recipe::{Recipe, recipes},
};

/// Games are looked at in batches of a fixed size, so the number of cores changes nothing.
const BATCH: u64 = 40;
/// Two puzzles from one game are at least this far apart, so that they do not feel alike.
const PLIES_APART: usize = 16;

pub fn run(most_games: u64, most_extras: usize, seed: u64) -> Result<()> {
    let mut kinds: Vec<_> = recipes().map(|(recipe, count)| (recipe, count, Vec::new())).collect();
    let (mut used, mut games) = (HashSet::new(), 0);
    while games < most_games {
        let open: Vec<(usize, Recipe)> = kinds
            .iter()
            .enumerate()
            .filter(|(_, it)| it.2.len() < it.1)
            .map(|(at, it)| (at, it.0))
            .collect();
        let batch = (games..games + BATCH).into_par_iter();
        let found: Vec<_> =
            batch.flat_map_iter(|game| mine(Rand32::new_inc(seed, game), &open)).collect();
        for (kind, puzzle) in found {
            let (_, wanted, kept) = &mut kinds[kind];
            if kept.len() < *wanted && used.insert(puzzle.puzzle.setting.position()) {
                kept.push(puzzle);
            }
        }
        games += BATCH;
        if games.is_multiple_of(25 * BATCH) {
            writeln!(
                io::stderr(),
                "{games} games: {} puzzles, {} kinds to fill",
                used.len(),
                open.len()
            )?;
        }
    }
    for (_, _, mut kept) in kinds {
        kept.sort_by_key(|it| it.rating);
        kept.iter().try_for_each(|puzzle| writeln!(io::stdout(), "{puzzle}"))?;
    }
    let extras = Vec::from_iter(extras().take(most_extras));
    let graded: Vec<Graded> = extras.into_par_iter().map(adopt).collect();
    Ok(graded.iter().try_for_each(|puzzle| writeln!(io::stdout(), "{puzzle}"))?)
}

/// Links name the extras, so each is kept, whether or not a recipe would have found it.
fn adopt(puzzle: Puzzle) -> Graded {
    let poses_it = |recipe: &Recipe| {
        recipe.moves == puzzle.moves && recipe.drill(&puzzle.setting).as_ref() == Some(&puzzle)
    };
    let idea = recipes().map(|(recipe, _)| recipe).find(poses_it).map(|recipe| recipe.idea);
    let rating = grade(&puzzle);
    Graded::new(puzzle, idea, rating)
}

fn mine(mut rng: Rand32, open: &[(usize, Recipe)]) -> Vec<(usize, Graded)> {
    let (game, mut found, mut ply) = (played_game(&mut rng, 6), Vec::new(), 8);
    while let Some(sowing) = game.sowings().get(ply) {
        let setting = Game::new(sowing.before().for_south());
        let puzzle = open.iter().find_map(|&(kind, recipe)| {
            let drill = recipe.drill(&setting).filter(is_good_oware)?;
            let rating = grade(&drill);
            Some((kind, Graded::new(drill, Some(recipe.idea), rating)))
        });
        ply += if puzzle.is_some() { PLIES_APART } else { 1 };
        found.extend(puzzle);
    }
    found
}
