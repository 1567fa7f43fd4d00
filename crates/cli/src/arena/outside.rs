//! Another program, driven through UCI.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail};
use oware_rules::{Game, House};

const PATIENCE: Duration = Duration::from_secs(120);

pub struct Outside {
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    limits: String,
}

impl Outside {
    pub fn start(command: &str, limits: &str) -> Result<Outside> {
        let words = shlex::split(command).context("its quotes do not match")?;
        let (program, args) = words.split_first().context("it is empty")?;
        let mut process = Command::new(program)
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        // A thread reads, so that waiting for a silent engine can time out.
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        let mut engine = Outside { process, input, lines, limits: limits.into() };
        engine.ask("uci", "uciok")?;
        Ok(engine)
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    pub fn choose(&mut self, game: &Game) -> Result<House> {
        let go = format!("position startpos moves {}\ngo {}", game.letters(), self.limits);
        let reply = self.ask(&go, "bestmove")?;
        match reply.split_whitespace().nth(1) {
            Some("0000") => bail!("it thinks that the game is over; it may need --first-repeat"),
            word => word
                .and_then(|word| House::from_letter(word.parse().ok()?))
                .with_context(|| format!("it said `{reply}`")),
        }
    }

    /// Sends commands, and returns the first line that starts with `reply`.
    fn ask(&mut self, commands: &str, reply: &str) -> Result<String> {
        let sent = self.input.write_all(format!("{commands}\n").as_bytes());
        // Only the words are kept: as an `io::Error`, it would pass for our own output closing.
        sent.map_err(|error| anyhow!("it has stopped: {error}"))?;
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) if line.starts_with(reply) => return Ok(line),
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => bail!("it never said `{reply}`"),
                Err(RecvTimeoutError::Disconnected) => bail!("it stopped before saying `{reply}`"),
            }
        }
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        _ = self.input.write_all(b"quit\n");
        // Its output closes when it has quit.
        _ = self.lines.recv_timeout(Duration::from_secs(1));
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
