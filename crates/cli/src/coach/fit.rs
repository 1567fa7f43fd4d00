use std::io::{self, Write};

use anyhow::Result;
use oorandom::Rand32;
use oware_engine::{
    Rung,
    ananse::network::Network,
    coach::level::{FEATURES, curve, features},
    random_opening,
};
use oware_rules::Rules;
use rayon::prelude::*;

use super::{game_seed, play_out, points};

const STEPS: usize = 1_500;
/// Neighbouring positions say much the same. It is odd, so that both sides are sampled.
const STRIDE: usize = 3;

type Sample = ([f32; FEATURES], f32);

pub fn run(games: u32, seed: u32, rules: Rules) -> Result<()> {
    let network = Network::shipped();
    for rung in Rung::all().filter(|&rung| rung <= Rung::MASTER) {
        let sample = |index| {
            let seed = game_seed(seed, index);
            let game = play_out(random_opening(rules, &mut Rand32::new(seed), 4), rung, seed);
            let positions = game.sowings().iter().skip(4).step_by(STRIDE).map(|it| it.before());
            positions
                .map(|it| (features(&network, it), points(&game, it.turn())))
                .collect::<Vec<_>>()
        };
        let samples: Vec<Sample> = (0..games).into_par_iter().flat_map(sample).collect();
        let weights = descend(&samples).map(|weight| format!("{:.0}", 1e4 * weight));
        writeln!(io::stdout(), "{}", weights.join("\t"))?;
    }
    Ok(())
}

/// Logistic regression, by gradient descent with momentum.
fn descend(samples: &[Sample]) -> [f32; FEATURES] {
    let (mut weights, mut speeds) = ([0.0; FEATURES], [0.0; FEATURES]);
    for _ in 0..STEPS {
        speeds = speeds.map(|speed| 0.9 * speed);
        for (features, result) in samples {
            let error = (result - curve(&weights, features)) / samples.len() as f32;
            speeds.iter_mut().zip(features).for_each(|(speed, value)| *speed += error * value);
        }
        weights.iter_mut().zip(speeds).for_each(|(weight, speed)| *weight += speed);
    }
    weights
}
