//! A whole game in a link.

use oware_rules::{Game, House, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use super::packing::{pack, unpack};
use crate::board::{Name, Stop};

/// The number that a move is written below, and what each in a byte is multiplied by. In Abapa a move
/// is its column, and elsewhere its house.
fn digits(rules: Rules) -> (u8, &'static [u8]) {
    if rules == Rules::Abapa { (6, &[1, 6, 36]) } else { (12, &[1, 12]) }
}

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

/// The rules' place in [`Rules::ALL`], from 1, then the letter's fields, with the game as its opener,
/// length and moves.
type Written = (u8, u32, (Side, usize, Vec<u8>), [Name; 2], Side, bool, Option<Stop>);

impl Letter {
    pub fn pack(&self) -> String {
        let Letter { id, ref game, names, sender, offers, stop } = *self;
        let (base, places) = digits(game.rules());
        let houses = Vec::from_iter(game.moves().map(|it| it.index() as u8 % base));
        let byte = |few: &[u8]| few.iter().zip(places).map(|(house, place)| house * place).sum();
        let moves =
            (game.start().turn(), game.plies(), houses.chunks(places.len()).map(byte).collect());
        let rules = game.rules().place() as u8 + 1;
        let written: Written = (rules, id, moves, names, sender, offers, stop);
        pack(&written)
    }

    /// `None` if it was cut short or altered.
    pub fn unpack(packed: &str) -> Option<Letter> {
        let (rules, id, (opener, plies, packed), names, sender, offers, stop): Written =
            unpack(packed)?;
        let rules = *Rules::ALL.get(usize::from(rules).checked_sub(1)?)?;
        let (mut game, (base, places)) =
            (Game::new(Position::opening(opener).under(rules)), digits(rules));
        for digit in
            packed.iter().flat_map(|byte| places.iter().map(move |it| byte / it % base)).take(plies)
        {
            let column = House::new(game.position().turn(), digit.into());
            game.play(if rules == Rules::Abapa { column } else { House::at(digit.into()) }).ok()?;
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
