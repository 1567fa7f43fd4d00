//! The events of a puzzle.

use oware_engine::{Answer, Question, puzzle::PuzzleId};

use super::{App, Event};
use crate::{
    Day,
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

    pub(super) fn handle_in_puzzle(&mut self, desk: Desk, event: Event) {
        match event {
            Event::Sow(house) => self.change_attempt(desk, |attempt| attempt.sow(house)),
            Event::Undo => self.change_attempt(desk, Attempt::retry),
            Event::Reveal => self.change_attempt(desk, Attempt::reveal),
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

    pub(super) fn answer_in_puzzle(&mut self, desk: Desk, question: Question, answer: Answer) {
        let now = self.now;
        match (question, answer) {
            (Question::Puzzle(id), Answer::Puzzle(puzzle)) => {
                let attempt = Attempt::new(id, puzzle, now);
                self.saves.puzzles.update(|puzzles| puzzles.keep(desk, attempt, now));
            }
            (Question::Puzzle(id), _) => self.missing_puzzle = Some(id),
            (_, Answer::Line(line)) => self.change_attempt(desk, |a| a.follow(&line)),
            _ => {}
        }
    }

    fn puzzle_id(&self, desk: Desk) -> PuzzleId {
        match desk {
            Desk::Daily => PuzzleId::Day(self.now.day().0),
            Desk::Other(id) => id,
        }
    }

    fn change_attempt(&mut self, desk: Desk, change: impl FnOnce(&mut Attempt)) {
        let Some(mut attempt) = self.puzzles().attempt(desk).cloned() else { return };
        let now = self.now;
        change(&mut attempt);
        attempt.touch(now);
        self.saves.puzzles.update(|puzzles| puzzles.keep(desk, attempt, now));
    }
}
