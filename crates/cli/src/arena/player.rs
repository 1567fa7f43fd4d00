use anyhow::{Context, Result, anyhow};
use oware_engine::{
    Opponent, Rung,
    ladder::{Anchor, Equal},
};
use oware_rules::{Game, House};

use super::outside::Outside;

pub enum Player {
    /// The very code that the browser's worker runs.
    BuiltIn(Opponent),
    Anchor(Anchor),
    Equal(Equal),
    Outside(Outside),
}

impl Player {
    pub fn new(name: &str, limits: &str) -> Result<Player> {
        if let Some(rating) = name.strip_prefix("rating-") {
            return rating
                .parse()
                .map(Player::Equal)
                .map_err(|expected| anyhow!("{name}: {expected}"));
        } else if let Ok(anchor) = name.parse() {
            return Ok(Player::Anchor(anchor));
        }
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
            Player::Outside(engine) => engine.new_game(),
            _ => Ok(()),
        }
    }

    pub fn choose(&mut self, game: &Game, seed: u64) -> Result<House> {
        let legal: Vec<House> = game.legal_moves().collect();
        match self {
            Player::BuiltIn(opponent) => opponent.choose(game, seed),
            Player::Anchor(anchor) => anchor.choose_among(game, seed, &legal),
            Player::Equal(equal) => equal.choose(game, seed),
            Player::Outside(engine) => return engine.choose(game),
        }
        .context("the game is over")
    }
}
