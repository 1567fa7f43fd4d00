//! The network in floating point, and how it learns: backpropagation and Adam.

use std::array;

use oorandom::Rand32;
use oware_engine::{
    Node,
    ananse::network::{FIRST, INPUTS, OUTPUTS, SCALE, SCORE, SECOND, inputs},
};
use serde::{Deserialize, Serialize};

use super::self_play::Sample;

/// The sizes of the layers' weights, in the order that the engine reads them.
const SIZES: [usize; 3] = [INPUTS * FIRST, (FIRST + 1) * SECOND, (SECOND + 1) * OUTPUTS];
const WEIGHTS: usize = SIZES[0] + SIZES[1] + SIZES[2];
/// With no weight beyond this, the first layer's sums fit in an `i16`.
const LIMIT: f32 = 3.9;
/// How much naming the best move matters, beside the score.
const MOVE_WEIGHT: f32 = 0.06;
/// A small cost on the first layer's activity. The engine skips what is silent.
const QUIET: f32 = 2e-5;
const DECAY: f32 = 0.01;

#[derive(Serialize, Deserialize)]
pub struct Model {
    weights: Vec<f32>,
    /// Running means of each weight's gradient, and of its square.
    momentum: Vec<f32>,
    energy: Vec<f32>,
}

impl Model {
    pub fn random(rng: &mut Rand32) -> Model {
        let weights = (0..WEIGHTS).map(|_| 0.25 * (rng.rand_float() - 0.5)).collect();
        Model { weights, momentum: vec![0.0; WEIGHTS], energy: vec![1.0; WEIGHTS] }
    }

    pub fn fits(&self) -> bool {
        [&self.weights, &self.momentum, &self.energy].iter().all(|values| values.len() == WEIGHTS)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let whole = |weight: &f32| (weight * SCALE as f32).round() as i16;
        self.weights.iter().map(whole).flat_map(i16::to_le_bytes).collect()
    }

    /// One step. Returns the mean squared error of the winning chance.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let shard = |samples: &[Sample]| {
            let mut slopes = vec![0.0; WEIGHTS];
            let error: f32 =
                samples.iter().map(|sample| self.backpropagate(sample, &mut slopes)).sum();
            (slopes, error)
        };
        // A fixed split, so that the sums do not depend on the number of threads.
        let (left, right) = batch.split_at(batch.len() / 2);
        let (left, right) = rayon::join(|| shard(left), || shard(right));
        let state = self.weights.iter_mut().zip(&mut self.momentum).zip(&mut self.energy);
        for (((weight, momentum), energy), (left, right)) in state.zip(left.0.iter().zip(&right.0))
        {
            // The tiny term keeps unused weights' means clear of slow subnormal numbers.
            let slope = left + right + 1e-9;
            *momentum += 0.1 * (slope - *momentum);
            *energy += 0.004 * (slope * slope - *energy);
            let step = *momentum / (energy.sqrt() + 1e-3) + DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-LIMIT, LIMIT);
        }
        (left.1 + right.1) / batch.len() as f32
    }

    /// Adds one sample's gradient to `slopes`, and returns its squared error.
    fn backpropagate(&self, sample: &Sample, slopes: &mut [f32]) -> f32 {
        let (first_weights, rest) = self.weights.split_at(SIZES[0]);
        let (second_weights, output_weights) = rest.split_at(SIZES[1]);
        let (first_slopes, rest) = slopes.split_at_mut(SIZES[0]);
        let (second_slopes, output_slopes) = rest.split_at_mut(SIZES[1]);

        let mut first = [0.0; FIRST];
        inputs(sample.board, |input| add(&mut first, &first_weights.as_chunks().0[input], 1.0));
        let first = Active::of(first);
        let second = Active::of(first.forward::<SECOND>(second_weights));
        let output: [f32; OUTPUTS] = second.forward(output_weights);

        // Both losses are cross-entropy, whose slope is the prediction less the truth.
        let mut blame = [0.0; OUTPUTS];
        let moves = sample.board.moves();
        let top = moves.map(|column| output[column]).fold(f32::MIN, f32::max);
        moves.for_each(|column| blame[column] = (output[column] - top).exp());
        let total: f32 = blame.iter().sum();
        blame = blame.map(|odds| MOVE_WEIGHT * odds / total);
        blame[usize::from(sample.best) % 6] -= MOVE_WEIGHT;
        let error = 1.0 / (1.0 + (-output[SCORE]).exp()) - sample.chance;
        blame[SCORE] = error;

        let blame = second.backward(output_weights, output_slopes, &blame, 0.0);
        let blame = first.backward(second_weights, second_slopes, &blame, QUIET);
        inputs(sample.board, |input| add(&mut first_slopes.as_chunks_mut().0[input], &blame, 1.0));
        error * error
    }
}

/// A hidden layer after ReLU: its values, and which of them are above zero.
struct Active<const N: usize> {
    values: [f32; N],
    units: [u8; N],
    count: usize,
}

impl<const N: usize> Active<N> {
    fn of(values: [f32; N]) -> Self {
        let (mut units, mut count) = ([0; N], 0);
        for (unit, &value) in values.iter().enumerate() {
            units[count % N] = unit as u8;
            count += usize::from(value > 0.0);
        }
        Active { values, units, count }
    }

    fn units(&self) -> impl Iterator<Item = usize> {
        self.units[..self.count].iter().map(|&unit| unit.into())
    }

    /// The next layer's sums. `weights` has a row for each unit, then a row of biases.
    fn forward<const M: usize>(&self, weights: &[f32]) -> [f32; M] {
        let rows = weights.as_chunks().0;
        let mut sums = rows[N];
        self.units().for_each(|unit| add(&mut sums, &rows[unit], self.values[unit]));
        sums
    }

    /// Passes the next layer's blame back to this one, where being active has a `cost`.
    fn backward<const M: usize>(
        &self,
        weights: &[f32],
        slopes: &mut [f32],
        blame: &[f32; M],
        cost: f32,
    ) -> [f32; N] {
        let (rows, slopes) = (weights.as_chunks().0, slopes.as_chunks_mut().0);
        add(&mut slopes[N], blame, 1.0);
        let mut own = [0.0; N];
        for unit in self.units() {
            add(&mut slopes[unit], blame, self.values[unit]);
            own[unit] = dot(&rows[unit], blame) + cost;
        }
        own
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], values: &[f32; N], times: f32) {
    *sums = array::from_fn(|index| sums[index] + times * values[index]);
}

/// In eight lanes, an order of adding that the compiler can vectorise.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        lanes = array::from_fn(|lane| lanes[lane] + left[lane] * right[lane]);
    }
    lanes.iter().sum()
}
