//! The network in floating point, and Adam.

use oorandom::Rand32;
use oware_engine::ananse::network::{HIDDEN, INPUTS, SCALE, WEIGHTS, inputs};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::self_play::Sample;

/// A fixed split, so that sums do not depend on the number of threads.
const SHARDS: usize = 2;

#[derive(Serialize, Deserialize)]
pub struct Model {
    weights: Vec<f32>,
    momentum: Vec<f32>,
    energy: Vec<f32>,
}

impl Model {
    pub fn random(rng: &mut Rand32) -> Model {
        let weights = (0..WEIGHTS).map(|_| 0.3 * (rng.rand_float() - 0.5)).collect();
        Model { weights, momentum: vec![0.0; WEIGHTS], energy: vec![0.0; WEIGHTS] }
    }

    pub fn fits(&self) -> bool {
        [&self.weights, &self.momentum, &self.energy].iter().all(|values| values.len() == WEIGHTS)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights
            .iter()
            .flat_map(|w| ((w * SCALE as f32).round() as i16).to_le_bytes())
            .collect()
    }

    /// One step. Returns the mean squared error of the winning chance.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let shard = |samples: &[Sample]| {
            let mut gradient = vec![0.0; WEIGHTS];
            let error: f32 = samples.iter().map(|s| self.backpropagate(s, &mut gradient)).sum();
            (gradient, error)
        };
        let shards: Vec<_> = batch.par_chunks(batch.len() / SHARDS).map(shard).collect();
        for index in 0..WEIGHTS {
            let gradient = shards[0].0[index] + shards[1].0[index] + 1e-9;
            self.momentum[index] += 0.1 * (gradient - self.momentum[index]);
            self.energy[index] += 0.005 * (gradient * gradient - self.energy[index]);
            let step = rate * self.momentum[index] / (self.energy[index].sqrt() + 1e-3);
            self.weights[index] = (self.weights[index] - step).clamp(-7.9, 7.9);
        }
        shards.iter().map(|shard| shard.1).sum::<f32>() / batch.len() as f32
    }

    fn backpropagate(&self, sample: &Sample, gradient: &mut [f32]) -> f32 {
        let (rows, slopes) =
            (self.weights.as_chunks::<HIDDEN>().0, gradient.as_chunks_mut::<HIDDEN>().0);
        let mut hidden = [0.0; HIDDEN];
        inputs(sample.board, |input| add(&mut hidden, &rows[input], 1.0));
        let hidden = hidden.map(|h| h.max(0.0));
        let score: f32 = hidden.iter().zip(&rows[INPUTS]).map(|(h, w)| h * w).sum();
        let error = 1.0 / (1.0 + (-score).exp()) - sample.chance;
        add(&mut slopes[INPUTS], &hidden, error);
        let back = std::array::from_fn(|i| if hidden[i] > 0.0 { rows[INPUTS][i] } else { 0.0 });
        inputs(sample.board, |input| add(&mut slopes[input], &back, error));
        error * error
    }
}

#[inline]
fn add<const N: usize>(sum: &mut [f32; N], values: &[f32; N], times: f32) {
    sum.iter_mut().zip(values).for_each(|(sum, value)| *sum += times * value);
}
