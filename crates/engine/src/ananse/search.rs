//! The search below the root: principal-variation search, with the network deciding where to
//! spend depth. Any repeat of a board is scored as the end, since what forces one repeat forces two.

use serde::{Deserialize, Serialize};

use super::{
    network::{Network, SCALE},
    table::{Bound, Entry, Table},
};
use crate::{Proof, board::Node};

pub const WIN: i32 = 10_000;
pub const INFINITY: i32 = WIN + 1;
/// Scores beyond this have seen the end of the game.
pub const ENDING: i32 = 9_000;
/// Depth is counted in quarters of a ply.
pub const PLY: i32 = 4;
/// A forced move costs only half a ply.
const FORCED_STEP: i32 = 2;
/// A move is searched a quarter-ply less for each this much that the network doubts it.
const DOUBT_PER_CUT: i32 = 4;
/// So is a board, for each this much that its score lies outside the window, up to ten plies.
const DISTANCE_PER_CUT: i32 = 40;
const DEEPEST_CUT: i32 = 10 * PLY;
/// Fitted with `oware calibrate --seed 2026`.
const SHARPNESS: f32 = 1.45;
const NODES_BETWEEN_POLLS: u64 = 32;

/// The log-odds of winning, in 256ths. It is an estimate however large; see [`crate::prove`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score(pub i32);

impl Score {
    pub(crate) fn proved(proof: Proof) -> Score {
        match proof {
            Proof::Won { plies, .. } => Score(WIN - i32::from(plies)),
            Proof::Lost { plies, .. } => Score(i32::from(plies) - WIN),
        }
    }

    /// The expected share of the points between strong players, from 0 to 1. A draw is half.
    pub fn chance(self) -> f32 {
        logistic(SHARPNESS * self.0 as f32)
    }

    /// The same in training's games, where random moves let more advantages slip.
    pub fn chance_in_training(self) -> f32 {
        logistic(self.0 as f32)
    }
}

fn logistic(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE as f32).exp())
}

pub struct Search<'a, N> {
    pub network: &'a Network,
    pub table: &'a mut Table,
    /// The boards that led here, from the game and then from the search.
    pub path: Vec<N>,
    pub nodes: u64,
    /// Asked now and then, with the node count, whether to stop.
    pub stop: &'a mut dyn FnMut(u64) -> bool,
}

impl<N: Node> Search<'_, N> {
    /// The score of playing `column` on the last board in `path`, whose boards from `since`
    /// onwards can still recur. `None` means that the search was stopped.
    pub fn try_move(
        &mut self,
        parent: N,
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
        let since = if parent.captures(board) { self.path.len() } else { since };
        let (sign, [alpha, beta]) = parent.view(board, [alpha, beta]);
        let score = sign
            * if board.is_over() || board.occurrences_in(&self.path[since..]) > 0 {
                board.final_worth(WIN)
            } else {
                self.expand(board, since, depth, alpha, beta)?
            };
        // A sooner win is better, and a later loss.
        Some(score - if score.abs() > ENDING { score.signum() } else { 0 })
    }

    /// The score for the side to move on `board`.
    fn expand(&mut self, board: N, since: usize, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let mut entry = self.table.get(board).unwrap_or_else(|| {
            let entry = Entry::unsearched(board.judge(self.network));
            self.table.put(board, entry);
            entry
        });
        let known = i32::from(entry.score);
        let settled = match entry.bound {
            Bound::Unsearched => false,
            Bound::AtLeast => known >= beta,
            Bound::AtMost => known <= alpha,
            Bound::Exact => true,
        };
        if settled && i32::from(entry.depth) >= depth {
            return Some(known);
        }

        // The further the network's score lies outside the window, the less a search can change.
        let guess = i32::from(entry.opinion.score);
        let distance = (guess - beta).max(alpha - guess).max(0);
        let reach = depth - (distance / DISTANCE_PER_CUT).min(DEEPEST_CUT);
        if reach <= 0 {
            return Some(guess);
        }

        let doubt = |column| N::doubt(&entry.opinion, column);
        let mut moves = board.moves();
        let step = if moves.len() == 1 { FORCED_STEP } else { PLY };
        let (mut best, mut best_column) = (-INFINITY, 0);
        self.path.push(board);
        while let Some(column) = moves.min_by_key(|&column| doubt(column)) {
            moves.remove(column);
            let (floor, full) = (alpha.max(best), reach - step);
            let first = best == -INFINITY;
            let reduced = full - i32::from(doubt(column)) / DOUBT_PER_CUT;
            let mut score = INFINITY;
            if !first && reduced < full && full > 0 {
                score = self.try_move(board, column, since, reduced, floor, floor + 1)?;
            }
            if !first && score > floor {
                score = self.try_move(board, column, since, full, floor, floor + 1)?;
            }
            if first || (score > floor && score < beta) {
                score = self.try_move(board, column, since, full, floor, beta)?;
            }
            if score > best {
                (best, best_column) = (score, column);
            }
            if best >= beta {
                break;
            }
        }
        self.path.pop();

        // The best move becomes the least doubted, so that it is tried first next time.
        if best > alpha {
            N::favour(&mut entry.opinion, best_column);
        }
        entry.bound = match (best > alpha, best < beta) {
            (true, true) => Bound::Exact,
            (true, false) => Bound::AtLeast,
            (false, _) => Bound::AtMost,
        };
        (entry.score, entry.depth) = (best as i16, depth as u16);
        self.table.put(board, entry);
        Some(best)
    }
}
