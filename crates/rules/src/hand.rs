//! What the hand does in a move, seed by seed.

use std::{iter, mem};

use crate::{House, Position, Rules, SEEDS, Side};

/// With no more than this in play, the next four take the rest with them.
const LAST_EIGHT: u8 = 8;

/// One part of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A house's seeds are picked up.
    Lift(House),
    /// One falls.
    Drop(House),
    /// A house's seeds go to a side's tray.
    Take(House, Side),
    /// So do all that are still in play.
    TakeRest(Side),
    /// A grand slam takes nothing.
    Spare,
}

/// The position after a move, legal or not. `None` if it would never end.
#[inline]
pub fn sow(before: Position, origin: House, note: &mut impl FnMut(Gesture)) -> Option<Position> {
    let mut after = match before.rules {
        Rules::Abapa | Rules::Ouril => sow_once(before, origin, note),
        Rules::NamNam { .. } => sow_on(before, origin, note)?,
    };
    let goes_again = after.must_feed() && after.in_play() > 0 && before.rules != Rules::Abapa;
    after.turn = if goes_again { before.turn } else { !before.turn };
    Some(after)
}

/// Twos and threes are captured, back from the last seed.
fn sow_once(mut board: Position, origin: House, note: &mut impl FnMut(Gesture)) -> Position {
    let (mover, mut at) = (board.turn, origin);
    note(Gesture::Lift(origin));
    for _ in 0..mem::take(&mut board.houses[origin.index()]) {
        at = if at.next() == origin { origin.next() } else { at.next() };
        board.houses[at.index()] += 1;
        note(Gesture::Drop(at));
    }

    let sown = board;
    let chain =
        backwards(at).take_while(|&it| it.side() != mover && matches!(sown.seeds(it), 2 | 3));
    let prize: u8 = chain.clone().map(|house| sown.seeds(house)).sum();
    if prize > 0 && board.rules == Rules::Abapa && prize == sown.row_seeds(!mover) {
        note(Gesture::Spare);
        return board;
    }
    for house in chain {
        board.houses[house.index()] = 0;
        note(Gesture::Take(house, mover));
    }
    board.trays[mover] += prize;
    board
}

/// Fours are captured as they are made, and the last house is lifted again.
fn sow_on(mut board: Position, mut at: House, note: &mut impl FnMut(Gesture)) -> Option<Position> {
    // Brent's way of finding a cycle.
    let (mut lifts, mut earlier) = (0_u32, None);
    loop {
        lifts += 1;
        if earlier == Some((board.houses, at)) {
            return None;
        } else if lifts.is_power_of_two() {
            earlier = Some((board.houses, at));
        }
        note(Gesture::Lift(at));
        for left in (0..mem::take(&mut board.houses[at.index()])).rev() {
            at = at.next();
            board.houses[at.index()] += 1;
            note(Gesture::Drop(at));
            if board.seeds(at) == 4 {
                let (taker, is_last) = (
                    if left == 0 { board.turn } else { board.owner(at) },
                    board.in_play() <= LAST_EIGHT,
                );
                (board.houses[at.index()], board.trays[taker]) = (0, board.trays[taker] + 4);
                note(Gesture::Take(at, taker));
                if is_last {
                    (board.houses, board.trays[taker]) = ([0; 12], SEEDS - board.trays[!taker]);
                    note(Gesture::TakeRest(taker));
                    return Some(board);
                }
            }
        }
        if board.seeds(at) <= 1 {
            return Some(board);
        }
    }
}

pub fn backwards(from: House) -> impl Iterator<Item = House> + Clone {
    iter::successors(Some(from), |house| Some(house.previous()))
}
