use anyhow::{Context, Result};
use oware_engine::{Opponent, Rung};
use oware_rules::{Game, House};

use super::outside::Outside;

pub enum Player {
    /// The very code that the browser's worker runs.
    BuiltIn(Opponent),
    Outside(Outside),
}

impl Player {
    pub fn new(name: &str, limits: &str) -> Result<Player> {
        match name.parse() {
            // Ananse takes limits like any other engine.
            Ok(Opponent::Rung(Rung::ANANSE)) if !limits.is_empty() => {
                let program = std::env::current_exe()?;
                let command = shlex::try_join([&*program.to_string_lossy(), "uci"])?;
                Outside::start(&command, limits).map(Player::Outside)
            }
            Ok(opponent) => Ok(Player::BuiltIn(opponent)),
            Err(expected) => Outside::start(name, limits)
                .map(Player::Outside)
                .with_context(|| format!("cannot start `{name}` ({expected}, or a UCI command)")),
        }
    }

    pub fn new_game(&mut self) -> Result<()> {
        match self {
            Player::BuiltIn(_) => Ok(()),
            Player::Outside(engine) => engine.new_game(),
        }
    }

    pub fn choose(&mut self, game: &Game, seed: u64) -> Result<House> {
        match self {
            Player::BuiltIn(opponent) => opponent.choose(game, seed).context("the game is over"),
            Player::Outside(engine) => engine.choose(game),
        }
    }
}
