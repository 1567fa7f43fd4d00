//! Small endings whose result with best play has been proved.

use oware_rules::{BySide, House, Position, Side};

use crate::{Destination, Verdict, say};

/// `oware drills endings` writes it. Links and saves go by line number, so only add to its end.
const ENDINGS: &str = include_str!("../../../../assets/endings.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    Starving,
    Feeding,
    Waiting,
    Repetition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Its line, counted from 1.
    pub number: usize,
    pub family: Family,
    pub start: Position,
    /// What South can force.
    pub result: Verdict,
    /// The result is certain within this many plies.
    pub plies: u8,
}

impl Family {
    pub const ALL: [Family; 4] =
        [Family::Starving, Family::Feeding, Family::Waiting, Family::Repetition];

    /// The same in every language.
    pub fn id(self) -> &'static str {
        ["starving", "feeding", "waiting", "repetition"][self as usize]
    }

    pub fn name(self) -> String {
        say!(&format!("ending.{}", self.id()))
    }

    pub fn tip(self) -> String {
        say!(&format!("ending.{}-tip", self.id()))
    }
}

impl Ending {
    /// What the saves call them.
    pub(crate) const GROUP: &str = "endings";

    pub fn all() -> impl Iterator<Item = Ending> {
        ENDINGS.lines().zip(1..).filter_map(|(line, number)| {
            let [family, start, result, plies] = line.split('\t').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(Ending {
                number,
                family: Family::ALL.into_iter().find(|it| it.id() == family)?,
                start: start.parse().ok()?,
                result: if result == "win" { Verdict::Win } else { Verdict::Draw },
                plies: plies.parse().ok()?,
            })
        })
    }

    pub fn numbered(number: usize) -> Option<Ending> {
        Ending::all().find(|it| it.number == number)
    }

    pub fn is_swapped(&self) -> bool {
        self.start.turn() == Side::North
    }

    /// The same ending from the other side. The board is turned, so the player is still South.
    pub fn swapped(self) -> Ending {
        let (start, BySide { south, north }) = (self.start, self.start.trays());
        let mut houses = [0; 12];
        House::all()
            .zip((0..12).cycle().skip(6))
            .for_each(|(house, at)| houses[at] = start.seeds(house));
        let turned = Position::new(houses, BySide { south: north, north: south }, !start.turn());
        let result = [Verdict::Win, Verdict::Draw, Verdict::Loss][self.result as usize];
        Ending { start: turned.unwrap_or(start), result, ..self }
    }

    pub fn hash(self) -> String {
        Destination::Ending(self).hash()
    }

    /// The task, as a heading.
    pub fn goal(self) -> String {
        say!(["ending.resist", "ending.draw", "ending.win"][self.result as usize])
    }
}
