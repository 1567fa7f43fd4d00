//! The UCI dialect of Oware programs: as in chess, but moves are joined with no spaces.

use std::io::{self, BufRead, Write};

use anyhow::{Result, bail};
use oware_engine::{
    Opponent,
    ananse::{Ananse, Purpose, network::Network},
};
use oware_rules::{Game, Position};

pub fn run(opponent: Opponent, mut seed: u64) -> Result<()> {
    let mut out = io::stdout();
    // `None` after a bad position, so that `go` never answers for some other one.
    let mut game = Some(Game::default());
    let mut ananse = Ananse::new(Network::shipped().into(), 20);
    let mut held_until_stop = None;
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["setoption" | "debug", ..] => {}
            ["uci"] => writeln!(out, "id name Oware {opponent}\nid author Oware\nuciok")?,
            ["isready"] => writeln!(out, "readyok")?,
            ["ucinewgame"] => (seed, game) = (seed.wrapping_add(1), Some(Game::default())),
            ["position", ref words @ ..] => match read_position(words) {
                Ok(read) => game = Some(read),
                Err(error) => {
                    game = None;
                    writeln!(out, "info string error: {error}")?;
                }
            },
            ["go", ref limits @ ..] => {
                let house = game.as_ref().and_then(|game| match limits {
                    ["movetime", millis] if opponent == Opponent::Rung(oware_engine::Rung::TOP) => {
                        let (started, millis) = (std::time::Instant::now(), millis.parse().ok()?);
                        ananse.set_up(game, Purpose::Play);
                        let stop = &mut |_| started.elapsed().as_millis() >= millis;
                        while ananse.deepen(stop)
                            && !ananse.is_settled()
                            && game.legal_moves().count() > 1
                        {}
                        Some(ananse.best()?.0)
                    }
                    _ => opponent.choose(game, seed),
                });
                let reply = house.map_or("0000".into(), |house| house.to_string());
                if limits.contains(&"infinite") {
                    held_until_stop = Some(reply);
                } else {
                    writeln!(out, "bestmove {reply}")?;
                }
            }
            ["stop"] => {
                if let Some(reply) = held_until_stop.take() {
                    writeln!(out, "bestmove {reply}")?;
                }
            }
            ["quit"] => break,
            _ => writeln!(out, "info string error: unknown command: {}", line.trim())?,
        }
    }
    Ok(())
}

fn read_position(words: &[&str]) -> Result<Game> {
    let (start, rest) = match words {
        ["startpos", rest @ ..] => (Position::START, rest),
        ["fen", fen, rest @ ..] => (fen.parse()?, rest),
        _ => bail!("position needs startpos or fen"),
    };
    match rest {
        [] => Ok(Game::new(start)),
        ["moves", moves @ ..] => Ok(Game::replay(start, &moves.concat())?),
        [word, ..] => bail!("expected moves, found {word}"),
    }
}
