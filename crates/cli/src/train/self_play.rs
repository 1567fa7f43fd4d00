//! Games against itself, turned into positions to learn from.

use std::sync::Arc;

use oorandom::Rand32;
use oware_engine::Board;
use oware_engine::{
    ananse::{Ananse, Purpose, network::Network},
    pick, random_opening,
};
use oware_rules::{Ending, Outcome, Rules};
use serde::{Deserialize, Serialize};

/// How much of a target comes from later in the game, rather than from the search here.
const LAMBDA: f32 = 0.75;
/// The most nodes for a move, at the start of training and at its end.
const NODES: [f32; 2] = [60.0, 700.0];
/// Each ply pulls a result this little towards a draw, so a quick win is better than a slow one.
const PATIENCE: f32 = 0.999;
/// One move in this many is random, so that the network also meets bad positions.
const EXPLORE_ONE_IN: u32 = 25;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Sample {
    pub board: Board,
    /// The mover's winning chance.
    pub chance: f32,
    /// The column that the search preferred.
    pub best: u8,
}

/// One game with TD(λ) targets. Searches deepen as `progress` goes from 0 to 1.
pub fn game(network: &Arc<Network>, seed: u32, progress: f32) -> Vec<Sample> {
    let rng = &mut Rand32::new(seed.into());
    let mut ananse = Ananse::new(network.clone(), 13);
    let plies = rng.rand_range(0..9) as usize;
    let mut game = random_opening(Rules::Abapa, rng, plies);
    let budget = (NODES[0] + (NODES[1] - NODES[0]) * progress) as u64;
    let mut searched = Vec::new();
    while game.occurrences() == 1 && !game.is_over() {
        ananse.set_up(&game, Purpose::Play);
        while ananse.deepen(&mut |nodes| nodes >= budget)
            && ananse.nodes() < budget / 2
            && !ananse.is_settled()
        {}
        let Some((best, score)) = ananse.best() else { break };
        let explores = rng.rand_range(0..EXPLORE_ONE_IN) == 0;
        let played = pick(rng, game.legal_moves().filter(|_| explores)).unwrap_or(best);
        searched.push((
            Sample {
                board: game.position().into(),
                chance: score.chance_in_training(),
                best: best.column() as u8,
            },
            played == best,
        ));
        if game.play(played).is_err() {
            break;
        }
    }

    let outcome = Outcome::new(Ending::Repetition, game.position());
    let mut later = outcome.winner().map_or(0.5, |side| f32::from(side == game.position().turn()));
    for (sample, played_best) in searched.iter_mut().rev() {
        // What follows a random move says nothing about this position.
        if *played_best {
            sample.chance += LAMBDA * (1.0 - later - sample.chance);
        }
        sample.chance = 0.5 + PATIENCE * (sample.chance - 0.5);
        later = sample.chance;
    }
    searched.into_iter().map(|(sample, _)| sample).collect()
}
