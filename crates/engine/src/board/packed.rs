//! Abapa's fast move path. It is property-tested against the plain rules.

use oware_rules::{House, MAJORITY, Position, SEEDS};
use serde::{Deserialize, Serialize};

use super::{CAPTURED_SEED, Moves, Node};
use crate::ananse::network::{Network, Opinion};

/// The lowest bit of each house's byte.
const ONES: u64 = 0x0101_0101_0101;
/// The highest bit of each house's byte.
const HIGH: u64 = ONES << 7;
const HOUSES: u64 = ONES * 0xff;
const TRAY_SHIFT: u32 = 56;

/// One side: a byte for each of its six houses from the low end, and its tray in the top byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row(u64);

impl Row {
    pub fn seeds(self, column: usize) -> u8 {
        (self.0 >> (8 * column)) as u8
    }

    pub fn tray(self) -> u8 {
        (self.0 >> TRAY_SHIFT) as u8
    }

    /// The seeds in its houses.
    pub fn total(self) -> u8 {
        (self.0.wrapping_mul(ONES) >> 40) as u8
    }
}

/// A position as the mover sees it. Moves are columns, 0 to 5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub mine: Row,
    pub theirs: Row,
}

/// What sowing some number of seeds from some column adds to each row.
#[derive(Clone, Copy)]
struct Scatter {
    /// Wraps, so that it also empties the origin.
    mine: u64,
    theirs: u64,
    /// The high bit of the landing house's byte, or 0 if the last seed stays at home.
    landing: u64,
}

/// Indexed by column, then seeds. Sized to powers of two so that a mask replaces the bounds check.
static SCATTERS: [[Scatter; 64]; 8] = {
    let mut table = [[Scatter { mine: 0, theirs: 0, landing: 0 }; 64]; 8];
    let mut column = 0;
    while column < 6 {
        let (mut seeds, mut house) = (1, column);
        while seeds <= SEEDS as usize {
            house = (house + 1) % 12;
            if house == column {
                continue;
            }
            let mut scatter = table[column][seeds - 1];
            let seed = 1 << (8 * (house % 6));
            scatter.mine = scatter.mine.wrapping_sub(1 << (8 * column));
            if house < 6 {
                scatter.mine = scatter.mine.wrapping_add(seed);
                scatter.landing = 0;
            } else {
                scatter.theirs += seed;
                scatter.landing = seed << 7;
            }
            table[column][seeds] = scatter;
            seeds += 1;
        }
        column += 1;
    }
    table
};

impl Board {
    /// The same board with the other side to move.
    pub fn passed(self) -> Board {
        Board { mine: self.theirs, theirs: self.mine }
    }

    /// The seeds captured by the move that turned `self` into `child`.
    pub fn gain(self, child: Board) -> u8 {
        child.theirs.tray() - self.mine.tray()
    }
}

impl Node for Board {
    const COST: u64 = 1;

    fn slot(house: House) -> usize {
        house.column()
    }

    #[inline]
    fn moves(self) -> Moves {
        if self.theirs.tray() >= MAJORITY || self.mine.tray() >= MAJORITY {
            return Moves { bits: 0, width: 8 };
        }
        // Adding 128 - n to a byte sets its high bit when the byte is at least n.
        let must_feed = self.theirs.0 & HOUSES == 0;
        let needed = if must_feed { 0x0102_0304_0506 } else { ONES };
        Moves { bits: (self.mine.0 + (HIGH - needed)) & HIGH, width: 8 }
    }

    /// It turns the board to face the other side.
    #[inline]
    fn play(self, column: usize) -> Board {
        let scatter = &SCATTERS[column & 7][usize::from(self.mine.seeds(column)) & 63];
        let mut mine = self.mine.0.wrapping_add(scatter.mine);
        let mut theirs = self.theirs.0 + scatter.theirs;
        // The high bit of each house that holds neither 2 nor 3.
        let safe = ((theirs & (ONES * 0x7e)) ^ (ONES * 2)) + ONES * 0x7f;
        if scatter.landing & !safe != 0 {
            let reach = scatter.landing * 2 - 1;
            let stop = u64::MAX.checked_shr((safe & HIGH & reach).leading_zeros()).unwrap_or(0);
            let prize = theirs & reach & !stop;
            if prize != theirs & HOUSES {
                theirs -= prize;
                mine += u64::from(Row(prize).total()) << TRAY_SHIFT;
            }
        }
        Board { mine: Row(theirs), theirs: Row(mine) }
    }

    fn keeps_turn(self, _: Board) -> bool {
        false
    }

    fn net(self, child: Board) -> i32 {
        self.gain(child).into()
    }

    fn captures(self, child: Board) -> bool {
        self.gain(child) > 0
    }

    fn worth(self) -> i32 {
        let worth = |row: Row| CAPTURED_SEED * i32::from(row.tray()) + i32::from(row.total());
        worth(self.mine) - worth(self.theirs)
    }

    /// No sweep overturns a majority.
    fn final_worth(self, win: i32) -> i32 {
        win * (2 * i32::from(self.mine.tray() + self.mine.total()) - i32::from(SEEDS)).signum()
    }

    #[inline]
    fn judge(self, network: &Network) -> Opinion {
        network.judge(self)
    }

    #[inline]
    fn doubt(opinion: &Opinion, column: usize) -> u8 {
        opinion.doubts[column]
    }

    #[inline]
    fn favour(opinion: &mut Opinion, column: usize) {
        opinion.doubts = opinion.doubts.map(|doubt| doubt.max(1));
        opinion.doubts[column] = 0;
    }

    fn hash(self) -> u64 {
        let mixed = self.mine.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ self.theirs.0;
        (mixed ^ (mixed >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }

    /// Only every other one has the same side to move.
    #[inline]
    fn occurrences_in(self, earlier: &[Board]) -> usize {
        earlier.iter().rev().skip(1).step_by(2).filter(|&&board| board == self).count()
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Board {
        let row = |side| {
            let houses = House::row(side).rev().map(|house| u64::from(position.seeds(house)));
            let tray = u64::from(position.trays()[side]) << TRAY_SHIFT;
            Row(tray | houses.fold(0, |row, seeds| row << 8 | seeds))
        };
        Board { mine: row(position.turn()), theirs: row(!position.turn()) }
    }
}

#[cfg(test)]
mod tests {
    use oorandom::Rand32;
    use oware_rules::{BySide, Side};

    use super::*;

    /// Seeds heaped on a few places, which makes laps, long chains, slams and feeds common.
    fn lumpy_position(rng: &mut Rand32) -> Position {
        let mut places = [0; 14];
        let mut left = 48;
        while left > 0 {
            let most = if rng.rand_range(0..4) == 0 { left } else { left.min(2) };
            let heap = rng.rand_range(1..most + 1);
            places[rng.rand_range(0..14) as usize] += heap as u8;
            left -= heap;
        }
        let [houses @ .., south, north] = places;
        let turn = Side::BOTH[rng.rand_range(0..2) as usize];
        Position::new(houses, BySide { south, north }, turn).unwrap()
    }

    #[test]
    fn agrees_with_the_plain_rules() {
        let mut rng = Rand32::new(1);
        let (mut slams, mut feeds) = (0, 0);
        for _ in 0..200_000 {
            let position = lumpy_position(&mut rng);
            let board = Board::from(position);
            assert!(board.moves().eq(position.legal_moves().map(House::column)), "{position}");
            assert_eq!(board.mine.total(), position.row_seeds(position.turn()));
            for sowing in position.sowings() {
                let child = board.play(sowing.origin().column());
                assert_eq!(child, sowing.after().into(), "{sowing:?}");
                assert_eq!(board.gain(child), sowing.captured());
                slams += u32::from(sowing.is_grand_slam());
                feeds += u32::from(position.must_feed());
            }
        }
        assert!(slams > 100 && feeds > 100);
    }
}
