//! A whole game in a link.

use oware_rules::{Game, House, Position, Side};
use serde::{Deserialize, Serialize};

use super::packing::{pack, unpack};
use crate::board::{Name, Stop};

/// Three columns make one byte.
const PLACES: [u8; 3] = [1, 6, 36];

/// All that both players know of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Letter {
    pub id: u32,
    pub game: Game,
    /// South's, then North's.
    pub names: [Name; 2],
    /// Who acted last.
    pub sender: Side,
    /// The sender offers to stop, and let each keep their row.
    pub offers: bool,
    pub stop: Option<Stop>,
}

/// The format's version, then the letter's fields, with the game as its opener, length and columns.
type Written = (u8, u32, (Side, usize, Vec<u8>), [Name; 2], Side, bool, Option<Stop>);

impl Letter {
    pub fn pack(&self) -> String {
        let Letter { id, ref game, names, sender, offers, stop } = *self;
        let columns = Vec::from_iter(game.moves().map(|it| it.column() as u8));
        let byte =
            |three: &[u8]| three.iter().zip(PLACES).map(|(column, place)| column * place).sum();
        let moves = (game.start().turn(), game.plies(), columns.chunks(3).map(byte).collect());
        let written: Written = (1, id, moves, names, sender, offers, stop);
        pack(&written)
    }

    /// `None` if it was cut short or altered.
    pub fn unpack(packed: &str) -> Option<Letter> {
        let (1, id, (opener, plies, packed), names, sender, offers, stop): Written =
            unpack(packed)?
        else {
            return None;
        };
        let mut game = Game::new(Position::opening(opener));
        for column in packed.iter().flat_map(|byte| PLACES.map(|it| byte / it % 6)).take(plies) {
            game.play(House::new(game.position().turn(), column.into())).ok()?;
        }
        (game.plies() == plies).then_some(Letter { id, game, names, sender, offers, stop })
    }

    /// The same for two letters that differ only in their names.
    pub fn gist(&self) -> u32 {
        rawzip::crc32(Letter { names: Default::default(), ..self.clone() }.pack().as_bytes())
    }

    /// Of two endings that have crossed, both devices keep the lesser: a resignation, then an end by
    /// the rules, then one on time; then the one after fewer moves; then the mover's resignation.
    pub fn precedence(&self) -> (u8, usize, bool) {
        let kind = match self.stop {
            Some(Stop::Resigned(_)) => 0,
            None => 1,
            Some(Stop::OutOfTime(_)) => 2,
            Some(Stop::Agreed) => 3,
        };
        (kind, self.game.plies(), self.stop != Some(Stop::Resigned(self.game.position().turn())))
    }

    pub fn is_over(&self) -> bool {
        self.stop.is_some() || self.game.is_over()
    }
}
