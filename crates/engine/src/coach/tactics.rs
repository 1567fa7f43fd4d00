//! What can be counted on a board: threats, forced captures and waiting moves.

use oware_rules::{House, Position, Side, Sowing};

use crate::board::Board;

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
        let bigger = found.iter().filter(|it| it.captured() >= sowing.captured()).count();
        found.insert(bigger, sowing);
    }
    found
}

/// The reply to a move that takes more than it does, if another move would have lost less.
pub fn gift(position: Position, house: House) -> Option<Sowing> {
    let reply = |sowing: &Sowing| threats(sowing.after(), !house.side()).first().copied();
    let loss =
        |it: &Sowing| reply(it).map_or(0, |reply| reply.captured().saturating_sub(it.captured()));
    let sowing = position.sow(house).ok()?;
    reply(&sowing).filter(|_| position.sowings().any(|other| loss(&other) < loss(&sowing)))
}

/// The seeds that a move drops in the other row.
pub fn crossing(sowing: &Sowing) -> usize {
    sowing.drops().filter(|house| house.side() != sowing.origin().side()).count()
}

/// How many moves in a row `side` can make with no seed leaving home. Sowing the house nearest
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
pub(super) fn swing(board: Board, plies: u8) -> i32 {
    search(board, plies, -100, 100)
}

/// The same, for a given first move.
pub(super) fn swing_of(first: &Sowing, plies: u8) -> i32 {
    i32::from(first.captured()) - swing(first.after().into(), plies - 1)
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

fn search(board: Board, plies: u8, mut alpha: i32, beta: i32) -> i32 {
    if plies == 0 || board.moves().is_empty() {
        return 0;
    }
    for column in board.promising_moves(None) {
        let child = board.play(column);
        let gain = i32::from(board.gain(child));
        alpha = alpha.max(gain - search(child, plies - 1, gain - beta, gain - alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
