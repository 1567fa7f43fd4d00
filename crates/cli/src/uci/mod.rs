//! The UCI dialect of Oware programs: as in chess, but moves are joined with no spaces.

mod words;

use std::{
    io::{self, BufRead, Write},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread::{self, Scope, ScopedJoinHandle},
    time::Duration,
};

use anyhow::{Result, anyhow};
use oware_engine::{
    Opponent, Progress, Report, Rung, Thought,
    ananse::{Ananse, Purpose},
};
use oware_rules::{Game, House, letters};
use words::{Go, read_position};

use crate::clock::now;

pub fn run(opponent: Opponent, seed: u64) -> Result<()> {
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        let player = Player { opponent, seed, ananse: Ananse::default(), every_move: false };
        let mut uci = Uci {
            scope,
            stop: &stop,
            player: Some(player),
            search: None,
            game: Some(Game::default()),
        };
        let served = uci.serve();
        // When a script's input ends, a search with a limit still finishes.
        uci.idle_player(matches!(served, Ok(Exit::EndOfInput)))?;
        served.map(drop)
    })
}

enum Exit {
    Quit,
    EndOfInput,
}

struct Uci<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    stop: &'env AtomicBool,
    /// Away in `search` while it thinks, so that `stop` and `isready` are still heard.
    player: Option<Player>,
    search: Option<(ScopedJoinHandle<'scope, io::Result<Player>>, Go)>,
    /// `None` after a bad position, so that `go` never answers for some other one.
    game: Option<Game>,
}

impl Uci<'_, '_> {
    fn serve(&mut self) -> Result<Exit> {
        for line in io::stdin().lock().split(b'\n') {
            let line = String::from_utf8_lossy(&line?).into_owned();
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["quit"] => {
                    self.idle_player(true)?;
                    return Ok(Exit::Quit);
                }
                ref words => {
                    if let Err(error) = self.obey(words) {
                        writeln!(io::stdout(), "info string error: {error}")?;
                    }
                }
            }
        }
        Ok(Exit::EndOfInput)
    }

    fn obey(&mut self, words: &[&str]) -> Result<()> {
        let mut out = io::stdout();
        match words {
            ["uci"] => {
                writeln!(
                    out,
                    "id name Oware {}\nid author Oware",
                    self.idle_player(true)?.opponent
                )?;
                writeln!(out, "option name EveryMove type check default false\nuciok")?;
            }
            ["isready"] => writeln!(out, "readyok")?,
            ["setoption", "name", "EveryMove", "value", value] => {
                self.idle_player(true)?.every_move = value.parse()?;
            }
            ["ucinewgame"] => {
                let player = self.idle_player(true)?;
                player.seed = player.seed.wrapping_add(1);
                player.ananse.forget();
                self.game = Some(Game::default());
            }
            ["position", words @ ..] => {
                self.game = None;
                self.game = Some(read_position(words)?);
            }
            ["go", words @ ..] => {
                self.idle_player(true)?;
                let turn = self.game.as_ref().map(|game| game.position().turn());
                let go = Go::read(words, turn).or_else(|error| {
                    writeln!(out, "info string error: {error}").map(|()| Go::default())
                })?;
                let (game, stop) = (self.game.clone(), self.stop);
                if let Some(mut player) = self.player.take() {
                    let answer = move || player.answer(game, go, stop).map(|()| player);
                    self.search = Some((self.scope.spawn(answer), go));
                }
            }
            ["stop" | "ponderhit"] => _ = self.idle_player(false)?,
            [] | ["setoption" | "debug", ..] => {}
            _ => return Err(anyhow!("unknown command: {}", words.join(" "))),
        }
        Ok(())
    }

    /// Ends any search. With `patience`, one that has a limit is left to reach it.
    fn idle_player(&mut self, patience: bool) -> Result<&mut Player> {
        if let Some((search, go)) = self.search.take() {
            self.stop.store(go.until_stop || !patience, Relaxed);
            self.player = Some(search.join().map_err(|_| anyhow!("the search crashed"))??);
            self.stop.store(false, Relaxed);
        }
        self.player.as_mut().ok_or_else(|| anyhow!("the search crashed"))
    }
}

struct Player {
    opponent: Opponent,
    seed: u64,
    ananse: Ananse,
    /// Whether to report a score and a line for every legal move.
    every_move: bool,
}

impl Player {
    fn answer(&mut self, game: Option<Game>, go: Go, stop: &AtomicBool) -> io::Result<()> {
        let line = match game {
            Some(game) if self.opponent == Opponent::Rung(Rung::ANANSE) => {
                self.think(&game, go, stop)?
            }
            Some(game) => self.opponent.choose(&game, self.seed).into_iter().collect(),
            None => Vec::new(),
        };
        while go.until_stop && !stop.load(Relaxed) {
            thread::sleep(Duration::from_millis(2));
        }
        match line[..] {
            [] => writeln!(io::stdout(), "bestmove 0000"),
            [best] => writeln!(io::stdout(), "bestmove {best}"),
            [best, reply, ..] => writeln!(io::stdout(), "bestmove {best} ponder {reply}"),
        }
    }

    fn think(&mut self, game: &Game, go: Go, stop: &AtomicBool) -> io::Result<Vec<House>> {
        let (ananse, started) = (&mut self.ananse, now());
        let thought = if self.every_move {
            Thought::new(ananse, game, Purpose::Compare, go.limits, started)
        } else {
            Thought::play(ananse, game, go.limits, self.seed, started)
        };
        let mut last_info = started;
        while thought.work(ananse, &now, &|_| stop.load(Relaxed)) == Progress::Deeper {
            if now() - last_info > 100.0 {
                last_info = now();
                info(&thought.report(ananse), last_info - started)?;
            }
        }
        let report = thought.report(ananse);
        info(&report, now() - started)?;
        Ok(report.variations.into_iter().next().map(|best| best.moves).unwrap_or_default())
    }
}

fn info(Report { depth, nodes, variations }: &Report, millis: f64) -> io::Result<()> {
    variations.iter().zip(1..).try_for_each(|(variation, rank)| {
        let (score, line) = (variation.score, letters(variation.moves.iter().copied()));
        writeln!(
            io::stdout(),
            "info depth {depth} multipv {rank} score cp {} chance {:.1} nodes {nodes} time {millis:.0} pv {line}",
            score.0 * 100 / 256,
            100.0 * score.chance(),
        )
    })
}
