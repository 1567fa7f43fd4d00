//! What `setoption` can change.

use anyhow::{Context, Result, anyhow};
use oware_engine::Opponent;

/// A row's houses.
const MOST_LINES: usize = 6;
const USUAL_RATING: u16 = 1000;

/// Ata, from a bare rating.
pub fn read_rating(text: &str) -> Result<Opponent, String> {
    format!("rating-{text}").parse()
}

#[derive(Clone, Copy, Default)]
pub struct Options {
    every_move: bool,
    multi_pv: usize,
    limit_strength: bool,
    elo: Option<Opponent>,
}

impl Options {
    pub fn new(elo: Option<Opponent>) -> Options {
        Options { limit_strength: elo.is_some(), elo, ..Options::default() }
    }

    pub fn declarations(self) -> String {
        let (limits, elo) = (self.limit_strength, self.elo.map_or(USUAL_RATING, Opponent::rating));
        let (low, high) = Opponent::ATA_RATINGS.into_inner();
        format!(
            "option name EveryMove type check default false\n\
             option name MultiPV type spin default 1 min 1 max 6\n\
             option name UCI_LimitStrength type check default {limits}\n\
             option name UCI_Elo type spin default {elo} min {low} max {high}"
        )
    }

    /// Who plays in the usual opponent's place, if the strength is limited.
    pub fn ata(self) -> Option<Opponent> {
        self.limit_strength.then(|| self.elo.unwrap_or(Opponent::Ata(USUAL_RATING)))
    }

    /// Returns whether the option is one of ours. Interfaces send other engines' too.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool> {
        if name.eq_ignore_ascii_case("EveryMove") {
            let value = value.to_ascii_lowercase();
            self.every_move = value.parse().context("EveryMove needs true or false")?;
        } else if name.eq_ignore_ascii_case("MultiPV") {
            self.multi_pv = value.parse().context("MultiPV needs a number from 1 to 6")?;
        } else if name.eq_ignore_ascii_case("UCI_LimitStrength") {
            let value = value.to_ascii_lowercase();
            self.limit_strength = value.parse().context("UCI_LimitStrength needs true or false")?;
        } else if name.eq_ignore_ascii_case("UCI_Elo") {
            self.elo = Some(read_rating(value).map_err(|expected| anyhow!("UCI_Elo: {expected}"))?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// How many moves get a score and a line.
    pub fn lines(self) -> usize {
        if self.every_move { MOST_LINES } else { self.multi_pv.max(1) }
    }
}
