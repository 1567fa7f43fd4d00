//! The move that the guide suggests to a beginner. It likes seeds soon, and expects an opponent who
//! sometimes slips, so its captures are ones that a learner can see.

use oware_rules::{Game, House};

use crate::board::Board;

const PLIES: u8 = 6;
/// The share of a reply's worth that is its best; the rest is the mean of them all.
const WARINESS: f32 = 0.6;
/// What a seed is worth a ply later.
const HASTE: f32 = 0.93;
/// What a win is worth, and a seed in one's own row, in captured seeds.
const WIN: f32 = 12.0;
const AT_HOME: f32 = 0.05;

pub fn suggest(game: &Game) -> Option<House> {
    let worth = |house: House| {
        let next = game.followed_by(&[house]);
        let taken = next.sowings().last().map_or(0.0, |it| f32::from(it.captured()));
        match next.outcome().map(|it| it.winner()) {
            Some(winner) => {
                winner.map_or(0.0, |it| if it == house.side() { 10.0 * WIN } else { -10.0 * WIN })
            }
            None => taken + HASTE * outlook(next.position().into(), false, PLIES - 1),
        }
    };
    game.legal_moves().map(|it| (worth(it), it)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

/// What the learner can expect to gain from here.
fn outlook(board: Board, is_learners: bool, plies: u8) -> f32 {
    let sign = if is_learners { 1.0 } else { -1.0 };
    if board.moves().is_empty() {
        return sign * WIN * board.swept_lead().signum() as f32;
    } else if plies == 0 {
        return sign * AT_HOME * (f32::from(board.mine.total()) - f32::from(board.theirs.total()));
    }
    let (mut best, mut sum) = (f32::MIN, 0.0);
    for column in board.promising_moves(None) {
        let child = board.play(column);
        let worth =
            f32::from(board.gain(child)) + sign * HASTE * outlook(child, !is_learners, plies - 1);
        (best, sum) = (best.max(worth), sum + worth);
    }
    let care = if is_learners { 1.0 } else { WARINESS };
    sign * (care * best + (1.0 - care) * sum / board.moves().len() as f32)
}
