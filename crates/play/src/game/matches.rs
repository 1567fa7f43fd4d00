//! One game between two players of any kind, with its undo history and its help.

use std::rc::Rc;

use oware_engine::{Opponent, Rung};
use oware_rules::{Game, House, Position, Side, Sowing};
use serde::{Deserialize, Serialize};

use super::{TimeControl, clock::Clock, is_default, link::Link, restore, timeline::Timeline};
use crate::{
    Context, Mode, Venue,
    board::{Players, Showing, Stop, Verdict},
    store::{Additions, Backup, Save, Store, fingerprint},
};

pub const CAMPAIGN_HINTS: usize = 3;
/// A player who makes this many moves with the guide has accepted it.
const MOVES_ON_TRIAL: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub venue: Venue,
    /// It decides the computer's slips, and is the id of a game with a friend elsewhere.
    pub seed: u32,
    pub players: Players,
    pub(super) timeline: Timeline,
    /// How it was ended, if not by the rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stop: Option<Stop>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) clock: Option<Clock>,
    /// Each one's half points, from the earlier games between these two people.
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: [u32; 2],
    /// It counts for the rating, and so has no help.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_rated: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_flipped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) used_undo: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub guide: Option<Guidance>,
    /// It has been played with warnings or the guide on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) was_warned: bool,
    /// Where hints were given. Undo leaves this alone, so it refunds none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) hinted: Vec<Position>,
    /// Ananse's moves that were undone: the ply, the position and the move. It thinks by the
    /// clock, so only memory keeps an undo from re-rolling its reply.
    #[serde(default, skip_serializing_if = "is_default")]
    replies: Vec<(usize, Position, House)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) counted: Option<Counted>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) link: Link,
}

/// What the guide remembers of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guidance {
    pub(super) is_accepted: bool,
    /// Where it gave the answer away.
    pub(crate) told: Vec<Position>,
}

/// A game counts once in the history and the campaign, however often it is undone and finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counted {
    /// It comes from the first ending, so two copies of a game that end differently are two games.
    pub id: u32,
    /// The fingerprint of the ending that counts.
    ending: u32,
    verdict: Verdict,
    stars: u8,
}

impl Match {
    pub(super) fn new(venue: Venue, players: Players, start: Position, seed: u32) -> Match {
        Match {
            venue,
            seed,
            players,
            timeline: Timeline::from(Game::new(start)),
            stop: None,
            clock: None,
            score: [0; 2],
            is_rated: false,
            is_flipped: false,
            used_undo: false,
            guide: None,
            was_warned: false,
            hinted: Vec::new(),
            replies: Vec::new(),
            counted: None,
            link: Link::default(),
        }
    }

    /// The moves that stand. Undone ones are not in it.
    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn mode(&self) -> Mode {
        self.venue.under(self.game().rules())
    }

    /// It is the seed until the game first ends, and then lasts for good.
    pub fn id(&self) -> u32 {
        self.counted.map_or(self.seed, |counted| counted.id)
    }

    pub fn rung(&self) -> Option<Rung> {
        if let Opponent::Rung(rung) = self.players.opponent()? { Some(rung) } else { None }
    }

    /// The reader's, or South's between two people here. `None` while the game goes on.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::of(self.game(), self.stop, self.players.you().unwrap_or(Side::South))
    }

    pub fn is_over(&self) -> bool {
        self.verdict().is_some()
    }

    /// Whether a person at this device is to move.
    pub fn awaits_player(&self) -> bool {
        !self.is_over() && self.players[self.game().position().turn()].is_here()
    }

    /// Whether a new game would throw away a person's moves.
    pub fn is_under_way(&self) -> bool {
        (self.has_moved() || self.timeline.can_redo()) && !self.is_over()
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(Clock::control)
    }

    /// A side's milliseconds, when the clocks last stopped.
    pub fn time_left(&self, side: Side) -> Option<u32> {
        self.clock.as_ref().map(|clock| clock.left(side))
    }

    /// The two people's half points, with this game's if it is over.
    pub fn score_with_result(&self) -> [u32; 2] {
        let gain = |side| Verdict::of(self.game(), self.stop, side).map_or(0, |it| it as u32);
        Side::BOTH.map(|side| self.score[side as usize].saturating_add(gain(side)))
    }

    /// What a win would earn: one star, two without undo, three without any help. Undoing a
    /// game that has been won takes none away.
    pub fn stars_at_stake(&self) -> u8 {
        let unaided = match (self.used_undo, self.hinted.is_empty() && !self.was_warned) {
            (true, _) => 1,
            (false, false) => 2,
            (false, true) => 3,
        };
        self.counted.map_or(0, |counted| counted.stars.min(3)).max(unaided)
    }

    /// The better result that this game had before it was undone, if that is the one that counts.
    pub fn earlier_verdict(&self) -> Option<Verdict> {
        let (counted, verdict) = (self.counted?.verdict, self.verdict()?);
        (self.players.opponent().is_some() && counted > verdict).then_some(counted)
    }

    /// Whether hints, undo and warnings are on offer.
    pub fn allows_help(&self, cx: &Context) -> bool {
        !self.is_rated && Venue::BOARDS.contains(&self.venue) && !cx.settings().tournament
    }

    pub fn has_warnings(&self, cx: &Context) -> bool {
        cx.settings().warnings && self.allows_help(cx)
    }

    pub fn can_be_guided(&self, cx: &Context) -> bool {
        self.allows_help(cx) && self.players.opponent().is_some()
    }

    pub fn is_guided(&self, cx: &Context) -> bool {
        self.guide.is_some() && self.can_be_guided(cx)
    }

    /// Whether the player has yet to say if they want it. Until then it costs nothing.
    pub fn is_guide_on_offer(&self) -> bool {
        self.guide.as_ref().is_some_and(|it| !it.is_accepted)
            && self.own_moves().count() < MOVES_ON_TRIAL
    }

    /// Those made at this device.
    pub(crate) fn own_moves(&self) -> impl Iterator<Item = &Sowing> {
        self.game().sowings().iter().filter(|it| self.players[it.mover()].is_here())
    }

    /// `None` is no limit.
    pub fn hints_left(&self) -> Option<usize> {
        (self.venue == Venue::Campaign).then(|| CAMPAIGN_HINTS.saturating_sub(self.hinted.len()))
    }

    /// Asking again in the same position is free.
    pub fn can_hint(&self) -> bool {
        let is_affordable =
            self.hints_left() != Some(0) || self.hinted.contains(&self.game().position());
        self.awaits_player() && self.players.opponent().is_some() && is_affordable
    }

    pub fn can_undo(&self) -> bool {
        self.stop.is_none() && self.has_moved()
    }

    pub fn can_redo(&self) -> bool {
        self.stop.is_none() && self.timeline.can_redo()
    }

    pub(super) fn showing(&self, cx: &Context) -> Showing {
        let showing =
            Showing::new(self.game().clone(), self.players).in_play(self.stop, cx.settings());
        Showing {
            facing: self.players.facing(self.is_flipped),
            warnings: self.has_warnings(cx),
            ..showing
        }
    }

    /// Who opens the game after this one. A game with no moves does not use up a turn to open.
    pub(super) fn next_opener(&self) -> Side {
        let opener = self.game().start().turn();
        if self.game().plies() > 0 || self.can_redo() { !opener } else { opener }
    }

    /// A move that is not legal now changes nothing.
    pub(super) fn play(&mut self, house: House) {
        if !self.is_over()
            && let Some(sowing) = self.timeline.play(house)
        {
            self.clock.iter_mut().for_each(|clock| clock.add_move(sowing.mover()));
            self.remembered_reply().inspect(|&reply| self.play(reply));
        }
    }

    /// Goes back to a person's previous turn.
    pub(super) fn undo(&mut self) {
        self.used_undo = true;
        while let Some(sowing) = self.timeline.undo() {
            self.clock.iter_mut().for_each(|clock| clock.undo_move(sowing.mover()));
            if self.players[sowing.mover()].is_here() {
                break;
            } else if self.rung() == Some(Rung::ANANSE) && self.remembered_reply().is_none() {
                self.replies.push((self.game().plies(), self.game().position(), sowing.origin()));
            }
        }
    }

    /// Goes forward to a person's next turn, or as far as the game had got.
    pub(super) fn redo(&mut self) {
        while let Some(sowing) = self.timeline.redo() {
            self.clock.iter_mut().for_each(|clock| clock.add_move(sowing.mover()));
            if self.awaits_player() {
                break;
            }
        }
    }

    pub(super) fn note_told(&mut self) {
        let position = self.game().position();
        self.guide.iter_mut().for_each(|it| it.told.push(position));
    }

    pub(super) fn note_hint(&mut self) {
        self.note_told();
        let position = self.game().position();
        if self.hints_left().is_some() && !self.hinted.contains(&position) {
            self.hinted.push(position);
        }
    }

    /// Notes how the game has ended. Returns whether that ending is new, and is the one to keep.
    pub(super) fn count(&mut self) -> bool {
        let Some(verdict) = self.verdict() else { return false };
        let stop = self.stop.map(|it| char::from(b'0' + u8::from(it)));
        let ending = fingerprint(self.seed, &(self.game().letters() + &String::from_iter(stop)));
        if self.earlier_verdict().is_some() || self.counted.is_some_and(|it| it.ending == ending) {
            return false;
        }
        let id = self.counted.map_or(ending, |counted| counted.id);
        let stars = if verdict == Verdict::Win { self.stars_at_stake() } else { 0 };
        self.counted = Some(Counted { id, ending, verdict, stars });
        true
    }

    pub(super) fn has_moved(&self) -> bool {
        self.own_moves().next().is_some()
    }

    fn remembered_reply(&self) -> Option<House> {
        let here = (self.game().plies(), self.game().position());
        let reply = self.replies.iter().find(|&&(ply, position, _)| (ply, position) == here);
        reply.map(|&(.., house)| house)
    }
}

/// Each board's latest game, under its own name.
impl Save for Option<Match> {
    const KEY: &str = "";

    fn ids() -> Vec<String> {
        Mode::boards().map(Mode::id).collect()
    }

    fn restore(store: &mut Store, backup: &Backup, additions: &mut Additions) {
        restore::boards(store, backup, additions);
    }
}

impl Context {
    /// A board's latest game, finished or not.
    pub fn match_at(&self, mode: impl Into<Mode>) -> Option<Match> {
        Rc::unwrap_or_clone(self.store.get_at(&mode.into().id()))
    }
}
