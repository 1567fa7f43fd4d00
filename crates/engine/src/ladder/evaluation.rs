//! The ladder's hand-written evaluation. Changing it changes every rung's measured strength.

use crate::board::{Board, Row};

/// A captured seed is worth this many at home. Those only break ties, until late in a game.
const CAPTURED_SEED: i32 = 24;

/// How good the board is for the mover.
pub fn evaluate(board: Board) -> i32 {
    let worth = |row: Row| CAPTURED_SEED * i32::from(row.tray()) + i32::from(row.total());
    worth(board.mine) - worth(board.theirs)
}
