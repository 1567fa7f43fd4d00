//! Proofs of small endings. Unlike [`prove`](crate::prove), this keeps every line's history and has
//! no table, so it can prove a draw, or a result that a repetition brings.

use oware_rules::{Game, House, MAJORITY};
use serde::{Deserialize, Serialize};

use crate::{
    Proof,
    board::{Board, Node, by_rules},
    prove,
    thought::PROOF_NODES,
};

/// With more seeds than this on the board, [`solve`] is not worth trying.
const FEW_SEEDS: u8 = 10;
const LONGEST: u8 = 60;

/// What the side to move can be sure of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Share {
    Loss,
    Draw,
    Win,
}

/// The result with best play, and the plies within which it is certain. `None` if that takes more
/// than `plies`, or more than `nodes` positions to show. A round's end settles nothing, so Nam-nam has none.
pub fn solve(game: &Game, plies: u8, nodes: u64) -> Option<(Share, u8)> {
    (!game.rules().has_rounds()).then(|| by_rules!(game.rules(), solve_on(game, plies, nodes)))?
}

fn solve_on<N: Node>(game: &Game, plies: u8, nodes: u64) -> Option<(Share, u8)> {
    let mut solver = Solver { line: N::history(game), nodes: nodes / N::COST };
    let board = N::from(game.position());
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

/// What a move is sure to bring its player, and within how many plies, if that is quick to prove.
pub(crate) fn settle(game: &Game, house: House) -> Option<(Share, u8)> {
    let next = game.followed_by(&[house]);
    if let Some(outcome) = next.outcome() {
        let share =
            |winner| if winner == game.position().turn() { Share::Win } else { Share::Loss };
        return Some((outcome.winner().map_or(Share::Draw, share), 1));
    }
    let (share, plies) = match prove(&next, PROOF_NODES) {
        Some(Proof::Won { plies, .. }) => (Share::Win, plies),
        Some(Proof::Lost { plies, .. }) => (Share::Loss, plies),
        None if next.position().in_play() <= FEW_SEEDS => solve(&next, LONGEST, 3 * PROOF_NODES)?,
        None => return None,
    };
    Some((share_of_mover(game, &next, share), plies + 1))
}

/// From that of the side to move in `next`.
fn share_of_mover(game: &Game, next: &Game, share: Share) -> Share {
    let is_same = game.position().turn() == next.position().turn();
    if is_same { share } else { [Share::Win, Share::Draw, Share::Loss][share as usize] }
}

/// The best move, if the result is quick to prove.
pub(crate) fn proved_move(game: &Game) -> Option<House> {
    prove(game, PROOF_NODES).map(Proof::house).or_else(|| {
        let (share, plies) = solve(game, LONGEST, PROOF_NODES)?;
        let keeps_it = |&house: &House| {
            let next = game.followed_by(&[house]);
            solve(&next, plies.saturating_sub(1), PROOF_NODES)
                .is_some_and(|it| share_of_mover(game, &next, it.0) == share)
        };
        game.legal_moves().find(keeps_it)
    })
}

struct Solver<N> {
    /// The boards that led to the one being searched.
    line: Vec<N>,
    nodes: u64,
}

impl<N: Node> Solver<N> {
    /// Whether a side, the mover or the other, is sure to have `seeds` within `plies`.
    fn secures(&mut self, board: N, is_mover: bool, seeds: u8, plies: u8) -> Option<bool> {
        self.nodes = self.nodes.checked_sub(1)?;
        let Board { mine, theirs } = board.into();
        let (row, other) = if is_mover { (mine, theirs) } else { (theirs, mine) };
        if board.is_over() || board.occurrences_in(&self.line) >= 2 {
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
            let child = board.play(column);
            if self.secures(child, is_mover == board.keeps_turn(child), seeds, plies - 1)?
                == is_mover
            {
                is_secure = is_mover;
                break;
            }
        }
        self.line.pop();
        Some(is_secure)
    }
}
