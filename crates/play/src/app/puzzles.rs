//! The events of a puzzle.

use oware_engine::{Answer, Question, puzzle::PuzzleId};

use super::{App, Event};
use crate::{
    Day, Host,
    puzzles::{Attempt, Desk, Standing},
};

impl App {
    /// Whether the puzzle that was asked for is still to come, or does not exist.
    pub fn is_unavailable(&self, desk: Desk) -> bool {
        match desk {
            Desk::Daily => false,
            Desk::Other(PuzzleId::Day(day)) => Day(day) > self.now.day(),
            Desk::Other(id) => self.missing_puzzle == Some(id),
        }
    }

    pub(super) fn handle_in_puzzle(&mut self, desk: Desk, event: Event, host: &mut dyn Host) {
        match event {
            Event::Sow(house) => self.change_attempt(desk, host, |attempt| attempt.sow(house)),
            Event::Undo => self.change_attempt(desk, host, Attempt::retry),
            Event::Reveal => self.change_attempt(desk, host, Attempt::reveal),
            _ => {}
        }
    }

    pub(super) fn puzzle_question(&self, desk: Desk) -> Option<Question> {
        let Some(attempt) = self.puzzles().attempt(desk) else {
            return (!self.is_unavailable(desk)).then(|| Question::Puzzle(self.puzzle_id(desk)));
        };
        matches!(attempt.standing(), Standing::Defending | Standing::Revealing)
            .then(|| Question::Line(attempt.puzzle(), attempt.game().clone()))
    }

    pub(super) fn answer_in_puzzle(
        &mut self,
        desk: Desk,
        (question, answer): (Question, Answer),
        host: &mut dyn Host,
    ) {
        let now = self.now;
        match (question, answer) {
            (Question::Puzzle(id), Answer::Puzzle(puzzle)) => {
                let attempt = Attempt::new(id, puzzle, now);
                self.puzzles.update(host, |puzzles| puzzles.keep(desk, attempt, now));
            }
            (Question::Puzzle(id), _) => self.missing_puzzle = Some(id),
            (_, Answer::Line(line)) => self.change_attempt(desk, host, |a| a.follow(&line)),
            _ => {}
        }
    }

    fn puzzle_id(&self, desk: Desk) -> PuzzleId {
        match desk {
            Desk::Daily => PuzzleId::Day(self.now.day().0),
            Desk::Other(id) => id,
        }
    }

    fn change_attempt(
        &mut self,
        desk: Desk,
        host: &mut dyn Host,
        change: impl FnOnce(&mut Attempt),
    ) {
        let Some(mut attempt) = self.puzzles().attempt(desk).cloned() else { return };
        let now = self.now;
        change(&mut attempt);
        attempt.touch(now);
        self.puzzles.update(host, |puzzles| puzzles.keep(desk, attempt, now));
    }
}
