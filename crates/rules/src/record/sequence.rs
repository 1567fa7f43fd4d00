//! Move numbers must follow one another, or moves have been lost, or another game has begun.

use super::{
    Cause,
    scan::{LINE_ENDS, is_separator, take_while},
    word::{Move, Number, take_move_number},
};
use crate::House;

#[derive(Default)]
pub struct Sequence {
    /// The latest number and whether it starts its line, until a move comes to claim it.
    waiting: Option<(Number, bool)>,
    first: Option<Row>,
    latest: Option<Row>,
    fault: Option<Cause>,
}

/// A numbered move.
#[derive(Clone, Copy)]
struct Row {
    number: Number,
    /// How many moves came before it.
    plies: usize,
}

impl Row {
    /// What a game with no numbers so far is taken to have begun with.
    const UNWRITTEN: Row =
        Row { number: Number { value: 1, bare: false, is_reply: false }, plies: 0 };

    /// The number of the move that comes after `plies` others, if moves are counted in pairs.
    fn due(self, plies: usize) -> Number {
        let halves = plies - self.plies + usize::from(self.number.is_reply);
        let value = self.number.value.saturating_add(halves / 2);
        Number { value, is_reply: halves % 2 == 1, ..self.number }
    }

    /// Some people number every ply or every line, so the very next number is always right.
    fn leads_to(self, value: usize, plies: usize) -> bool {
        value == self.due(plies).value || value.checked_sub(1) == Some(self.number.value)
    }
}

impl Sequence {
    pub fn note_number(&mut self, number: Number, starts_line: bool) {
        self.waiting = Some((number, starts_line));
    }

    /// A number that ends its line may be a gain, a date or a heading.
    pub fn note_line_end(&mut self, plies: usize) {
        self.waiting.take_if(|(number, _)| number.bare || (plies == 0 && number.value != 1));
    }

    /// For the move that comes after `plies` others.
    pub fn note_move(&mut self, plies: usize) {
        let Some((mut number, starts_line)) = self.waiting.take() else { return };
        let opens_game = plies == 0 && starts_line;
        if number.bare && !opens_game && !self.has_bare_numbers() {
            return;
        }
        if let Some(row) = self.latest {
            let due = row.due(plies);
            if row.leads_to(number.value, plies) {
                number.is_reply |= number.value == due.value && due.is_reply;
            } else if number.bare && !starts_line && plies - row.plies != 2 {
                // A gain, or the time that a move took.
                return;
            } else {
                // Where each ply has a number, the reply does not share one.
                let is_own = due.is_reply && !number.is_reply && plies - row.plies == 1;
                let due = due.value.saturating_add(is_own.into());
                self.fault.get_or_insert(Cause::Misnumbered { found: number.value, due });
            }
        }
        self.latest = Some(Row { number, plies });
        self.first = self.first.or(self.latest);
    }

    fn has_bare_numbers(&self) -> bool {
        self.first.is_some_and(|row| row.number.bare)
    }

    /// Whether a line is numbered as the first of a game, and cannot go on from these moves.
    pub fn restarts(&self, mut line: &str, moves: &[Move]) -> bool {
        let (Some(number), Some(last)) = (take_move_number(&mut line), moves.last()) else {
            return false;
        };
        let gap = take_while(&mut line, |c| is_separator(c) || ".…".contains(c));
        let Some(house) = line.chars().next().and_then(House::from_letter) else { return false };
        // After a game that South opened, "1... c" may be a variation with no brackets.
        let is_doubtful = (number.bare && !self.has_bare_numbers())
            || (number.is_reply && !self.first.is_some_and(|row| row.number.is_reply));
        if number.value != 1 || is_doubtful {
            return false;
        }
        // "1. F" and then "1. C" are two openings, unless the game goes on in that one case.
        let is_other_opening = || {
            let below = line.trim_start_matches(|c| !LINE_ENDS.contains(&c)).trim_start();
            let is_reply = number.is_reply || gap.contains(['.', '…']);
            !is_reply && house.side() == last.origin.side() && !below.starts_with('2')
        };
        !self.latest.unwrap_or(Row::UNWRITTEN).leads_to(1, moves.len())
            || (moves.len() == 1 && is_other_opening())
    }

    /// The number of the last of the `plies` moves so far, if they are numbered.
    pub fn current(&self, plies: usize) -> Option<usize> {
        self.latest.map(|row| row.due(plies - 1).value)
    }

    /// Whether these moves are numbered in order, from `start` if both say where they start.
    pub fn runs_from(&self, start: Option<usize>) -> bool {
        let first = self.first.filter(|row| row.plies == 0).map(|row| row.number.value);
        self.fault.is_none() && first.zip(start).is_none_or(|(first, start)| first == start)
    }

    /// Refuses the first number that skips or goes back.
    pub fn check(self) -> Result<(), Cause> {
        self.fault.map_or(Ok(()), Err)
    }
}
