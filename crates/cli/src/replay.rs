use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};
use oware_rules::{Game, Position, Side};

pub fn run(file: &Path) -> Result<()> {
    let text = if file == "-" { io::read_to_string(io::stdin()) } else { fs::read_to_string(file) };
    let text = text.with_context(|| format!("cannot read {}", file.display()))?;
    let letters: String = text.split_whitespace().collect();
    let opener = if letters.starts_with(char::is_lowercase) { Side::North } else { Side::South };
    let game = Game::replay(Position::opening(opener), &letters)?;
    Ok(writeln!(io::stdout(), "{}", summary(&game))?)
}

fn summary(game: &Game) -> String {
    match game.outcome() {
        Some(outcome) => format!("{} {} {}", game.position(), outcome.score, outcome.ending),
        None => format!("{} * unfinished", game.position()),
    }
}
