//! What most play-outs share after one move, and not after another.

use oware_rules::{Ending, Game, House, Outcome, Position, Side, Sowing};
use serde::{Deserialize, Serialize};

use super::tactics::{BIG_HOUSE, crossing, ripening, waiting_moves};

/// Of every hundred play-outs. Others with other dice must still bear "usually" and "seldom" out.
const USUALLY: usize = 60;
const SELDOM: usize = 30;
/// The least difference between the two moves.
const GAP: usize = 30;

/// The next five turns, in plies.
pub(super) const NEAR: usize = 10;
/// A capture is told as the work of one house only if it comes within three turns.
const SOON: usize = 7;

/// A game played on from a move, which is the first of its line.
#[derive(Clone, Debug)]
pub struct PlayOut {
    pub line: Vec<Sowing>,
    pub outcome: Option<Outcome>,
}

/// Something that may happen in the next few turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// This house is captured.
    Falls(House),
    /// This house is kept for later, and when it is sown it goes right round and captures.
    Lands(House),
    /// This side is the first that has to send seeds across for nothing, and the next capture is
    /// the other's.
    RunsOut(Side),
    /// The game ends with each keeping their own row, and this side loses.
    Swept(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trend {
    pub fate: Fate,
    /// The seeds that it typically comes to.
    pub seeds: u8,
    /// The house that usually makes the capture within three turns, if one does. In a squeeze it
    /// is the one that usually has to be sown.
    pub by: Option<House>,
    /// It usually comes after the side that suffers it has been the first to run out of waiting moves.
    pub is_squeeze: bool,
    /// After the other move it is rare, and not just less likely.
    pub is_seldom_else: bool,
}

impl PlayOut {
    /// The moves of `end` after this many.
    pub fn of(end: &Game, plies: usize) -> PlayOut {
        PlayOut { line: end.sowings()[plies..].to_vec(), outcome: end.outcome() }
    }
}

impl Fate {
    /// The side that it costs seeds.
    pub fn victim(self) -> Side {
        match self {
            Fate::Falls(house) => house.side(),
            Fate::Lands(house) => !house.side(),
            Fate::RunsOut(side) | Fate::Swept(side) => side,
        }
    }

    /// How many plies it is looked for, counting the move itself.
    pub fn horizon(self) -> usize {
        if let Fate::Falls(_) = self { NEAR } else { 2 * NEAR }
    }

    fn all(position: Position) -> impl Iterator<Item = Fate> {
        let big = Side::BOTH.into_iter().flat_map(move |side| ripening(position, side));
        (big.map(Fate::Lands).chain(House::all().map(Fate::Falls)))
            .chain(Side::BOTH.map(Fate::Swept))
            .chain(Side::BOTH.map(Fate::RunsOut))
    }

    /// The place in the line where it happens, and the seeds that change hands there.
    pub fn find(self, PlayOut { line, outcome }: &PlayOut) -> Option<(usize, u8)> {
        let mut near = line.iter().take(self.horizon()).enumerate();
        let (at, sowing) = match self {
            Fate::Falls(house) => near.find(|(_, it)| it.captures().any(|taken| taken == house))?,
            Fate::Lands(house) => {
                near.find(|(_, it)| it.origin() == house).filter(|&(at, it)| {
                    at > 0 && it.captured() > 0 && it.before().seeds(house) >= BIG_HOUSE
                })?
            }
            Fate::RunsOut(side) => {
                let opened = opening(line, side)?;
                near.skip(opened)
                    .find(|it| it.1.captured() > 0)
                    .filter(|it| it.1.origin().side() != side)?
            }
            Fate::Swept(side) => {
                let is_lost =
                    |it: &Outcome| it.ending != Ending::Majority && it.winner() == Some(!side);
                let (at, last) = near.next_back().filter(|it| it.0 + 1 == line.len())?;
                return outcome.filter(is_lost).map(|_| (at, last.after().row_seeds(!side)));
            }
        };
        Some((at, sowing.captured()))
    }
}

/// Where a side runs out of waiting moves and sends seeds across for nothing, if it is the first to.
fn opening(line: &[Sowing], side: Side) -> Option<usize> {
    let is_forced = |it: &Sowing| {
        it.captured() == 0
            && crossing(it) > 0
            && waiting_moves(it.before(), it.origin().side()) == 0
    };
    (1..line.len()).find(|&at| is_forced(&line[at])).filter(|&at| line[at].origin().side() == side)
}

/// How many seeds better off the second move leaves the mover than the first, after some plies.
fn stake(play_outs: [&[PlayOut]; 2], plies: usize) -> f32 {
    let lead = |PlayOut { line, outcome }: &PlayOut| {
        let (side, trays) =
            (line.first()?.origin().side(), line.iter().take(plies).next_back()?.after().trays());
        let score = outcome.filter(|_| line.len() <= plies).map_or(trays, |it| it.score);
        Some(f32::from(score[side]) - f32::from(score[!side]))
    };
    let [played, better] =
        play_outs.map(|all| all.iter().filter_map(lead).sum::<f32>() / all.len() as f32);
    better - played
}

/// The seeds that something within `plies` must come to, to be the reason: half of the difference
/// by then. A lead goes on to grow by itself, so a quarter of the last difference is enough.
pub(super) fn least_reason(play_outs: [&[PlayOut]; 2], plies: usize) -> f32 {
    (stake(play_outs, plies) / 2.0).max(stake(play_outs, usize::MAX) / 4.0)
}

/// Each trend that accounts for most of the difference, the weightiest first, with a typical line.
/// A loss follows the first move, and a gain the second.
pub(super) fn trends(position: Position, play_outs: [&[PlayOut]; 2]) -> Vec<(Trend, Vec<House>)> {
    let (count, mut found) = (play_outs[0].len(), Vec::new());
    for fate in Fate::all(position) {
        let after = usize::from(fate.victim() != position.turn());
        let [often, rarely] = [after, 1 - after].map(|at| {
            Vec::from_iter(play_outs[at].iter().filter_map(|it| Some((it, fate.find(it)?))))
        });
        if 100 * often.len() < USUALLY * count
            || 100 * often.len() < 100 * rarely.len() + GAP * count
        {
            continue;
        }
        let total = |all: &[Found]| all.iter().map(|it| f32::from(it.1.1)).sum::<f32>();
        let mut sizes = Vec::from_iter(often.iter().map(|it| it.1.1));
        sizes.sort_unstable();
        let least = least_reason(play_outs, fate.horizon());
        let (weight, seeds) =
            ((total(&often) - total(&rarely)) / count as f32, sizes[sizes.len() / 2]);
        if weight < least || seeds < if let Fate::Lands(_) = fate { 4 } else { 3 } {
            continue;
        }
        let opened = |it: &Found| opening(&it.0.line, fate.victim()).filter(|&at| at <= it.1.0);
        let is_squeezed = |it: &Found| opened(it).is_some();
        let squeezed = Vec::from_iter(often.iter().copied().filter(is_squeezed));
        let is_usual = |times: usize| 100 * times >= USUALLY * count;
        for (is_squeeze, mut lines) in [(true, squeezed), (false, often)] {
            let taker = |it: &Found| {
                let at =
                    if is_squeeze { opened(it)? } else { Some(it.1.0).filter(|&at| at < SOON)? };
                Some(it.0.line[at].origin())
            };
            let by = House::all().find(|&house| {
                is_usual(lines.iter().filter(|it| taker(it) == Some(house)).count())
            });
            let by = by.filter(|_| matches!(fate, Fate::Falls(_)) || is_squeeze);
            lines.retain(|it| by.is_none() || taker(it) == by);
            if is_usual(lines.len()) {
                found.push((
                    weight,
                    Trend {
                        fate,
                        seeds,
                        by,
                        is_squeeze,
                        is_seldom_else: 100 * rarely.len() <= SELDOM * count,
                    },
                    typical(lines, seeds),
                ));
            }
        }
    }
    // A big house is the better reason than any one of the houses that it takes.
    found.sort_by_key(|it| (!matches!(it.1.fate, Fate::Lands(_)), -(100.0 * it.0) as i32));
    found.into_iter().map(|(_, trend, line)| (trend, line)).collect()
}

type Found<'a> = (&'a PlayOut, (usize, u8));

/// Of the lines that come nearest to the typical seeds, the one that always goes on as most do.
fn typical(mut all: Vec<Found>, seeds: u8) -> Vec<House> {
    let nearest = all.iter().map(|it| it.1.1.abs_diff(seeds)).min();
    all.retain(|it| Some(it.1.1.abs_diff(seeds)) == nearest);
    let mut line = Vec::new();
    while !all.is_empty() && all.iter().all(|it| it.1.0 >= line.len()) {
        let next = |it: &Found| it.0.line[line.len()].origin();
        let count = |house| all.iter().filter(|it| next(it) == house).count();
        let Some(house) = House::all().max_by_key(|&it| count(it)) else { break };
        all.retain(|it| next(it) == house);
        line.push(house);
    }
    line
}
