//! Move numbers. One that is out of step betrays lost moves, or a move that is written in digits.

use super::{Cause, error::explained};

#[derive(Default)]
pub struct Numbering {
    /// The latest number, and how many moves came before it.
    latest: Option<(usize, usize)>,
    bare: bool,
}

impl Numbering {
    /// Lets the count start anywhere, as it may from a set position.
    pub fn start_at(&mut self, number: usize) {
        self.latest.get_or_insert((number, 0));
    }

    /// Checks a number that follows `plies` moves. Numbers count pairs of moves, or go up by one.
    pub fn count(&mut self, number: usize, bare: bool, plies: usize) -> Result<(), Cause> {
        self.close(plies)?;
        let (previous, earlier_plies) = self.latest.unwrap_or((1, 0));
        let played = plies - earlier_plies;
        let in_step = number.checked_sub(previous).is_some_and(|step| {
            step == played / 2 || step == played.div_ceil(2) || (step == 1 && played > 0)
        });
        (self.latest, self.bare) = (Some((number, plies)), bare);
        if in_step {
            return Ok(());
        }
        self.close(plies)?;
        let reason = "is not the next move number; a move or a result may be missing";
        Err(Cause::NotAMove(explained(&format!("{number}."), reason)))
    }

    /// Whether a pair of moves has followed the latest number.
    pub fn is_due(&self, plies: usize) -> bool {
        self.latest.is_some_and(|(_, at)| plies - at == 2)
    }

    /// Refuses a bare number that no move has followed.
    pub fn close(&self, plies: usize) -> Result<(), Cause> {
        match self.latest {
            Some((number, at)) if self.bare && at == plies => {
                Err(Cause::NotAMove(number.to_string()))
            }
            _ => Ok(()),
        }
    }
}
