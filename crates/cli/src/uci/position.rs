//! The arguments of `position`.

use anyhow::{Result, bail};
use oware_rules::{Game, Position, Rules};

pub fn read_position(words: &[&str], rules: Rules) -> Result<Game> {
    let (start, rest) = match words {
        ["startpos", rest @ ..] => (Position::START, rest),
        ["fen", fen, rest @ ..] => (fen.parse()?, rest),
        _ => bail!("position needs startpos or fen"),
    };
    if start.rules() != Rules::Abapa && start.rules().set() != rules.set() {
        bail!("that position needs --rules {}", start.rules());
    }
    let start = start.under(rules);
    match rest {
        [] => Ok(Game::new(start)),
        ["moves", moves @ ..] => Ok(Game::replay(start, &moves.concat())?),
        [word, ..] => bail!("expected moves, found {word}"),
    }
}
