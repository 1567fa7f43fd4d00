//! Reasons with no pattern: a move is better because of what each side can capture in the next
//! few turns. Nam-nam has no others.

use oware_rules::{Game, House, Sowing};

use super::{
    Claim, Fact, Move, Reason,
    contrast::sowings,
    tactics::{swing_line, swing_of},
};

const A_FOUR: i32 = 4;
/// Two turns, and then three.
const HORIZONS: [u8; 2] = [4, 6];

/// Each way to show that the second move is at least `least` seeds better, the shortest first.
pub(super) fn reasons(
    game: &Game,
    moves: [Sowing; 2],
    least: f32,
) -> Vec<(Reason, [Vec<House>; 2])> {
    let gap = |plies| swing_of(&moves[1], plies) - swing_of(&moves[0], plies);
    let tells = |plies| gap(plies) >= A_FOUR && gap(plies) as f32 >= least && gap(plies + 1) > 0;
    let Some((played, better)) =
        Move::new(game, moves[0].origin()).zip(Move::new(game, moves[1].origin()))
    else {
        return Vec::new();
    };
    let told = |it: &Move| it.sowing.net() - it.reply().map_or(0, |reply| reply.net(reply.mover));
    let is_miss = moves[1].captured() > moves[0].captured();
    let at_once = (tells(2) && told(&better) - told(&played) == gap(2)).then(|| {
        (if is_miss { Reason::Miss } else { Reason::Gift }, [played.line(), better.line()])
    });
    let line = |first, plies| Vec::from_iter(swing_line(first, plies).iter().map(Sowing::origin));
    let later = HORIZONS.into_iter().find(|&plies| tells(plies));
    at_once
        .into_iter()
        .chain(later.map(|plies| (Reason::Count, moves.map(|it| line(it, plies)))))
        .collect()
}

/// What a line comes to. One that stops at its first move is told as that move.
pub(super) fn tally(game: &Game, line: &[House]) -> Option<Claim> {
    let (all, side) = (sowings(game, line), game.position().turn());
    let (&first, rest) = line.split_first().filter(|_| all.len() == line.len())?;
    // A repetition may end the round sooner than was counted on.
    all[..rest.len()].iter().all(|it| it.round_ending().is_none()).then_some(())?;
    let gains = [side, !side].map(|side| all.iter().map(|it| it.gain(side)).sum());
    Some(if rest.is_empty() {
        Move::new(game, first)?.act()
    } else {
        Fact::Leads(rest.to_vec(), gains).of(first)
    })
}
