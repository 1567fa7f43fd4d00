//! Plays a record's moves through the rules.

use super::{Cause, error::explained, history::History, playstrategy::square, word::Move};
use crate::{Game, House, IllegalMove, Position, ReplayError, Rules, Side, Sowing};

/// What becomes of moves after the end of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surplus {
    Refused,
    LeftOut,
}

/// `named` is the Variant tag's.
pub fn replay(
    named: Option<Rules>,
    start: Option<Position>,
    moves: &[Move],
    surplus: Surplus,
) -> Result<Game, Cause> {
    let own = start.map(|it| it.rules()).filter(|&it| it != Rules::Abapa);
    let rules = named.or(own).unwrap_or_default();
    if own.is_some_and(|it| it.set() != rules.set()) {
        return Err(Cause::BadTag(explained("Variant", "names other rules than the position's")));
    }
    let first = moves.first().map_or(Side::South, |first| first.origin.side());
    // One letter says too little to overrule its case, unless a position has named the mover.
    let one_case = moves.iter().all(|each| each.origin.side() == first && each.landing.is_none())
        && (moves.len() > 1 || start.is_some())
        // In Nam-nam a side can play both `A` and `a`.
        && !rules.has_rounds();
    let start = start.unwrap_or(Position::opening(if one_case { Side::South } else { first }));
    let (mut game, mut history) = (Game::new(start.under(rules)), History::default());
    for &Move { origin, landing } in moves {
        let position = game.position();
        let side = if one_case { position.turn() } else { origin.side() };
        let (number, house) = (game.plies() / 2 + 1, House::new(side, origin.column()));
        match history.sow(position, house) {
            Ok(sowing) => {
                check_landing(sowing, landing, number)?;
                history.add(&sowing);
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
