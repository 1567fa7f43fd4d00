//! The UCI dialect of Oware programs: as in chess, but moves are joined with no spaces.
//!
//! One thread listens and another searches, so that no command waits behind a search.

mod go;
mod listener;
mod options;
mod position;
mod search;
mod searchmoves;
mod signals;

use std::{sync::mpsc, thread};

use anyhow::{Result, anyhow};
use listener::{Listener, Task};
pub use options::read_rating;
use oware_engine::{Opponent, ananse::Ananse};
use oware_rules::Rules;

/// Reading pauses this far ahead, so that endless input cannot fill the memory.
const MOST_WAITING_TASKS: usize = 10_000;

pub fn run(opponent: Opponent, rating: Option<Opponent>, seed: u64, rules: Rules) -> Result<()> {
    let mut ananse = Ananse::default();
    let (queue, tasks) = mpsc::sync_channel(MOST_WAITING_TASKS);
    // Not scoped: a failed search must end the program without waiting for more input.
    let listener =
        thread::spawn(move || Listener::new(opponent, rating, seed, rules, queue).listen());
    for task in tasks {
        match task {
            Task::Search(search) => search.answer(&mut ananse)?,
            Task::Forget => ananse.forget(),
            Task::Acknowledge(done) => _ = done.send(()),
        }
    }
    Ok(listener.join().map_err(|_| anyhow!("reading the commands crashed"))??)
}
