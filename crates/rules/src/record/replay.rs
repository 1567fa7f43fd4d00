//! Plays a record's moves through the rules.

use std::collections::HashMap;

use super::{Cause, error::explained, playstrategy::square, word::Move};
use crate::{
    Game, House, IllegalMove, Position, ReplayError, Side, Sowing, game::FINAL_OCCURRENCE,
};

/// What becomes of moves after the end of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surplus {
    Refused,
    LeftOut,
}

pub fn replay(start: Option<Position>, moves: &[Move], surplus: Surplus) -> Result<Game, Cause> {
    let first = moves.first().map_or(Side::South, |first| first.origin.side());
    // One letter says too little to overrule its case, unless a position has named the mover.
    let one_case = moves.iter().all(|each| each.origin.side() == first && each.landing.is_none())
        && (moves.len() > 1 || start.is_some());
    let start = start.unwrap_or(Position::opening(if one_case { Side::South } else { first }));
    let mut game = Game::new(start);
    // `Game::play` would look back over the history at every move.
    let mut occurrences = HashMap::new();
    for &Move { origin, landing } in moves {
        let position = game.position();
        let seen = occurrences.entry(position).or_insert(0);
        *seen += 1;
        let side = if one_case { position.turn() } else { origin.side() };
        let (number, house) = (game.plies() / 2 + 1, House::new(side, origin.column()));
        let sown =
            if *seen < FINAL_OCCURRENCE { position.sow(house) } else { Err(IllegalMove::GameOver) };
        match sown {
            Ok(sowing) => {
                check_landing(sowing, landing, number)?;
                game.push(sowing);
            }
            Err(IllegalMove::GameOver) if surplus == Surplus::LeftOut => break,
            Err(reason) => return Err(Cause::Move(ReplayError::Illegal { number, house, reason })),
        }
    }
    Ok(game)
}

fn check_landing(sowing: Sowing, written: Option<House>, number: usize) -> Result<(), Cause> {
    let Some(wrong) = written.filter(|&house| house != sowing.landing()) else { return Ok(()) };
    let text = format!("{number}. {}{}", square(sowing.origin()), square(wrong));
    let reason = format!("is not a move; its last seed lands on {}", square(sowing.landing()));
    Err(Cause::NotAMove(explained(&text, &reason)))
}
