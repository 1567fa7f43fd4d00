//! Animation, as a layer over state that nothing waits on.
//!
//! A [`Playback`] trails a game. While the game only gains moves, it shows them beat by beat.
//! After any other change, such as an undo or a new game, it drops what it was showing and jumps.

mod beat;
mod scene;

use std::collections::VecDeque;

pub use beat::Beat;
use oware_rules::{Ending, Game, Position, Side, Sowing};
pub use scene::{Pit, Scene, Spot};

use crate::Pace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    YourTurn,
    Thinking,
    Sowing,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    target: Game,
    /// The game up to and including the move on show.
    pub shown: Game,
    pub(crate) waited_for: Option<Side>,
    /// No more moves will come, though the rules may allow some: a finished puzzle, say.
    closed: bool,
    /// The players have agreed to end here, and each takes their own row.
    divided: bool,
    /// It is showing the game's last moves again.
    replaying: bool,
    pub scene: Scene,
    pub beat: Option<Beat>,
    coming: VecDeque<Beat>,
}

impl Playback {
    /// Starts at the game's current position.
    pub fn new(game: &Game, waited_for: Option<Side>) -> Playback {
        let mut playback = Playback {
            target: game.clone(),
            shown: game.clone(),
            waited_for,
            closed: false,
            divided: false,
            replaying: false,
            scene: Scene::default(),
            beat: None,
            coming: VecDeque::new(),
        };
        playback.jump(game.clone());
        playback
    }

    /// Whether some of the last move is still to be shown.
    pub fn is_moving(&self) -> bool {
        self.beat.iter().chain(&self.coming).any(|beat| beat.is_part_of_move())
    }

    /// Whether it has gone back over the game since that last changed.
    pub fn has_replayed(&self) -> bool {
        self.replaying
    }

    /// Why play has stopped after the move on show, and where, if it has: for good, or for a round.
    pub fn ending(&self) -> Option<(Ending, Position)> {
        let last = self.shown.sowings().last();
        let round = last.and_then(|it| Some((it.round_ending()?, it.after())));
        round.or_else(|| Some((self.shown.outcome()?.ending, self.shown.position())))
    }

    /// The last move, once its seeds have all come to rest.
    pub fn settled_move(&self) -> Option<Sowing> {
        self.shown.sowings().last().copied().filter(|_| !self.is_moving())
    }

    pub fn phase(&self) -> Phase {
        let beat = self.beat.or(self.coming.front().copied());
        if beat == Some(Beat::Think) {
            Phase::Thinking
        } else if beat.is_some() || self.shown.plies() < self.target.plies() {
            Phase::Sowing
        } else if self.is_at_end() {
            Phase::Over
        } else if self.waited_for == Some(self.shown.position().turn()) {
            Phase::Thinking
        } else {
            Phase::YourTurn
        }
    }

    /// Sets the game to trail, and whether it is closed to more moves.
    pub fn follow(&mut self, game: &Game, closed: bool) {
        (self.target, self.closed, self.replaying) = (game.clone(), closed, false);
        if self.is_at_end() {
            self.coming.retain(|&beat| beat != Beat::Think);
        }
        if !game.continues(&self.shown) {
            self.jump(game.clone());
        }
    }

    pub(crate) fn divide(&mut self, divided: bool) {
        if std::mem::replace(&mut self.divided, divided) != divided {
            self.jump(self.target.clone());
        }
    }

    /// For stepping through a game: only a single move from rest is shown, and the others jump.
    pub fn hurry(&mut self) {
        if self.beat.is_some_and(Beat::can_be_skipped)
            || self.target.plies() > self.shown.plies() + 1
        {
            self.jump(self.target.clone());
        }
    }

    /// For a game that has gone on elsewhere: of several moves that were missed, only the last is shown.
    pub fn catch_up(&mut self) {
        if self.target.plies() > self.shown.plies() + 2 {
            self.jump(self.target.until(self.target.plies() - 1));
        }
    }

    /// Goes back up to `moves` moves, to show them again.
    pub fn replay(&mut self, moves: usize) {
        if self.target.plies() > 0 {
            self.jump(self.target.until(self.target.plies().saturating_sub(moves)));
            (self.coming, self.replaying) = ([Beat::Rewind].into(), true);
        }
    }

    /// Finishes the move on show. A rest follows, which swallows the second half of a double tap.
    /// A round's count takes a tap of its own.
    pub fn skip(&mut self) {
        if self.beat.is_some_and(Beat::can_be_skipped) {
            while let Some(beat) =
                self.coming.pop_front_if(|beat| beat.can_be_skipped() && *beat != Beat::Count)
            {
                self.scene.apply(beat);
            }
            self.beat = None;
        }
    }

    /// Shows the next beat, and says how many milliseconds it lasts. `None` means caught up.
    pub fn advance(&mut self, pace: Pace) -> Option<u32> {
        loop {
            if self.coming.is_empty() {
                self.begin_next_move();
            }
            self.beat = self.coming.pop_front();
            let beat = self.beat?;
            self.scene.apply(beat);
            let mut seeds = self.shown.sowings().last().map_or(0, |sowing| sowing.drops().count());
            // Nobody can tell at first how long a relay will last, so it gathers speed.
            if self.shown.rules().has_rounds() {
                let left = self.coming.iter().filter(|it| matches!(it, Beat::Drop { .. })).count();
                seeds = 4 + 2 * seeds.saturating_sub(left);
            }
            let millis = beat.millis(pace, seeds);
            if millis > 0 {
                return Some(millis);
            }
        }
    }

    fn is_at_end(&self) -> bool {
        self.shown.is_over() || self.closed && self.shown.plies() == self.target.plies()
    }

    fn begin_next_move(&mut self) {
        let Some(&sowing) = self.target.sowings().get(self.shown.plies()) else { return };
        self.shown = self.target.until(self.shown.plies() + 1);
        self.coming.extend(Beat::of_move(&sowing));
        self.coming.extend(self.sweep(self.ending()));
        self.coming.push_back(Beat::Rest);
        self.let_computer_think();
    }

    fn jump(&mut self, game: Game) {
        self.scene.arrange(game.position());
        (self.shown, self.beat) = (game, None);
        // A round that has ended is already laid out as the next.
        let ending = self.ending().filter(|_| self.shown.is_over());
        self.sweep(ending).into_iter().for_each(|beat| self.scene.apply(beat));
        self.coming.clear();
        self.let_computer_think();
    }

    /// What follows an ending, and then the division of the seeds if the players have agreed to stop.
    fn sweep(&self, ending: Option<(Ending, Position)>) -> Vec<Beat> {
        let is_divided = self.divided && self.is_at_end() && !self.shown.is_over();
        let division = is_divided.then(|| (Ending::Repetition, self.shown.position()));
        ending.into_iter().chain(division).flat_map(|(why, at)| Beat::of_ending(why, at)).collect()
    }

    /// An instant reply is hard to follow, so the computer always seems to take a moment.
    fn let_computer_think(&mut self) {
        if self.waited_for == Some(self.shown.position().turn()) && !self.is_at_end() {
            self.coming.push_back(Beat::Think);
        }
    }
}
