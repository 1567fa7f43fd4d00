use oware_rules::Position;

use crate::board::{Node, by_rules};

/// Counts the move sequences of `depth` plies. Repetition is ignored, and no new round begins.
pub fn perft(position: Position, depth: u8) -> u64 {
    by_rules!(position.rules(), leaves(position.into(), depth))
}

fn leaves<N: Node>(board: N, depth: u8) -> u64 {
    let children = board.moves().map(|column| board.play(column));
    match depth {
        0 => 1,
        1 => board.moves().len() as u64,
        2 => children.map(|child| child.moves().len() as u64).sum(),
        _ => children.map(|child| leaves(child, depth - 1)).sum(),
    }
}
