//! The search below the root.

use serde::{Deserialize, Serialize};

use super::{
    network::{Network, SCALE},
    table::{Entry, Table},
};
use crate::board::Board;

pub const WIN: i32 = 10_000;
pub const INFINITY: i32 = WIN + 1;
/// Scores beyond this have seen the end of the game.
pub const ENDING: i32 = 9_000;
const NODES_BETWEEN_POLLS: u64 = 128;

/// The log-odds of winning, in 256ths. It is an estimate however large; see [`crate::prove`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score(pub i32);

impl Score {
    /// The expected share of the points, from 0 to 1. A draw is half.
    pub fn chance(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / SCALE as f32).exp())
    }
}

pub struct Search<'a> {
    pub network: &'a Network,
    pub table: &'a mut Table,
    /// The boards that led here, from the game and then from the search.
    pub path: Vec<Board>,
    pub nodes: u64,
    /// Asked now and then, with the node count, whether to stop.
    pub stop: &'a mut dyn FnMut(u64) -> bool,
}

impl Search<'_> {
    /// The score of playing `column` on the last board in `path`, whose boards from `since`
    /// onwards can still recur. `None` means that the search was stopped.
    pub fn try_move(
        &mut self,
        parent: Board,
        column: usize,
        since: usize,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.stop)(self.nodes) {
            return None;
        }
        let board = parent.play(column);
        let since = if parent.gain(board) > 0 { self.path.len() } else { since };
        let score = if board.moves().is_empty() || board.occurrences_in(&self.path[since..]) > 0 {
            board.swept_lead().signum() * WIN
        } else if depth <= 0 {
            self.network.evaluate(board).clamp(-ENDING, ENDING)
        } else {
            self.expand(board, since, depth, -beta, -alpha)?
        };
        // A sooner win is better, and a later loss.
        Some(-score + if score.abs() > ENDING { score.signum() } else { 0 })
    }

    fn expand(
        &mut self,
        board: Board,
        since: usize,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let known = self.table.get(board);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            let (lower, upper) = (i32::from(entry.lower), i32::from(entry.upper));
            if lower >= beta || lower == upper {
                return Some(lower);
            } else if upper <= alpha {
                return Some(upper);
            }
        }
        self.path.push(board);
        let (mut best, mut best_column) = (-INFINITY, 0);
        for (tried, column) in board
            .promising_moves(
                known.map(|e| e.best.into()).filter(|&c| board.moves().any(|m| m == c)),
            )
            .enumerate()
        {
            let floor = alpha.max(best);
            let mut score = INFINITY;
            if tried > 1 && depth >= 3 && board.gain(board.play(column)) == 0 {
                score = self.try_move(
                    board,
                    column,
                    since,
                    depth - 2 - i32::from(depth > 7),
                    floor,
                    floor + 1,
                )?;
            }
            if tried > 0 && score > floor {
                score = self.try_move(board, column, since, depth - 1, floor, floor + 1)?;
            }
            if tried == 0 || (score > floor && score < beta) {
                score = self.try_move(board, column, since, depth - 1, floor, beta)?;
            }
            if score > best {
                (best, best_column) = (score, column);
            }
            if best >= beta {
                break;
            }
        }
        self.path.pop();
        let lower = if best > alpha { best } else { -INFINITY } as i16;
        let upper = if best < beta { best } else { INFINITY } as i16;
        self.table.put(
            board,
            Entry { key: 0, lower, upper, depth: depth as u8, best: best_column as u8 },
        );
        Some(best)
    }
}
