//! Trains Ananse's network from nothing but its own games.

mod model;
mod self_play;

use std::{
    collections::VecDeque,
    f32::consts::PI,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use model::Model;
use oorandom::Rand32;
use oware_engine::ananse::network::Network;
use rayon::prelude::*;
use self_play::Sample;
use serde::{Deserialize, Serialize};

/// The positions that are kept to learn from, in rounds' worth of games.
const WINDOW_ROUNDS: usize = 12;
const BATCH: usize = 1024;
/// How often each position is learned from, on average.
const USES: usize = 6;
const LEARNING_RATE: f32 = 2.5e-3;

#[derive(clap::Args)]
pub struct Train {
    /// Where to write the weights, after every round
    #[arg(long, default_value = "ananse.bin")]
    out: PathBuf,
    /// Keep the whole state here, and carry on from it if it exists
    #[arg(long)]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    plan: Plan,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::Args, Serialize, Deserialize)]
struct Plan {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Each round plays games, then learns from the latest ones
    #[arg(long, default_value_t = 150)]
    rounds: u32,
    /// Games in a round
    #[arg(long, default_value_t = 1500, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
}

#[derive(Serialize, Deserialize)]
struct State {
    plan: Plan,
    round: u32,
    model: Model,
    window: VecDeque<Vec<Sample>>,
}

impl Train {
    pub fn run(&self) -> Result<()> {
        let mut state = self.resume()?;
        replace(&self.out, &state.model.to_bytes())?;
        let started = Instant::now();
        while state.round < self.plan.rounds {
            let (positions, loss) = state.play_and_learn()?;
            replace(&self.out, &state.model.to_bytes())?;
            if let Some(path) = &self.checkpoint {
                replace(path, &postcard::to_stdvec(&state)?)?;
            }
            let (round, rounds, seconds) =
                (state.round, self.plan.rounds, started.elapsed().as_secs());
            writeln!(
                io::stderr(),
                "round {round} of {rounds}: {positions} positions, error {loss:.4}, {seconds} s"
            )?;
        }
        Ok(())
    }

    fn resume(&self) -> Result<State> {
        let Some(path) = self.checkpoint.as_ref().filter(|path| path.exists()) else {
            let model = Model::random(&mut Rand32::new(self.plan.seed));
            return Ok(State { plan: self.plan, round: 0, model, window: VecDeque::new() });
        };
        let problem = || format!("cannot carry on from {}", path.display());
        let bytes = fs::read(path).with_context(problem)?;
        let state: State = postcard::from_bytes(&bytes).with_context(problem)?;
        ensure!(state.model.fits(), "{}: its network has another shape", problem());
        ensure!(state.plan == self.plan, "{}: it was made with {:?}", problem(), state.plan);
        Ok(state)
    }
}

impl State {
    /// One round. Its dice depend only on the seed and the round, never on threads or restarts.
    fn play_and_learn(&mut self) -> Result<(usize, f32)> {
        let progress = self.round as f32 / self.plan.rounds as f32;
        self.round += 1;
        let mut rng = Rand32::new_inc(self.plan.seed, self.round.into());

        let network = Arc::new(Network::try_from_bytes(&self.model.to_bytes())?);
        let seeds: Vec<u32> = (0..self.plan.games).map(|_| rng.rand_u32()).collect();
        let game = |seed| self_play::game(&network, seed, progress);
        let fresh: Vec<Sample> = seeds.into_par_iter().flat_map_iter(game).collect();
        let positions = fresh.len();
        self.window.push_front(fresh);
        self.window.truncate(WINDOW_ROUNDS);

        let rate = LEARNING_RATE * (0.505 + 0.495 * (PI * progress).cos());
        let steps = (positions * USES).div_ceil(BATCH);
        let mut below = |count: usize| rng.rand_range(0..count as u32) as usize;
        let mut error = 0.0;
        for _ in 0..steps {
            let sample = |_| {
                let round = &self.window[below(self.window.len())];
                round[below(round.len())]
            };
            error += self.model.learn(&(0..BATCH).map(sample).collect::<Vec<_>>(), rate);
        }
        Ok((positions, (error / steps as f32).sqrt()))
    }
}

/// Writes beside the file first, so that being killed never leaves half of one.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_added_extension("partial");
    let written = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
