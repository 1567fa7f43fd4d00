//! The ladder's hand-written evaluation. Changing it changes every rung's measured strength.

use crate::board::{Board, Row};

const CAPTURED_SEED: i32 = 24;
const SEED_AT_HOME: i32 = 1;
const EMPTY_HOUSE: i32 = -6;
const WEAK_HOUSE: i32 = -5;
const LAPPING_HOUSE: i32 = 12;

/// How good the board is for the mover.
pub fn evaluate(board: Board) -> i32 {
    worth(board.mine) - worth(board.theirs)
}

fn worth(row: Row) -> i32 {
    let shape = (0..6).map(|column| match row.seeds(column) {
        0 => EMPTY_HOUSE,
        1 | 2 => WEAK_HOUSE,
        3..12 => 0,
        _ => LAPPING_HOUSE,
    });
    CAPTURED_SEED * i32::from(row.tray())
        + SEED_AT_HOME * i32::from(row.total())
        + shape.sum::<i32>()
}
