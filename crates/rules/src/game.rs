use crate::{Ending, House, IllegalMove, Outcome, Position, Sowing};

/// A start and the moves played from it. It owns the history, and with it repetition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    sowings: Vec<Sowing>,
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Position::START)
    }
}

impl Game {
    /// A game with no moves yet. It may already be over.
    pub fn new(start: Position) -> Game {
        Game { start, sowings: Vec::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The current position, before any sweep.
    pub fn position(&self) -> Position {
        self.sowings.last().map_or(self.start, Sowing::after)
    }

    /// The trace of every move so far.
    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    /// Every move so far.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = House> {
        self.sowings.iter().map(Sowing::origin)
    }

    /// The number of moves so far, counting both sides'.
    pub fn plies(&self) -> usize {
        self.sowings.len()
    }

    /// The earlier positions that could still recur, newest first: those since the last capture.
    pub fn repeatable(&self) -> impl Iterator<Item = Position> {
        self.sowings.iter().rev().take_while(|sowing| sowing.captured() == 0).map(Sowing::before)
    }

    /// How often the current position has occurred, this time included.
    pub fn occurrences(&self) -> usize {
        let position = self.position();
        1 + self.repeatable().filter(|&earlier| earlier == position).count()
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let ending = if position.has_majority() {
            Ending::Majority
        } else if position.legal_moves().next().is_none() {
            Ending::CannotFeed
        } else if self.occurrences() >= 3 {
            Ending::Repetition
        } else {
            return None;
        };
        Some(Outcome::new(ending, position))
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The houses that can be played: none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = House> + use<> {
        let open = !self.is_over();
        self.position().legal_moves().filter(move |_| open)
    }

    /// What a move would do.
    pub fn preview(&self, house: House) -> Result<Sowing, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.position().sow(house)
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, house: House) -> Result<Sowing, IllegalMove> {
        let sowing = self.preview(house)?;
        self.sowings.push(sowing);
        Ok(sowing)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Sowing> {
        self.sowings.pop()
    }

    /// The game as it stood after `plies` moves.
    pub fn until(&self, plies: usize) -> Game {
        Game { start: self.start, sowings: self.sowings[..plies.min(self.plies())].to_vec() }
    }

    /// Whether `earlier` is this game at this or an earlier move.
    pub fn continues(&self, earlier: &Game) -> bool {
        self.start == earlier.start && self.sowings.starts_with(&earlier.sowings)
    }
}
