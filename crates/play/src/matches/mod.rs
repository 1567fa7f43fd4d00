//! One game against the computer or a friend, with its undo history and hints.

mod clock;
mod count;
mod name;
mod recap;
mod scores;
mod seats;
mod sheet;
mod stake;
mod timeline;
mod venue;

pub(crate) use clock::Clock;
pub use clock::TimeControl;
use count::Counted;
pub(crate) use count::fingerprint;
pub use name::Name;
use oware_engine::{Opponent, Rung};
use oware_rules::{Game, House, Position, Side};
pub use recap::Recap;
pub(crate) use scores::Scores;
pub use seats::{Seat, Seats};
use serde::{Deserialize, Serialize};
pub use sheet::Stop;
pub(crate) use sheet::{Sheet, Terms};
use timeline::Timeline;
pub use venue::{NewGame, Venue};

pub const CAMPAIGN_HINTS: usize = 3;

/// Each mode keeps its own unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Campaign,
    Practice,
    TwoPlayers,
}

impl Mode {
    pub const ALL: [Mode; 3] = [Mode::Campaign, Mode::Practice, Mode::TwoPlayers];
}

/// The choices that start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// `None` keeps the mode's last opponent.
    pub rung: Option<Rung>,
    /// `None` alternates. Only practice takes a choice.
    pub opener: Option<Side>,
    /// Where to begin, if not at the usual start. Only practice takes one.
    pub start: Option<Position>,
}

impl Setup {
    /// The same opponent again, with the other side opening.
    pub fn rematch(mode: Mode) -> Setup {
        Setup { mode, rung: None, opener: None, start: None }
    }
}

/// A finished game as South sees it, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Verdict {
    /// `None` while it goes on.
    pub fn of(game: &Game) -> Option<Verdict> {
        Some(Verdict::won_by(game.outcome()?.winner()))
    }

    fn won_by(winner: Option<Side>) -> Verdict {
        match winner {
            Some(Side::South) => Verdict::Win,
            Some(Side::North) => Verdict::Loss,
            None => Verdict::Draw,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// The computer, which always plays North. `None` is a second person.
    rung: Option<Rung>,
    /// It plays in the place of that rung, which is the nearest to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    equal: Option<u16>,
    seed: u32,
    /// It began as a rated game, and has no result yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rated: bool,
    timeline: Timeline,
    used_undo: bool,
    /// It has been played with threats shown, or with the guard.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    aided: bool,
    /// Where hints were given. Undo leaves this alone, so it refunds none.
    hinted: Vec<Position>,
    /// Ananse's moves that were undone: the ply, the position and the move. It thinks by the
    /// clock, so only memory keeps an undo from re-rolling its reply.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replies: Vec<(usize, Position, House)>,
    /// How it stands in the history and the record, once it has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<Counted>,
    #[serde(default, skip_serializing_if = "Sheet::is_blank")]
    pub(crate) sheet: Sheet,
    /// The player has turned the board round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_flipped: bool,
}

impl Match {
    pub(crate) fn new(rung: Option<Rung>, start: Position, seed: u32) -> Match {
        Match {
            rung,
            equal: None,
            seed,
            rated: rung.is_some() && start.is_opening(),
            timeline: Timeline::new(start),
            used_undo: false,
            aided: false,
            hinted: Vec::new(),
            replies: Vec::new(),
            counted: None,
            sheet: Sheet::default(),
            is_flipped: false,
        }
    }

    pub(crate) fn against(equal: u16, opener: Side, seed: u32) -> Match {
        let nearest = Opponent::Ata(equal).nearest_rung().min(Rung::MASTER);
        Match { equal: Some(equal), ..Match::new(Some(nearest), Position::opening(opener), seed) }
    }

    pub fn equal(&self) -> Option<u16> {
        self.equal
    }

    pub fn rung(&self) -> Option<Rung> {
        self.rung
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The moves that stand. Undone ones are not in it.
    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    /// The side that the computer plays, if any.
    pub fn computer(&self) -> Option<Side> {
        self.seats().computer()
    }

    pub fn seats(&self) -> Seats {
        Seats::against(self.rung, self.equal).named(&self.sheet)
    }

    /// Whether a person is to move.
    pub fn awaits_player(&self) -> bool {
        !self.is_over() && !self.awaits_computer()
    }

    pub fn awaits_computer(&self) -> bool {
        Some(self.game().position().turn()) == self.computer() && !self.is_over()
    }

    /// Whether a new game would throw away a person's moves.
    pub fn is_under_way(&self) -> bool {
        (self.can_undo() || self.can_redo()) && !self.is_over()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.sheet.verdict(self.game())
    }

    /// How it was ended, if not by the rules.
    pub fn stop(&self) -> Option<Stop> {
        self.sheet.stop
    }

    pub fn is_over(&self) -> bool {
        self.verdict().is_some()
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.sheet.clock.as_ref().map(|clock| clock.0)
    }

    /// Each side's milliseconds, when the clocks last stopped.
    pub fn times(&self) -> Option<[u32; 2]> {
        self.sheet.clock.as_ref().map(|clock| clock.1)
    }

    /// Each side's half points in this run of games between two people.
    pub fn match_score(&self) -> [u32; 2] {
        self.sheet.score_with(self.game())
    }

    /// The same, before this game.
    pub fn earlier_score(&self) -> [u32; 2] {
        self.sheet.score
    }

    /// What a win would earn: one star, two without undo, three without any aid. Undoing a
    /// game that has been won takes none away.
    pub fn stars_at_stake(&self) -> u8 {
        let unaided = match (self.used_undo, self.hinted.is_empty() && !self.aided) {
            (true, _) => 1,
            (false, false) => 2,
            (false, true) => 3,
        };
        self.counted.map_or(0, |counted| counted.stars.min(3)).max(unaided)
    }

    /// Where it began, unless that was the usual start.
    pub fn set_position(&self) -> Option<Position> {
        Some(self.game().start()).filter(|start| !start.is_opening())
    }

    /// `None` is no limit.
    pub fn hints_left(&self, mode: Mode) -> Option<usize> {
        match mode {
            Mode::Campaign => Some(CAMPAIGN_HINTS.saturating_sub(self.hinted.len())),
            Mode::Practice => None,
            Mode::TwoPlayers => Some(0),
        }
    }

    pub fn can_hint(&self, mode: Mode) -> bool {
        self.awaits_player() && self.can_afford_hint(mode)
    }

    /// Asking again in the same position is free.
    pub fn can_afford_hint(&self, mode: Mode) -> bool {
        self.hints_left(mode) != Some(0) || self.is_hinted()
    }

    pub fn can_undo(&self) -> bool {
        self.stop().is_none()
            && self.game().moves().any(|house| Some(house.side()) != self.computer())
    }

    pub fn can_redo(&self) -> bool {
        self.stop().is_none() && self.timeline.can_redo()
    }

    /// Whether every move of `other` is one of this game's, undone or not.
    pub(crate) fn contains(&self, other: &Match) -> bool {
        self.seed == other.seed && self.timeline.whole().continues(other.game())
    }

    /// Whether a backup's game can take this one's place without costing the player a move.
    pub(crate) fn gives_way_to(&self, other: &Match) -> bool {
        let is_behind = self.seed == other.seed && other.game().continues(self.game());
        let is_idle = !self.is_under_way() && (other.is_under_way() || !self.is_over());
        !self.contains(other) && (is_behind || is_idle)
    }

    /// Whether undo has been used, whether threats or the guard have, and where hints were given.
    pub(crate) fn aids(&self) -> (bool, bool, &[Position]) {
        (self.used_undo, self.aided, &self.hinted)
    }

    /// Owns up to the aids that another copy of this game has had.
    pub(crate) fn add_aids(&mut self, (used_undo, aided, hinted): (bool, bool, &[Position])) {
        self.used_undo |= used_undo;
        self.aided |= aided;
        for position in hinted {
            if !self.hinted.contains(position) {
                self.hinted.push(*position);
            }
        }
    }

    /// Who opens the game after this one. A game with no moves does not use up a turn to open.
    pub(crate) fn next_opener(&self) -> Side {
        let opener = self.game().start().turn();
        if self.game().plies() > 0 || self.can_redo() { !opener } else { opener }
    }

    /// An illegal move changes nothing.
    pub(crate) fn play(&mut self, house: House) {
        if self.is_over() {
            return;
        }
        self.timeline.play(house);
        if let Some(reply) = self.remembered_reply() {
            self.timeline.play(reply);
        }
    }

    /// Goes back to a person's previous turn.
    pub(crate) fn undo(&mut self) {
        if self.can_undo() {
            self.used_undo = true;
            while let Some(house) = self.timeline.undo()
                && self.awaits_computer()
            {
                if self.rung == Some(Rung::ANANSE) && self.remembered_reply().is_none() {
                    self.replies.push((self.game().plies(), self.game().position(), house));
                }
            }
        }
    }

    /// Goes forward to a person's next turn, or as far as the game had got.
    pub(crate) fn redo(&mut self) {
        while self.can_redo() && self.timeline.redo() && self.awaits_computer() {}
    }

    pub(crate) fn charge_aid(&mut self) {
        self.aided = true;
    }

    pub(crate) fn charge_hint(&mut self) {
        if !self.is_hinted() {
            self.hinted.push(self.game().position());
        }
    }

    fn remembered_reply(&self) -> Option<House> {
        let here = (self.game().plies(), self.game().position());
        let reply = self.replies.iter().find(|&&(ply, position, _)| (ply, position) == here);
        reply.map(|&(.., house)| house)
    }

    pub(crate) fn is_hinted(&self) -> bool {
        self.hinted.contains(&self.game().position())
    }
}
