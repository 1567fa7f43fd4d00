//! The coach's review as a player goes through it: the story, each moment, its lines and a retry.

use oware_engine::{
    Rung,
    coach::{Coaching, Finding, Moment},
};
use oware_rules::{House, Side, record::Record};

use crate::{
    board::{Players, Stop},
    exercise::{Attempt, Standing},
};

/// Where the player is in the review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Story,
    /// The game after `cursor` moves. A moment is shown before its move is made, with this one of
    /// its sentences being read.
    Game {
        reading: usize,
    },
    /// This frame of the moment's two lines, and whether they go on by themselves.
    Lines {
        frame: usize,
        runs: bool,
    },
    /// The player is looking for a better move.
    Retry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    pub coaching: Coaching,
    pub(super) stop: Option<Stop>,
    pub players: Players,
    /// The side that is coached.
    pub side: Side,
    /// Its moments, once the coaching is complete.
    pub moments: Vec<Moment>,
    pub cursor: usize,
    pub step: Step,
    /// The latest retry.
    attempt: Option<Attempt>,
    /// The plies at which a retry has found a good move.
    mended: Vec<usize>,
}

/// A record's coaching, which knows who lost even if they resigned.
pub fn coaching(record: &Record, level: Rung) -> Coaching {
    let winner = Stop::of(record).and_then(|it| it.winner(&record.game));
    Coaching::new(record.game.clone(), level).won_by(winner)
}

impl Tour {
    /// It is for the reader, or between other people for the one who lost.
    pub fn new(record: &Record, players: Players, level: Rung) -> Tour {
        let coaching = coaching(record, level);
        let loser = coaching.winner().map_or(Side::South, |side| !side);
        Tour {
            side: players.you().unwrap_or(loser),
            attempt: None,
            coaching,
            stop: Stop::of(record),
            players,
            moments: Vec::new(),
            cursor: 0,
            step: Step::Story,
            mended: Vec::new(),
        }
    }

    pub fn is_mended(&self, moment: &Moment) -> bool {
        self.mended.contains(&moment.ply)
    }

    /// The moment on the board.
    pub fn moment(&self) -> Option<&Moment> {
        self.moments.iter().find(|it| it.ply == self.cursor)
    }

    /// The one that matters most: the turning point, or else the costliest.
    pub fn lesson(&self) -> Option<&Moment> {
        let turning = self.coaching.turning_point();
        self.moments.iter().max_by_key(|it| (Some(it.ply) == turning, it.gain()))
    }

    pub fn best_move(&self) -> Option<usize> {
        self.coaching.best_move(self.side).filter(|_| self.coaching.is_complete())
    }

    /// The ply of the next moment, then of the best move. `None` after the last.
    pub fn next_stop(&self) -> Option<usize> {
        let is_at_best = Some(self.cursor) == self.best_move();
        let later = self.moments.iter().map(|it| it.ply).find(|&ply| ply > self.cursor);
        later.or(self.best_move()).filter(|_| !is_at_best)
    }

    /// Whether the move being tried is about as good as the better one.
    pub fn has_passed(&self) -> Option<bool> {
        self.tried().and(self.attempt.as_ref()).map(|it| it.standing() == Standing::Solved)
    }

    /// The move that is being tried.
    pub fn tried(&self) -> Option<House> {
        Some(self.attempt.as_ref().filter(|_| self.step == Step::Retry)?.tried().first()?.origin())
    }

    pub fn tell_story(&mut self) {
        (self.cursor, self.step) = (0, Step::Story);
    }

    pub fn seek(&mut self, plies: usize) {
        self.cursor = plies.min(self.coaching.game().plies());
        self.step = if self.cursor == 0 { Step::Story } else { Step::Game { reading: 0 } };
    }

    /// A step through the lines if they are on show, and otherwise through the game.
    pub fn go(&mut self, by: isize) {
        match self.step {
            Step::Lines { frame, .. } => self.show_frame(frame.checked_add_signed(by), false),
            _ => self.seek(self.cursor.saturating_add_signed(by)),
        }
    }

    pub fn show_lines(&mut self) {
        self.show_frame(Some(0), true);
    }

    /// The sentence on show has been up long enough to read.
    pub fn run_on(&mut self) {
        match self.step {
            Step::Game { reading } => self.step = Step::Game { reading: reading + 1 },
            Step::Lines { frame, runs: true } => self.show_frame(Some(frame + 1), true),
            _ => {}
        }
    }

    pub fn try_again(&mut self) {
        if let Some(moment) = self.moment() {
            let before = self.coaching.game().until(moment.ply - 1);
            let good = before.legal_moves().filter(|&it| self.coaching.is_as_good(moment, it));
            (self.attempt, self.step) = (Some(Attempt::choice(before.clone(), good)), Step::Retry);
        }
    }

    pub fn coach(&mut self, side: Side) {
        self.side = side;
        self.gather();
        self.tell_story();
    }

    /// Playing a move at a moment is a try, whether or not one was asked for.
    pub(crate) fn sow(&mut self, house: House) {
        if let Step::Game { .. } = self.step {
            self.try_again();
        }
        if let (Step::Retry, Some(attempt)) = (self.step, &mut self.attempt) {
            attempt.sow(house);
            self.mended.extend(self.has_passed().filter(|&it| it).map(|_| self.cursor));
        }
    }

    /// Whether the two would come to the same review.
    pub(crate) fn is_like(&self, other: &Tour) -> bool {
        let terms = |it: &Tour| (it.stop, it.coaching.level(), it.players);
        self.coaching.game() == other.coaching.game() && terms(self) == terms(other)
    }

    pub(crate) fn learn(&mut self, finding: Finding) {
        self.coaching.learn(finding);
        self.gather();
    }

    fn gather(&mut self) {
        if self.coaching.is_complete() {
            self.moments = self.coaching.moments(self.side);
        }
    }

    /// Past either end of the lines, it comes back to the moment.
    fn show_frame(&mut self, frame: Option<usize>, runs: bool) {
        let Some(Moment { contrast, .. }) = self.moment() else { return };
        let frame = frame.filter(|&it| it <= contrast.played.len() + contrast.better.len());
        self.step = frame.map_or(Step::Game { reading: 0 }, |frame| Step::Lines { frame, runs });
    }
}
