//! A plain exhaustive search under the real rules, which shares no code with the engine.

use oware_rules::{Game, House, Side};

pub fn wins(game: &mut Game, attacker: Side, plies: u8) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner() == Some(attacker);
    }
    let attacking = game.position().turn() == attacker;
    let mut moves = game.legal_moves();
    let wins_after = |house| wins_after(game, house, attacker, plies);
    plies > 0 && if attacking { moves.any(wins_after) } else { moves.all(wins_after) }
}

pub fn wins_after(game: &mut Game, house: House, attacker: Side, plies: u8) -> bool {
    game.play(house).expect("a legal move");
    let won = wins(game, attacker, plies - 1);
    game.undo();
    won
}
