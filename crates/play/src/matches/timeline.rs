use oware_rules::{Game, House, Position, ReplayError, letters};
use serde::{Deserialize, Serialize};

/// A game, and the moves that were undone from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Timeline {
    game: Game,
    /// The next move to redo is last.
    undone: Vec<House>,
}

impl Timeline {
    pub fn new(start: Position) -> Timeline {
        Timeline { game: Game::new(start), undone: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game with its undone moves played again.
    pub fn whole(&self) -> Game {
        let mut whole = self.clone();
        while whole.redo() {}
        whole.game
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn play(&mut self, house: House) {
        if self.game.play(house).is_ok() {
            self.undone.clear();
        }
    }

    /// Returns the move that was taken back.
    pub fn undo(&mut self) -> Option<House> {
        let house = self.game.undo()?.origin();
        self.undone.push(house);
        Some(house)
    }

    /// Whether there was a move to play again.
    pub fn redo(&mut self) -> bool {
        self.undone.pop().is_some_and(|house| self.game.play(house).is_ok())
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    start: Position,
    moves: String,
    undone: String,
}

impl From<Timeline> for Written {
    fn from(Timeline { game, undone }: Timeline) -> Written {
        let undone = letters(undone.into_iter().rev());
        Written { start: game.start(), moves: game.letters(), undone }
    }
}

impl TryFrom<Written> for Timeline {
    type Error = ReplayError;

    fn try_from(Written { start, moves, undone }: Written) -> Result<Timeline, ReplayError> {
        let game = Game::replay(start, &(moves + &undone))?;
        let mut timeline = Timeline { game, undone: Vec::new() };
        for _ in undone.chars() {
            timeline.undo();
        }
        Ok(timeline)
    }
}
