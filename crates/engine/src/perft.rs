use oware_rules::Position;

use crate::board::Board;

/// Counts the move sequences of `depth` plies. Repetition is ignored.
pub fn perft(position: Position, depth: u8) -> u64 {
    leaves(position.into(), depth)
}

fn leaves(board: Board, depth: u8) -> u64 {
    let children = board.moves().map(|column| board.play(column));
    match depth {
        0 => 1,
        1 => board.moves().len() as u64,
        2 => children.map(|child| child.moves().len() as u64).sum(),
        _ => children.map(|child| leaves(child, depth - 1)).sum(),
    }
}
