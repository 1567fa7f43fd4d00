//! What `setoption` can change.

use anyhow::{Context, Result};

/// A row's houses.
const MOST_LINES: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Options {
    every_move: bool,
    multi_pv: usize,
}

impl Options {
    pub const DECLARATIONS: &str = "option name EveryMove type check default false\n\
        option name MultiPV type spin default 1 min 1 max 6";

    /// Returns whether the option is one of ours. Interfaces send other engines' too.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool> {
        if name.eq_ignore_ascii_case("EveryMove") {
            let value = value.to_ascii_lowercase();
            self.every_move = value.parse().context("EveryMove needs true or false")?;
        } else if name.eq_ignore_ascii_case("MultiPV") {
            self.multi_pv = value.parse().context("MultiPV needs a number from 1 to 6")?;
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
