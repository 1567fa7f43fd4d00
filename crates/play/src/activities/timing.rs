//! A match's clocks, its names, and the ways to stop it.

use oware_rules::Side;

use super::{Context, Playing};
use crate::{
    App, Match, Mode, Name, Setup, Stop, TimeControl, Venue,
    matches::{Clock, Scores, Terms},
    saves::Saves,
    table::Table,
};

/// A clock since it was last started. Going by what it had then, two windows on one game charge
/// the same time once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Running {
    side: Side,
    /// The game's seed and length.
    turn: (u32, usize),
    /// On the host's steady clock.
    runs_out_at: u64,
}

impl Playing {
    /// Whose clock should run: nobody's until a person has moved, or while a new move is sown.
    pub fn on_the_clock(&self, app: &App, table: &Table) -> Option<Side> {
        let played = app.match_at(self.venue).filter(|it| it.is_under_way())?;
        let is_due = table.to_move().is_some() && table.playback().shown() == played.game();
        (is_due || table.playback().has_replayed()).then(|| played.game().position().turn())
    }

    /// The milliseconds that a side has, at a reading of the host's steady clock.
    pub fn time_left(&self, side: Side, app: &App, steady: u64) -> Option<u32> {
        let played = app.match_at(self.venue)?;
        Some(self.left(played, side, steady).min(played.sheet.clock.as_ref()?.left(side)))
    }

    /// Stops the clock that is running, and starts this side's unless the page is hidden.
    pub fn run_clock(&mut self, side: Option<Side>, cx: &mut Context) {
        self.stop_clock(cx);
        let played =
            cx.saves.match_at(self.venue).filter(|it| !it.is_over() && !cx.host.is_hidden());
        let side = side.filter(|&side| !self.is_stalled(side, cx));
        self.running = side.zip(played).and_then(|(side, played)| {
            let left = played.sheet.clock.as_ref()?.left(side);
            let turn = (played.seed(), played.game().plies());
            Some(Running { side, turn, runs_out_at: cx.host.steady_millis() + u64::from(left) })
        });
    }

    /// Against the computer it is the player who resigns. Between people it is either.
    pub fn stop(&mut self, stop: Stop, cx: &mut Context) {
        self.stop_clock(cx);
        cx.change_match(self.venue, &|played| {
            let is_allowed = played.rung().is_none() || stop == Stop::Resigned(Side::South);
            if is_allowed && played.is_under_way() {
                played.sheet.stop = Some(stop);
            }
        });
    }

    /// It comes before any move, so that one made too late does not count.
    pub(super) fn stop_clock(&mut self, cx: &mut Context) {
        self.running = self.running.filter(|it| !self.is_stalled(it.side, cx));
        let Some(Running { side, .. }) = self.running else { return };
        let steady = cx.host.steady_millis();
        cx.change_match(self.venue, &|played| {
            let left = self.left(played, side, steady);
            if let Some(Clock(_, lefts, _)) = &mut played.sheet.clock {
                lefts[side as usize] = lefts[side as usize].min(left);
                played.sheet.stop =
                    played.sheet.stop.or((left == 0).then_some(Stop::OutOfTime(side)));
            }
        });
        self.running = None;
    }

    /// The computer is not charged for an engine that has failed, or has yet to load.
    fn is_stalled(&self, side: Side, cx: &Context) -> bool {
        cx.saves.match_at(self.venue).and_then(Match::computer) == Some(side)
            && !cx.host.can_think()
    }

    /// The most that a side can have left, by the clock that is running.
    fn left(&self, played: &Match, side: Side, steady: u64) -> u32 {
        let now = (side, (played.seed(), played.game().plies()));
        let running = self.running.filter(|it| (it.side, it.turn) == now && !played.is_over());
        running.map_or(u32::MAX, |it| it.runs_out_at.saturating_sub(steady) as u32)
    }
}

impl App {
    /// The clock that a venue's next game will have.
    pub fn time_control(&self, venue: Venue) -> Option<TimeControl> {
        self.saves.terms.get().0[venue as usize]
    }

    /// Two players' names.
    pub fn names(&self) -> [Name; 2] {
        self.saves.terms.get().1
    }

    /// The half points of the two who are named.
    pub fn match_score(&self) -> [u32; 2] {
        self.saves.scores().of(self.names())
    }

    /// Whether two players sit across the device from each other.
    pub fn is_face_to_face(&self) -> bool {
        self.saves.terms.get().2
    }
}

impl Context<'_> {
    /// A game that has not begun takes it too. The campaign has no clock.
    pub fn choose_clock(&mut self, venue: Venue, control: Option<TimeControl>) {
        let control = control.filter(|_| venue != Venue::Campaign);
        self.saves.terms.update(|Terms(controls, ..)| controls[venue as usize] = control);
        self.change_match(venue, &|played| {
            if !played.is_under_way() && !played.is_over() {
                played.sheet.clock = control.map(Clock::new);
            }
        });
    }

    pub fn name_player(&mut self, side: Side, name: Name) {
        self.saves.terms.update(|Terms(_, names, _)| names[side as usize] = name);
        let names = self.saves.terms.get().1;
        let score = self.match_score(names);
        self.change_match(Venue::TwoPlayers, &|played| {
            if !played.is_over() {
                (played.sheet.names, played.sheet.score) = (names, score);
            }
        });
    }

    /// Two people's half points. It stores those of the pair on the board, who are about to leave it.
    pub(super) fn match_score(&mut self, names: [Name; 2]) -> [u32; 2] {
        self.saves.fetch::<Scores>(self.host);
        let scores = self.saves.scores();
        self.change(|saved: &mut Scores| saved.clone_from(&scores));
        scores.of(names)
    }

    pub fn sit_face_to_face(&mut self, is_across: bool) {
        self.saves.terms.update(|terms| terms.2 = is_across);
    }

    /// The game on the board becomes the first of a new match, and a finished one gives way.
    pub fn reset_score(&mut self) {
        if self.saves.match_at(Venue::TwoPlayers).is_some_and(Match::is_over) {
            self.start(Setup::rematch(Mode::TwoPlayers));
        }
        self.change_match(Venue::TwoPlayers, &|played| played.sheet.score = [0; 2]);
    }
}

impl Saves {
    fn scores(&self) -> Scores {
        let mut scores = self.shelved::<Scores>().into_owned();
        if let Some(played) = self.match_at(Venue::TwoPlayers) {
            scores.set(played.sheet.names, played.match_score());
        }
        scores
    }
}
