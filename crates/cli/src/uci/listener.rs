//! Reads the commands, answers the quick ones and queues the searches.

use std::{
    io::{self, BufRead, Write},
    sync::mpsc::{self, Sender, SyncSender},
};

use anyhow::{Result, bail};
use oware_engine::Opponent;
use oware_rules::{Game, Rules};

use super::{go::Go, options::Options, position::read_position, search::Search, signals::Signals};

/// Work for the searching thread, which does it in order.
pub enum Task {
    Search(Box<Search>),
    Forget,
    Acknowledge(Sender<()>),
}

pub struct Listener {
    opponent: Opponent,
    seed: u64,
    rules: Rules,
    options: Options,
    /// `None` after a bad position, so that `go` never answers for some other one.
    game: Option<Game>,
    /// Those of the latest search.
    signals: Signals,
    queue: SyncSender<Task>,
}

impl Listener {
    pub fn new(
        opponent: Opponent,
        rating: Option<Opponent>,
        seed: u64,
        rules: Rules,
        queue: SyncSender<Task>,
    ) -> Listener {
        let (game, signals) = (Some(Game::under(rules)), Signals::default());
        Listener { opponent, seed, rules, options: Options::new(rating), game, signals, queue }
    }

    pub fn listen(mut self) -> io::Result<()> {
        self.obey_input().inspect_err(|_| self.stop())
    }

    fn obey_input(&mut self) -> io::Result<()> {
        for line in io::stdin().lock().split(b'\n') {
            let line = String::from_utf8_lossy(&line?).into_owned();
            let words: Vec<&str> = line.split_whitespace().collect();
            if words == ["quit"] {
                self.stop();
                break;
            } else if let Err(error) = self.obey(&words) {
                writeln!(io::stdout(), "info string error: {error}")?;
            }
        }
        // When a script's input ends, searches with a limit still finish.
        self.signals.end_if_held();
        Ok(())
    }

    fn obey(&mut self, words: &[&str]) -> Result<()> {
        let mut out = io::stdout();
        match words {
            ["uci"] => {
                self.signals.end_if_held();
                let rated = self.options.ata().map(|it| format!("rated {}", it.rating()));
                let name = rated.unwrap_or(self.opponent.to_string());
                writeln!(out, "id name Oware {name}\nid author Oware")?;
                writeln!(out, "{}\nuciok", self.options.declarations())?;
            }
            ["isready"] => writeln!(out, "readyok")?,
            ["setoption", "name", name, "value", value] => {
                if self.options.set(name, value)? {
                    self.signals.end_if_held();
                }
            }
            ["ucinewgame"] => {
                self.signals.end_if_held();
                self.seed = self.seed.wrapping_add(1);
                self.game = Some(Game::under(self.rules));
                self.send(Task::Forget);
            }
            ["position", words @ ..] => {
                self.game = None;
                self.game = Some(read_position(words, self.rules)?);
            }
            ["go", words @ ..] => self.go(words),
            ["stop"] => self.stop(),
            ["ponderhit"] => self.signals.ponder_hit(),
            [] | ["setoption" | "debug", ..] => {}
            _ => bail!("unknown command: {}", words.join(" ")),
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) {
        let go = Go::read(words, self.game.as_ref());
        self.signals.end_if_held();
        self.signals = self.signals.next(go.hold);
        self.send(Task::Search(Box::new(Search {
            opponent: self.options.ata().unwrap_or(self.opponent),
            seed: self.seed,
            lines: self.options.lines(),
            game: self.game.clone(),
            go,
            signals: self.signals.clone(),
        })));
    }

    /// Ends every search so far. It waits for their answers, so a later `readyok` follows them.
    fn stop(&mut self) {
        self.signals.stop();
        self.signals = Signals::default();
        let (done, acknowledged) = mpsc::channel();
        self.send(Task::Acknowledge(done));
        _ = acknowledged.recv();
    }

    fn send(&self, task: Task) {
        // The queue closes only when the program is already ending.
        _ = self.queue.send(task);
    }
}
