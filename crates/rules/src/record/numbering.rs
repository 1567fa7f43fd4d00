//! Tells move numbers, gains and dates from moves that are written in digits, which would be lost.

use super::{
    Cause,
    scan::{LINE_ENDS, is_blank, take_while},
};
use crate::Game;

#[derive(Default)]
pub struct Numbering {
    /// How many moves came before the latest number with a dot or a bracket.
    row_start: Option<usize>,
    first_bare: Option<usize>,
    gains: Vec<Gain>,
}

/// Digits that are in a move's place, unless they are what the move before them captured.
struct Gain {
    plies: usize,
    seeds: usize,
    /// As in "A2", or in chess's "e4". Otherwise they stand where the reply should.
    joined: bool,
}

impl Numbering {
    /// How many of the `plies` moves so far have followed the latest move number.
    pub fn row_length(&self, plies: usize) -> Option<usize> {
        self.row_start.map(|start| plies - start)
    }

    pub fn note_move(&mut self, plies: usize) {
        if self.row_length(plies) == Some(2) {
            self.gains.pop_if(|gain| !gain.joined && gain.plies + 1 == plies);
        }
    }

    pub fn note_gain(&mut self, seeds: usize, joined: bool, plies: usize) {
        if self.gains.last().is_none_or(|gain| gain.plies < plies) {
            self.gains.push(Gain { plies, seeds, joined });
        }
    }

    pub fn note_number(&mut self, value: usize, bare: bool, plies: usize) -> Result<(), Cause> {
        match (bare, self.row_length(plies)) {
            // Two in a row are part of a date, as in "25.12.2026".
            (false, Some(0)) => self.row_start = None,
            (false, _) => self.row_start = Some(plies),
            (true, Some(0)) => return Err(Cause::NotAMove(value.to_string())),
            (true, Some(1)) => self.note_gain(value, false, plies),
            (true, _) => _ = self.first_bare.get_or_insert(value),
        }
        Ok(())
    }

    /// Refuses the digits that the game does not account for. No move can follow its end.
    pub fn check(&self, game: &Game) -> Result<(), Cause> {
        if let (0, Some(digits)) = (game.plies(), self.first_bare) {
            return Err(Cause::NotAMove(digits.to_string()));
        }
        let open_plies = game.plies().saturating_sub(game.is_over().into());
        for gain in self.gains.iter().filter(|gain| (1..=open_plies).contains(&gain.plies)) {
            let sowing = game.sowings()[gain.plies - 1];
            if gain.seeds != sowing.captured().into() {
                let letter = if gain.joined { sowing.origin().to_string() } else { String::new() };
                return Err(Cause::NotAMove(format!("{letter}{}", gain.seeds)));
            }
        }
        Ok(())
    }
}

/// Skips the "3." of a line such as "3.1", so that it is not taken for a move number.
pub fn skip_section(text: &mut &str) {
    let mut rest = *text;
    let digits = take_while(&mut rest, |c| c.is_ascii_digit() || c == '.');
    if let Some(dot) = digits.trim_end_matches('.').rfind('.')
        && rest.trim_start_matches(is_blank).starts_with(LINE_ENDS)
    {
        *text = &text[dot + 1..];
    }
}
