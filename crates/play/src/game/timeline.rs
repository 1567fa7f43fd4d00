use oware_rules::{Game, House, Position, ReplayError, Sowing, letters};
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
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game with its undone moves played again.
    pub fn whole(&self) -> Game {
        let mut whole = self.clone();
        while whole.redo().is_some() {}
        whole.game
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// `None` if it is not legal.
    pub fn play(&mut self, house: House) -> Option<Sowing> {
        self.game.play(house).inspect(|_| self.undone.clear()).ok()
    }

    /// Returns the move that was taken back.
    pub fn undo(&mut self) -> Option<Sowing> {
        self.game.undo().inspect(|it| self.undone.push(it.origin()))
    }

    /// Returns the move that was played again.
    pub fn redo(&mut self) -> Option<Sowing> {
        self.game.play(self.undone.pop()?).ok()
    }
}

impl From<Game> for Timeline {
    fn from(game: Game) -> Timeline {
        Timeline { game, undone: Vec::new() }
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
        let mut timeline = Timeline::from(Game::replay(start, &(moves + &undone))?);
        for _ in undone.chars() {
            timeline.undo();
        }
        Ok(timeline)
    }
}
