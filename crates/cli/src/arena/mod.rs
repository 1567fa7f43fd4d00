//! Matches between any two players, over seeded openings with seats swapped.

mod entrant;
mod outside;
mod tally;

use std::{
    fs::{self, OpenOptions},
    io::{self, Write},
    path::PathBuf,
    sync::Mutex,
    thread,
    time::Instant,
};

use anyhow::{Context, Result, anyhow, ensure};
use entrant::Entrant;
use oorandom::Rand32;
use oware_rules::{Ending, Game, Outcome, Rules, Side};
use serde::{Deserialize, Serialize};
pub use tally::Tally;

use crate::RuleSet;

const OPENING_PLIES: usize = 4;
/// Two players who never slip can draw round after round of Nam-nam. It is scored as it stands then.
pub const LONGEST_GAME: usize = 3_000;

#[derive(Clone, clap::Args)]
pub struct Arena {
    /// A rung, greedy, random, rating-N, depth-N, or the command line of a UCI engine
    pub player: String,
    /// The same, for the other seat
    pub opponent: String,
    /// An even number, since each opening is played from both seats
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    pub games: u32,
    /// Chooses the openings, and the rungs' slips and tie-breaks
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// The limits that follow `go`, for Ananse or a UCI engine
    #[arg(long, default_value = "movetime 50")]
    pub go: String,
    /// Other limits for the opponent
    #[arg(long)]
    pub opponent_go: Option<String>,
    /// End games at a position's second occurrence, as Aalina does
    #[arg(long)]
    pub first_repeat: bool,
    /// Games to play at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: u16,
    /// Write each game to this file, and carry on from the games already in it
    #[arg(long)]
    pub log: Option<PathBuf>,
    #[command(flatten)]
    pub set: RuleSet,
    /// Openings to leave out.
    #[arg(skip)]
    pub without: Vec<Game>,
}

/// One finished game. Pairs of values hold the player's, then the opponent's.
#[derive(Serialize, Deserialize)]
pub struct Played {
    /// The player is South in even games. Games 2n and 2n + 1 share an opening.
    index: u32,
    moves: String,
    seeds: [u8; 2],
    turns: [u32; 2],
    seconds: [f64; 2],
}

impl Arena {
    pub fn between(player: &str, opponent: &str, games: u32, seed: u64) -> Arena {
        Arena {
            player: player.into(),
            opponent: opponent.into(),
            games,
            seed,
            go: String::new(),
            opponent_go: None,
            first_repeat: false,
            jobs: thread::available_parallelism().map_or(1, |cores| cores.get() as u16),
            log: None,
            set: RuleSet { rules: Rules::Abapa },
            without: Vec::new(),
        }
    }

    pub fn report(&self) -> Result<()> {
        let games = self.play()?;
        let mut out = io::stdout();
        writeln!(out, "{} against {}: {}", self.player, self.opponent, Tally::for_player(&games))?;
        writeln!(out, "The side that moved first: {}", Tally::for_opener(&games))?;
        let [player, opponent] = [0, 1].map(|seat| {
            let turns: u32 = games.iter().map(|game| game.turns[seat]).sum();
            1e3 * games.iter().map(|game| game.seconds[seat]).sum::<f64>() / f64::from(turns.max(1))
        });
        Ok(writeln!(out, "Mean time a move: {player:.2} ms against {opponent:.2} ms")?)
    }

    /// Every game of the match, in order.
    pub fn play(&self) -> Result<Vec<Played>> {
        ensure!(self.games.is_multiple_of(2), "--games must be even, so that seats can swap");
        let done = self.resume()?;
        let to_play: Vec<u32> =
            (0..self.games).filter(|&index| done.iter().all(|game| game.index != index)).collect();
        let mut openings = openings(self.seed, self.set.rules);
        openings.retain(|opening| !self.without.contains(opening));
        let shared = Mutex::new((to_play.into_iter(), done));
        let lock = || shared.lock().map_err(|_| anyhow!("a game crashed"));

        let work = || -> Result<()> {
            let opponent_go = self.opponent_go.as_ref().unwrap_or(&self.go);
            let enter = |name, limits| Entrant::new(name, limits, self.set.rules);
            let mut players = [enter(&self.player, &self.go)?, enter(&self.opponent, opponent_go)?];
            loop {
                let Some(index) = lock()?.0.next() else { return Ok(()) };
                let opening = &openings[index as usize / 2 % openings.len()];
                let game = self.play_game(index, opening.clone(), &mut players)?;
                self.record(game, &mut lock()?.1)?;
            }
        };
        thread::scope(|scope| {
            let stop_others =
                |_: &_| _ = lock().map(|mut shared| shared.0 = Vec::new().into_iter());
            let job = move || work().inspect_err(stop_others);
            let jobs: Vec<_> = (0..self.jobs).map(|_| scope.spawn(job)).collect();
            jobs.into_iter()
                .try_for_each(|job| job.join().map_err(|_| anyhow!("a game crashed"))?)
        })?;
        let mut games = std::mem::take(&mut lock()?.1);
        games.sort_by_key(|game| game.index);
        Ok(games)
    }

    fn play_game(&self, index: u32, mut game: Game, players: &mut [Entrant; 2]) -> Result<Played> {
        let side = Side::BOTH[index as usize % 2];
        let seed = self.seed.wrapping_mul(1 << 32).wrapping_add(index.into());
        players.iter_mut().try_for_each(Entrant::new_game)?;
        let (mut turns, mut seconds) = ([0; 2], [0.0; 2]);
        let score = loop {
            if let Some(outcome) = game.outcome() {
                break outcome.score;
            } else if self.first_repeat && game.occurrences() == 2
                || game.rules().has_rounds() && game.plies() >= LONGEST_GAME
            {
                break Outcome::new(Ending::Repetition, game.position()).score;
            }
            let seat = usize::from(game.position().turn() != side);
            let name = [&self.player, &self.opponent][seat];
            let started = Instant::now();
            let house = players[seat].choose(&game, seed);
            seconds[seat] += started.elapsed().as_secs_f64();
            turns[seat] += 1;
            house
                .and_then(|house| game.play(house).map_err(|why| anyhow!("{house} {why}")))
                .with_context(|| format!("`{name}` gave no legal move after {}", game.letters()))?;
        };
        Ok(Played {
            index,
            moves: game.letters(),
            seeds: [score[side], score[!side]],
            turns,
            seconds,
        })
    }

    /// The first line of a log, so that it is never continued as some other match.
    fn heading(&self) -> String {
        let Arena { player, opponent, seed, go, opponent_go, first_repeat, .. } = self;
        let terms = serde_json::json!([player, opponent, seed, go, opponent_go, first_repeat]);
        if self.set.rules == Rules::Abapa {
            terms.to_string()
        } else {
            format!("{terms} {}", self.set.rules)
        }
    }

    fn resume(&self) -> Result<Vec<Played>> {
        let Some(path) = &self.log else { return Ok(Vec::new()) };
        let problem = || format!("cannot use {} as this match's log", path.display());
        if !path.exists() {
            fs::write(path, self.heading()).with_context(problem)?;
        }
        let text = fs::read_to_string(path).with_context(problem)?;
        ensure!(text.lines().next() == Some(&self.heading()), "{}: it is another's", problem());
        // A line that was cut short is a game to play again.
        let games = text.lines().skip(1).flat_map(serde_json::from_str::<Played>);
        Ok(games.filter(|game| game.index < self.games).collect())
    }

    fn record(&self, game: Played, done: &mut Vec<Played>) -> Result<()> {
        if let Some(path) = &self.log {
            let line = format!("\n{}", serde_json::to_string(&game)?);
            OpenOptions::new().append(true).open(path)?.write_all(line.as_bytes())?;
        }
        done.push(game);
        if done.len().is_multiple_of((self.games as usize / 20).max(1)) {
            let Tally { wins, draws, losses, .. } = Tally::for_player(done);
            writeln!(
                io::stderr(),
                "{} of {} games: +{wins} ={draws} -{losses}",
                done.len(),
                self.games
            )?;
        }
        Ok(())
    }
}

/// Every opening, shuffled. Drawing them at random would repeat games and flatter the interval.
pub fn openings(seed: u64, rules: Rules) -> Vec<Game> {
    let mut games = vec![Game::under(rules)];
    for _ in 0..OPENING_PLIES {
        let children = |game: Game| {
            game.legal_moves().filter_map(move |house| {
                let mut child = game.clone();
                child.play(house).ok().map(|_| child)
            })
        };
        games = games.into_iter().flat_map(children).collect();
    }
    let mut rng = Rand32::new(seed);
    games.sort_by_cached_key(|_| rng.rand_u32());
    games
}
