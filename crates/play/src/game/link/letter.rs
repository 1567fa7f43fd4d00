//! A whole game in a link: a few bytes and their checksum, in base 64.

use base64ct::{Base64UrlUnpadded, Encoding};
use oware_rules::{Game, House, Position, Side};
use rawzip::crc32;
use serde::{Deserialize, Serialize};

use crate::board::{Name, Stop};

/// A messenger may take a last `-` or `_` for punctuation, so a letter comes after it.
const END: char = 'x';
/// Room for a game of many thousand moves.
const LONGEST: usize = 8_000;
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
        let mut bytes = postcard::to_allocvec(&written).unwrap_or_default();
        bytes.extend(crc32(&bytes).to_le_bytes());
        format!("{}{END}", Base64UrlUnpadded::encode_string(&bytes))
    }

    /// `None` if it was cut short or altered. Whatever a sentence has put after it is left out.
    pub fn unpack(packed: &str) -> Option<Letter> {
        let is_outside = |it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it);
        let packed = packed.split(is_outside).next()?;
        let packed = packed.trim_end_matches(['-', '_']).strip_suffix(END);
        let bytes = Base64UrlUnpadded::decode_vec(packed.filter(|it| it.len() <= LONGEST)?).ok()?;
        let (bytes, sum) = bytes.split_last_chunk()?;
        let written = postcard::from_bytes::<Written>(bytes).ok();
        let (1, id, (opener, plies, packed), names, sender, offers, stop) =
            written.filter(|_| crc32(bytes).to_le_bytes() == *sum)?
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

    /// Of two endings that have crossed, both devices keep the lesser: a resignation before any
    /// other, then the one after fewer moves, then the mover's.
    pub fn precedence(&self) -> (bool, usize, bool) {
        let resigned = |side| self.stop == Some(Stop::Resigned(side));
        let turn = self.game.position().turn();
        (!resigned(turn) && !resigned(!turn), self.game.plies(), !resigned(turn))
    }

    pub fn is_over(&self) -> bool {
        self.stop.is_some() || self.game.is_over()
    }
}
