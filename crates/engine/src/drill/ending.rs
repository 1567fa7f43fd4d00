//! Proofs of small endings. Unlike [`prove`](crate::prove), this keeps every line's history and has
//! no table, so it can prove a draw, or a result that a repetition brings.

use oware_rules::{Game, MAJORITY};

use crate::board::Board;

/// What the side to move can be sure of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Share {
    Loss,
    Draw,
    Win,
}

/// The result with best play, and the plies within which it is certain. `None` if that takes more
/// than `plies`, or more than `nodes` positions to show.
pub fn solve(game: &Game, plies: u8, nodes: u64) -> Option<(Share, u8)> {
    let mut solver = Solver { line: Board::history(game), nodes };
    let board = Board::from(game.position());
    // Whether the mover, then the other side, is known to get half of the seeds.
    let mut halves = [false; 2];
    for plies in 0..=plies {
        for (is_mover, result) in [(true, Share::Win), (false, Share::Loss)] {
            let half = &mut halves[usize::from(!is_mover)];
            *half = *half || solver.secures(board, is_mover, MAJORITY - 1, plies)?;
            if *half && solver.secures(board, is_mover, MAJORITY, plies)? {
                return Some((result, plies));
            }
        }
        if halves == [true; 2] {
            return Some((Share::Draw, plies));
        }
    }
    None
}

struct Solver {
    /// The boards that led to the one being searched.
    line: Vec<Board>,
    nodes: u64,
}

impl Solver {
    /// Whether a side, the mover or the other, is sure to have `seeds` within `plies`.
    fn secures(&mut self, board: Board, is_mover: bool, seeds: u8, plies: u8) -> Option<bool> {
        self.nodes = self.nodes.checked_sub(1)?;
        let (row, other) =
            if is_mover { (board.mine, board.theirs) } else { (board.theirs, board.mine) };
        if board.moves().is_empty() || board.occurrences_in(&self.line) >= 2 {
            return Some(row.tray() + row.total() >= seeds);
        } else if plies == 0
            || row.tray() >= seeds
            || row.tray() + row.total() + other.total() < seeds
        {
            return Some(row.tray() >= seeds);
        }
        self.line.push(board);
        let mut is_secure = !is_mover;
        for column in board.promising_moves(None) {
            if self.secures(board.play(column), !is_mover, seeds, plies - 1)? == is_mover {
                is_secure = is_mover;
                break;
            }
        }
        self.line.pop();
        Some(is_secure)
    }
}
