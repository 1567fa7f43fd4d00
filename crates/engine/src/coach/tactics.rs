//! What can be counted on a board: threats, forced captures and waiting moves.

use oware_rules::{House, Position, Side, Sowing};

use crate::board::{Node, by_rules};

/// A house with this many seeds goes right round the board.
pub const BIG_HOUSE: u8 = 12;

/// A difference of fewer seeds than the smallest capture explains nothing.
pub(super) const A_CAPTURE: i32 = 2;

/// A side's houses that are big, or within a few seeds of it.
pub fn ripening(position: Position, side: Side) -> impl Iterator<Item = House> {
    House::row(side).filter(move |&house| position.seeds(house) >= BIG_HOUSE - 3)
}

/// The captures that `side` could make if it were to move, the biggest first.
pub fn threats(position: Position, side: Side) -> Vec<Sowing> {
    let mut found = Vec::<Sowing>::new();
    for sowing in position.with_turn(side).sowings().filter(|it| it.captured() > 0) {
        let bigger = found
            .iter()
            .filter(|it| (it.net(), it.captured()) >= (sowing.net(), sowing.captured()))
            .count();
        found.insert(bigger, sowing);
    }
    found
}

/// The other side's biggest capture in answer to a move, if they are to move next in this round.
pub fn reply(sowing: &Sowing) -> Option<Sowing> {
    let is_answered = sowing.after().turn() != sowing.mover() && sowing.round_ending().is_none();
    is_answered.then(|| threats(sowing.after(), !sowing.mover()).first().copied())?
}

/// The reply to a move that takes more than it does, if another move would have lost less.
pub fn gift(position: Position, house: House) -> Option<Sowing> {
    let loss = |it: &Sowing| (reply(it).map_or(0, |reply| reply.net()) - it.net()).max(0);
    let sowing = position.sow(house).ok()?;
    reply(&sowing).filter(|_| position.sowings().any(|other| loss(&other) < loss(&sowing)))
}

/// The seeds that a move drops in the other row.
pub fn crossing(sowing: &Sowing) -> usize {
    sowing.drops().filter(|&house| sowing.before().owner(house) != sowing.mover()).count()
}

/// How many moves in a row `side` can make in Abapa with no seed leaving home. Sowing the house nearest
/// the end first keeps seeds apart, which makes the most of them.
pub fn waiting_moves(position: Position, side: Side) -> usize {
    let (mut row, mut moves) = ([0; 6], 0);
    House::row(side).for_each(|house| row[house.column()] = usize::from(position.seeds(house)));
    while let Some(from) = (0..6).rfind(|&column| (1..6 - column).contains(&row[column])) {
        let seeds = std::mem::take(&mut row[from]);
        row[from + 1..=from + seeds].iter_mut().for_each(|house| *house += 1);
        moves += 1;
    }
    moves
}

/// The seeds that the mover can be sure to capture within `plies`, less those that it must lose.
pub(super) fn swing(position: Position, plies: u8) -> i32 {
    by_rules!(position.rules(), search(position.into(), plies, [-100, 100]))
}

/// The same, for a given first move.
pub(super) fn swing_of(first: &Sowing, plies: u8) -> i32 {
    let later = swing(first.after(), plies - 1);
    first.net() + if first.after().turn() == first.mover() { later } else { -later }
}

/// A line that makes that swing, with each capture as early as it can be.
pub fn swing_line(first: Sowing, plies: u8) -> Vec<Sowing> {
    let mut line = vec![first];
    for left in (1..plies).rev() {
        let position = line[line.len() - 1].after();
        let worth = |it: &Sowing| (swing_of(it, left), it.captured());
        let Some(best) = position.sowings().max_by_key(worth) else { break };
        line.push(best);
    }
    line
}

fn search<N: Node>(board: N, plies: u8, [mut alpha, beta]: [i32; 2]) -> i32 {
    if plies == 0 || board.is_over() {
        return 0;
    }
    for column in board.promising_moves(None) {
        let child = board.play(column);
        let gain = board.net(child);
        let (sign, window) = board.view(child, [alpha - gain, beta - gain]);
        alpha = alpha.max(gain + sign * search(child, plies - 1, window));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
