//! Plays a record's moves through the rules.

use super::Cause;
use crate::{Game, House, IllegalMove, Position, ReplayError, Side};

/// What becomes of moves after the end of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surplus {
    Refused,
    LeftOut,
}

pub fn replay(start: Option<Position>, moves: &[House], surplus: Surplus) -> Result<Game, Cause> {
    let first = moves.first().map_or(Side::South, |house| house.side());
    // One letter says too little to overrule its case, unless a position has named the mover.
    let one_case =
        moves.iter().all(|house| house.side() == first) && (moves.len() > 1 || start.is_some());
    let start = start.unwrap_or(Position::opening(if one_case { Side::South } else { first }));
    let mut game = Game::new(start);
    for &written in moves {
        let side = if one_case { game.position().turn() } else { written.side() };
        let (number, house) = (game.plies() / 2 + 1, House::new(side, written.column()));
        match game.play(house) {
            Ok(_) => {}
            Err(IllegalMove::GameOver) if surplus == Surplus::LeftOut => break,
            Err(reason) => return Err(Cause::Move(ReplayError::Illegal { number, house, reason })),
        }
    }
    Ok(game)
}
