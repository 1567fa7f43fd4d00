//! `oware`: the rules and the engine on the command line.

// The printing macros panic on a closed pipe.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod arena;
mod bench;
mod calibrate;
mod clock;
mod coach;
mod drills;
mod ladder;
mod miner;
mod ratings;
mod replay;
mod review;
mod simulation;
mod train;
mod uci;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Instant,
};

use clap::Parser;
use oware_engine::{Opponent, Rung};
use oware_rules::{Position, Rules};

/// Oware on the command line.
#[derive(Parser)]
#[command(name = "oware", version)]
enum Command {
    /// Count the move sequences of a given length from the opening position
    Perft {
        #[arg(value_parser = clap::value_parser!(u8).range(..=24))]
        depth: u8,
        #[command(flatten)]
        set: RuleSet,
    },
    /// Read OGN or bare moves, and print each game's last position, score and ending
    Replay {
        /// The file to read, or - for standard input
        file: PathBuf,
    },
    /// Find each game's moments and say what they teach
    Review(review::Review),
    /// Play as a UCI engine on standard input and output
    Uci {
        /// A rung of the ladder, greedy, random, rating-N or depth-N
        #[arg(long, default_value_t = Opponent::Rung(Rung::TOP))]
        opponent: Opponent,
        /// Play at this rating, from 200 to 3000, in place of a rung
        #[arg(long, conflicts_with = "opponent", value_parser = uci::read_rating)]
        rating: Option<Opponent>,
        /// Seeds the opponent's slips and tie-breaks
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        set: RuleSet,
    },
    /// Play a match between two players, and report the first one's score
    Arena(arena::Arena),
    /// Time Ananse on fixed positions
    Bench {
        #[arg(long, default_value_t = 36)]
        depth: u8,
    },
    /// Compare Ananse's winning chances with the results of fresh self-play
    Calibrate {
        #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
        /// Nodes a move
        #[arg(long, default_value_t = 5000)]
        nodes: u32,
        #[command(flatten)]
        set: RuleSet,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Fit or measure the review's coach
    #[command(subcommand)]
    Coach(coach::Coach),
    /// Train Ananse's network by self-play
    Train(train::Train),
    /// Measure every step of the ladder, and print the table in assets/ladder.tsv
    Ladder {
        /// Games in each pairing
        #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
        games: u32,
        #[arg(long, default_value_t = 2026)]
        seed: u64,
        #[command(flatten)]
        set: RuleSet,
    },
    /// Fit the scale of ratings, measure the rated opponent, or simulate players
    #[command(subcommand)]
    Ratings(ratings::Ratings),
    /// Find the trainer's puzzles, the course's exercises or the endings
    #[command(subcommand)]
    Drills(drills::Drills),
    /// Mine puzzles from played games, and print the list in assets/puzzles.txt
    Puzzles {
        /// Seven puzzles each, from Monday's to Sunday's
        #[arg(long, default_value_t = 200)]
        weeks: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

#[derive(Clone, Copy, clap::Args)]
struct RuleSet {
    /// abapa, nam-nam, nam-nam-12 or ouril
    #[arg(long, value_name = "NAME", default_value_t)]
    rules: Rules,
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Perft { depth, set } => perft(depth, set.rules),
        Command::Replay { file } => replay::run(&file),
        Command::Review(review) => review.run(),
        Command::Uci { opponent, rating, seed, set } => uci::run(opponent, rating, seed, set.rules),
        Command::Arena(arena) => arena.report(),
        Command::Bench { depth } => bench::run(depth),
        Command::Calibrate { games, nodes, seed, set } => {
            calibrate::run(games, nodes, seed, set.rules)
        }
        Command::Coach(coach) => coach.run(),
        Command::Train(train) => train.run(),
        Command::Ladder { games, seed, set } => ladder::run(games, seed, set.rules),
        Command::Ratings(ratings) => ratings.run(),
        Command::Drills(drills) => drills.run(),
        Command::Puzzles { weeks, seed } => miner::run(weeks, seed),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// The reader has had enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn perft(depth: u8, rules: Rules) -> anyhow::Result<()> {
    let started = Instant::now();
    let leaves = oware_engine::perft(Position::START.under(rules), depth);
    let seconds = started.elapsed().as_secs_f64();
    Ok(writeln!(io::stdout(), "{leaves} leaves at depth {depth} in {seconds:.3} s")?)
}
