//! One drill on the board: the moves tried, and the hints taken.

use oware_engine::{
    Question,
    coach::tactics::threats,
    puzzle::{Goal, Line, Puzzle},
};
use oware_rules::{Game, House, Side, Sowing};
use serde::{Deserialize, Serialize};

use crate::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    YourMove,
    Defending,
    Refuted,
    Solved,
}

/// Each gives away more than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Clue {
    Idea,
    Houses,
    Move,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub drill: Puzzle,
    pub game: Game,
    /// The game's length before the move that failed, and the most that it could capture.
    pub failure: Option<(usize, u8)>,
    /// The hint for this move.
    pub clue: Option<Clue>,
    /// The best that can still come of it: a hint makes it a draw, and a wrong move a loss.
    worth: Verdict,
    /// It has been solved, and is being played through again.
    #[serde(skip)]
    is_rerun: bool,
    /// Best play from here, once the engine has found it.
    #[serde(skip)]
    line: Option<Vec<House>>,
}

impl Sitting {
    pub fn new(drill: Puzzle) -> Sitting {
        let game = drill.setting.clone();
        let worth = Verdict::Win;
        Sitting { drill, game, failure: None, clue: None, worth, is_rerun: false, line: None }
    }

    pub fn standing(&self) -> Standing {
        match self.drill.verdict(&self.game) {
            Some(true) => Standing::Solved,
            Some(false) => Standing::Refuted,
            None if self.failure.is_some() => Standing::Refuted,
            None if self.game.position().turn() == Side::South => Standing::YourMove,
            None => Standing::Defending,
        }
    }

    /// How it counts, once that is certain.
    pub fn result(&self) -> Option<Verdict> {
        (self.worth == Verdict::Loss || self.has_been_solved()).then_some(self.worth)
    }

    pub fn has_been_solved(&self) -> bool {
        self.is_rerun || self.standing() == Standing::Solved
    }

    pub fn tried(&self) -> &[Sowing] {
        self.drill.tried(&self.game)
    }

    pub fn is_open(&self) -> bool {
        matches!(self.standing(), Standing::YourMove | Standing::Defending)
    }

    pub fn sow(&mut self, house: House) {
        let before = self.game.plies();
        if self.standing() == Standing::YourMove && self.game.play(house).is_ok() {
            (self.clue, self.line) = (None, None);
            if self.standing() == Standing::Refuted {
                self.fail(before, self.drill.taken(&self.game, Side::South));
            }
        }
    }

    /// Takes back the move that failed, or else starts afresh.
    pub fn retry(&mut self) {
        self.is_rerun = self.has_been_solved();
        let plies = self.failure.take().map_or(self.drill.setting.plies(), |(plies, _)| plies);
        (self.game, self.clue, self.line) = (self.game.until(plies), None, None);
    }

    pub fn hint(&mut self) {
        if let Some(clue) = self.next_clue() {
            let worth = if clue == Clue::Move { Verdict::Loss } else { Verdict::Draw };
            (self.clue, self.worth) = (Some(clue), self.worth.min(worth));
        }
    }

    /// With only two moves to choose from, there is nothing to narrow down.
    pub fn next_clue(&self) -> Option<Clue> {
        match self.clue {
            _ if self.standing() != Standing::YourMove => None,
            None => Some(Clue::Idea),
            Some(Clue::Idea) if self.game.legal_moves().count() > 2 => Some(Clue::Houses),
            Some(Clue::Move) => None,
            Some(_) => Some(Clue::Move),
        }
    }

    pub fn answer(&self) -> Option<House> {
        self.line.as_ref()?.first().copied()
    }

    /// The houses for the second hint, and their ring: those to be won, or else those in danger,
    /// or else the answer and one more.
    pub fn pointers(&self) -> Option<(Vec<House>, &'static str)> {
        let (mut end, position, answer) = (self.game.clone(), self.game.position(), self.answer()?);
        let line = self.line.iter().flatten().filter_map(|&house| end.play(house).ok());
        let prize = line.step_by(2).max_by_key(Sowing::captured).filter(|it| it.captured() > 0);
        let defends = self.drill.goal == Goal::Hold;
        let danger = threats(position, Side::North).first().copied().filter(|_| defends);
        let rival =
            position.legal_moves().filter(|&it| it != answer).max_by_key(|&it| position.seeds(it));
        Some(match (prize, danger) {
            (Some(prize), _) => (prize.captures().collect(), "prize"),
            (_, Some(danger)) => (danger.captures().collect(), "threatened"),
            _ => (rival.into_iter().chain([answer]).collect(), "watched"),
        })
    }

    pub fn question(&self) -> Option<Question> {
        let is_wanted = match self.standing() {
            Standing::YourMove => self.clue > Some(Clue::Idea) && self.line.is_none(),
            standing => standing == Standing::Defending,
        };
        is_wanted.then(|| Question::Solve(self.drill.clone(), self.game.clone()))
    }

    /// Takes the engine's best line: as a hint, as the defence, or to show why a move fails.
    pub fn follow(&mut self, Line { moves, meets_goal, captured }: Line) {
        if self.standing() == Standing::YourMove {
            self.line = Some(moves);
            return;
        }
        if !meets_goal {
            self.fail(self.game.plies().saturating_sub(1), captured);
        }
        // An attack fails at the reply. Anything else has to be played out to see why.
        let is_plain = meets_goal || matches!(self.drill.goal, Goal::Capture(_) | Goal::Win);
        for house in moves.into_iter().take(if is_plain { 1 } else { usize::MAX }) {
            _ = self.game.play(house);
        }
    }

    fn fail(&mut self, plies: usize, captured: u8) {
        (self.failure, self.worth) = (Some((plies, captured)), Verdict::Loss);
    }
}
