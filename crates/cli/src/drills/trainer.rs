//! Fills each recipe's share of the trainer from played games.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use anyhow::Result;
use oorandom::Rand32;
use oware_engine::puzzle::Graded;
use oware_rules::Game;
use rayon::prelude::*;

use super::{
    grade::grade,
    played_game,
    recipe::{Recipe, recipes},
};

/// Games are looked at in batches of a fixed size, so the number of cores changes nothing.
const BATCH: u64 = 40;
/// Two puzzles from one game are at least this far apart, so that they do not feel alike.
const PLIES_APART: usize = 16;

pub fn run(most_games: u64, seed: u64) -> Result<()> {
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
    Ok(())
}

fn mine(mut rng: Rand32, open: &[(usize, Recipe)]) -> Vec<(usize, Graded)> {
    let (game, mut found, mut ply) = (played_game(&mut rng, 6), Vec::new(), 8);
    while let Some(sowing) = game.sowings().get(ply) {
        let setting = Game::new(sowing.before().for_south());
        let puzzle = open.iter().find_map(|&(kind, recipe)| {
            let drill = recipe.drill(&setting)?;
            let rating = grade(&drill)?;
            Some((kind, Graded::new(drill, recipe.idea, rating)))
        });
        ply += if puzzle.is_some() { PLIES_APART } else { 1 };
        found.extend(puzzle);
    }
    found
}
