use anyhow::{Context, Result, bail};
use oware_engine::{Opponent, Rung};
use oware_rules::{Game, House, Rules};

use super::outside::Outside;

pub enum Entrant {
    /// The very code that the browser's worker runs.
    BuiltIn(Opponent),
    Outside(Outside),
}

impl Entrant {
    pub fn new(name: &str, limits: &str, rules: Rules) -> Result<Entrant> {
        match name.parse() {
            // Ananse takes limits like any other engine.
            Ok(Opponent::Rung(Rung::ANANSE)) if !limits.is_empty() => {
                let program = std::env::current_exe()?;
                let command = shlex::try_join([
                    &*program.to_string_lossy(),
                    "uci",
                    "--rules",
                    &rules.to_string(),
                ])?;
                Outside::start(&command, limits).map(Entrant::Outside)
            }
            Ok(opponent) => Ok(Entrant::BuiltIn(opponent)),
            Err(expected) if name.starts_with("rating-") => bail!("{name}: {expected}"),
            Err(expected) => Outside::start(name, limits)
                .map(Entrant::Outside)
                .with_context(|| format!("cannot start `{name}` ({expected}, or a UCI command)")),
        }
    }

    pub fn new_game(&mut self) -> Result<()> {
        match self {
            Entrant::BuiltIn(_) => Ok(()),
            Entrant::Outside(engine) => engine.new_game(),
        }
    }

    pub fn choose(&mut self, game: &Game, seed: u64) -> Result<House> {
        match self {
            Entrant::BuiltIn(opponent) => opponent.choose(game, seed).context("the game is over"),
            Entrant::Outside(engine) => engine.choose(game),
        }
    }
}
