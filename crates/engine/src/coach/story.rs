//! How a game went, as claims about its score: the trays, or in Nam-nam the houses.

use oware_rules::{BySide, House, Side};

use super::Coaching;

/// A game is close while the trays are within this much. One house is a lead.
pub const CLOSE: u8 = 3;
/// Before this, a close game is not worth telling of.
const OPENING_PLIES: usize = 20;
/// With less than this chance, in tenths of a point, a lead is not what it seems.
const BELIED: u16 = 300;

/// Something about one side after a number of plies, when the score stood so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub event: Event,
    pub side: Side,
    pub ply: usize,
    pub score: BySide<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The winner was furthest behind.
    CameBack,
    /// The winner was not ahead when play ended, and won with the seeds in their row.
    Swept,
    /// Until the next move, the game had always been close. This side won.
    WasClose,
    /// The winner went ahead for good.
    WentAhead,
    /// The game was drawn, and this was the biggest lead.
    Drew,
    /// The game was stopped, with this side ahead or level.
    Stood,
    /// This side was ahead, with the chances against it.
    Belied,
    /// The loser's turning point, which is this move.
    Turned(House),
    /// The biggest capture, of this many seeds.
    Captured(u8),
}

impl Coaching {
    /// Three chapters at most. The first gives the result.
    pub fn story(&self) -> Vec<Chapter> {
        let game = self.game();
        let turned = self.turning_point().map(|ply| {
            let sowing = game.sowings()[ply - 1];
            self.chapter(Event::Turned(sowing.origin()), sowing.mover(), ply)
        });
        let captures = game.sowings().iter().zip(1..).filter(|it| it.0.captured() > 0);
        let biggest = captures.max_by_key(|it| it.0.captured()).map(|(sowing, ply)| {
            self.chapter(Event::Captured(sowing.captured()), sowing.mover(), ply)
        });
        // One move says little of a game of many rounds.
        let detail = self.false_lead().or(biggest).filter(|_| !game.rules().has_rounds());
        [Some(self.course()), turned, detail].into_iter().flatten().collect()
    }

    fn course(&self) -> Chapter {
        let (end, plies) = (self.game().plies(), || 0..=self.game().plies());
        let leader = |ply| if self.lead(ply, Side::North) > 0 { Side::North } else { Side::South };
        let Some(outcome) = self.game().outcome() else {
            return self.chapter(Event::Stood, leader(end), end);
        };
        let Some(winner) = outcome.winner() else {
            let ply = plies().rev().max_by_key(|&it| self.lead(it, Side::South).abs()).unwrap_or(0);
            return self.chapter(Event::Drew, leader(ply), ply);
        };
        let lead = |ply| self.lead(ply, winner);
        let lowest = plies().min_by_key(|&it| lead(it)).unwrap_or(0);
        let close = if self.game().rules().has_rounds() { 0 } else { i32::from(CLOSE) };
        let open = plies().find(|&it| lead(it).abs() > close);
        let (event, ply) = match open {
            _ if lead(lowest) < -close => (Event::CameBack, lowest),
            _ if lead(end) <= 0 => (Event::Swept, end),
            Some(ply) if ply > OPENING_PLIES => (Event::WasClose, ply - 1),
            _ => (Event::WentAhead, plies().rfind(|&it| lead(it) <= 0).map_or(0, |it| it + 1)),
        };
        self.chapter(event, winner, ply)
    }

    /// The biggest lead that the chances never bore out again.
    fn false_lead(&self) -> Option<Chapter> {
        let end = self.game().plies();
        let belied = |side| {
            let plies = (1..=end)
                .rev()
                .take_while(|&it| self.chance_at(it, side).is_some_and(|it| it < BELIED));
            // A capture that is about to be answered is no lead.
            let is_calm =
                |&ply: &usize| self.game().sowings().get(ply).is_none_or(|it| it.captured() == 0);
            let ply = plies.filter(is_calm).max_by_key(|&it| self.lead(it, side))?;
            (self.lead(ply, side) > CLOSE.into()).then(|| self.chapter(Event::Belied, side, ply))
        };
        Side::BOTH.into_iter().find_map(belied)
    }

    fn chapter(&self, event: Event, side: Side, ply: usize) -> Chapter {
        Chapter { event, side, ply, score: self.score(ply) }
    }

    fn score(&self, ply: usize) -> BySide<u8> {
        let game = self.game();
        let last = || {
            game.outcome()
                .filter(|_| game.rules().has_rounds())
                .map_or(game.position().score(), |it| it.score)
        };
        game.sowings().get(ply).map_or_else(last, |it| it.before().score())
    }

    fn lead(&self, ply: usize, side: Side) -> i32 {
        i32::from(self.score(ply)[side]) - i32::from(self.score(ply)[!side])
    }
}
