//! Seeded randomness, the same on every platform.

use oorandom::Rand32;
use oware_rules::{Game, House, Rules};

use crate::board::{Board, Node};

/// The dice for one decision. They depend only on the game's seed and position, so neither an
/// undo nor a reload rolls them again.
pub fn dice(seed: u64, game: &Game) -> Rand32 {
    // Rounds begin alike, and two players could otherwise repeat the same ones for ever.
    let round = if game.rules().has_rounds() { game.plies() as u64 } else { 0 };
    let hash = Board::from(game.position()).hash().wrapping_add(round << 32);
    Rand32::new_inc(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ hash, hash >> 32)
}

/// One of `choices`, each as likely as the next.
pub fn pick<T>(rng: &mut Rand32, choices: impl IntoIterator<Item = T>) -> Option<T> {
    let mut choices: Vec<T> = choices.into_iter().collect();
    let count = choices.len() as u32;
    (count > 0).then(|| choices.swap_remove(rng.rand_range(0..count) as usize))
}

/// The move with the highest score. Ties are broken at random.
pub fn best(rng: &mut Rand32, scored: Vec<(House, i32)>) -> Option<House> {
    let top = scored.iter().map(|&(_, score)| score).max()?;
    pick(rng, scored.into_iter().filter(|&(_, score)| score == top).map(|(house, _)| house))
}

/// A game after up to `plies` random moves from the usual start.
pub fn random_opening(rules: Rules, rng: &mut Rand32, plies: usize) -> Game {
    let mut game = Game::under(rules);
    while game.plies() < plies
        && pick::<House>(rng, game.legal_moves()).is_some_and(|house| game.play(house).is_ok())
    {
    }
    game
}
