//! The move that the guide suggests to a beginner. It likes seeds soon, and expects an opponent who
//! sometimes slips, so its captures are ones that a learner can see.

use oware_rules::{Game, House};

use crate::board::{Board, Node, by_rules};

const PLIES: u8 = 6;
/// The share of a reply's worth that is its best; the rest is the mean of them all.
const WARINESS: f32 = 0.6;
/// What a seed is worth a ply later.
const HASTE: f32 = 0.93;
/// What a win is worth, and a seed in one's own row, in captured seeds.
const WIN: f32 = 12.0;
const AT_HOME: f32 = 0.05;

pub fn suggest(game: &Game) -> Option<House> {
    let learner = game.position().turn();
    let worth = |house: House| {
        let next = game.followed_by(&[house]);
        let sowing = next.sowings()[game.plies()];
        match next.outcome().map(|it| it.winner()) {
            Some(winner) => {
                winner.map_or(0.0, |it| if it == learner { 10.0 * WIN } else { -10.0 * WIN })
            }
            None => {
                let after = sowing.after();
                sowing.net() as f32
                    + HASTE
                        * by_rules!(
                            game.rules(),
                            outlook(after.into(), after.turn() == learner, PLIES - 1)
                        )
            }
        }
    };
    game.legal_moves().map(|it| (worth(it), it)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

/// What the learner can expect to gain from here.
fn outlook<N: Node>(board: N, is_learners: bool, plies: u8) -> f32 {
    let sign = if is_learners { 1.0 } else { -1.0 };
    if board.is_over() {
        // The end of a round is no more than the seeds that ended it.
        return sign * WIN * (board.final_worth(i32::MAX) / i32::MAX) as f32;
    } else if plies == 0 {
        let Board { mine, theirs } = board.into();
        return sign * AT_HOME * (f32::from(mine.total()) - f32::from(theirs.total()));
    }
    let (mut best, mut sum) = (f32::MIN, 0.0);
    for column in board.promising_moves(None) {
        let child = board.play(column);
        let worth = board.net(child) as f32
            + sign * HASTE * outlook(child, is_learners == board.keeps_turn(child), plies - 1);
        (best, sum) = (best.max(worth), sum + worth);
    }
    let care = if is_learners { 1.0 } else { WARINESS };
    sign * (care * best + (1.0 - care) * sum / board.moves().len() as f32)
}
