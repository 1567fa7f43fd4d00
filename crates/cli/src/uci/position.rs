//! The arguments of `position`.

use anyhow::{Result, bail};
use oware_rules::{Game, Position};

pub fn read_position(words: &[&str]) -> Result<Game> {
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
