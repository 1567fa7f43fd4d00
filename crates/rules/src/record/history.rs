//! The positions on the way to a move. `Game::play` would look back over them all each time.

use std::collections::HashMap;

use crate::{House, IllegalMove, Position, Sowing, game::FINAL_OCCURRENCE};

#[derive(Default)]
pub struct History {
    /// How often each position has been moved from, in each round.
    seen: HashMap<(usize, Position), usize>,
    round: usize,
}

impl History {
    pub fn sow(&self, position: Position, house: House) -> Result<Sowing, IllegalMove> {
        let occurrence = |it| 1 + self.seen.get(&(self.round, it)).unwrap_or(&0);
        if occurrence(position) >= FINAL_OCCURRENCE {
            return Err(IllegalMove::GameOver);
        }
        position.sow(house).map(|it| it.in_history(|| occurrence(it.after())))
    }

    pub fn add(&mut self, sowing: &Sowing) {
        *self.seen.entry((self.round, sowing.before())).or_default() += 1;
        self.round += usize::from(sowing.starts_round());
    }

    /// Takes back the latest moves.
    pub fn forget(&mut self, line: &[Sowing]) {
        for sowing in line.iter().rev() {
            self.round -= usize::from(sowing.starts_round());
            *self.seen.entry((self.round, sowing.before())).or_insert(1) -= 1;
        }
    }
}
