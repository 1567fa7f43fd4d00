//! A match: against the ladder or an equal, for practice, or between two people.

use oware_engine::{Answer, Hint, Question, Rung};
use oware_rules::{House, Position, Side};

use super::{Context, Controller, Seated, Toll, timing::Running};
use crate::{
    Aids, App, Match, NewGame, Rating, Seats, Setup, Venue, Verdict, say,
    table::{Showing, Status, Table, Tone},
    words::{deed, finish, join, status},
};

/// Help that a rated game cannot have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aid {
    Undo,
    Hint,
    /// Threats or the guard have been switched on.
    Warnings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintState {
    Unasked,
    Searching,
    Given(Hint),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playing {
    pub(super) venue: Venue,
    /// The clock that is running.
    pub(super) running: Option<Running>,
    hint: HintState,
    /// A hint was asked for on this turn with none left.
    hint_refused: bool,
    /// What a hint would cost in another game, once the player has been told.
    toll: Option<Toll>,
    /// It waits for the player to agree to a loss.
    asked: Option<Aid>,
    /// The game's seed, length and position. What is known of a hint lasts while these do.
    turn: Option<(u32, usize, Position)>,
}

impl Playing {
    pub fn new(venue: impl Into<Venue>) -> Playing {
        let (venue, hint) = (venue.into(), HintState::Unasked);
        Playing {
            venue,
            running: None,
            hint,
            hint_refused: false,
            toll: None,
            asked: None,
            turn: None,
        }
    }

    pub fn hint(&self) -> HintState {
        self.hint
    }

    /// The aid that would turn this game into a loss, while the player is being asked.
    pub fn asked(&self) -> Option<Aid> {
        self.asked
    }

    /// The same opponent, from the usual start.
    pub fn new_game(&self, app: &App) -> NewGame {
        let equal = app.match_at(self.venue).and_then(Match::equal);
        equal.map_or(self.rematch(app.practice_opener()).into(), NewGame::Against)
    }

    /// The same rung, from where this game began.
    pub fn play_again(&self, app: &App) -> Setup {
        let start = app.match_at(self.venue).and_then(Match::set_position);
        Setup { start, ..self.rematch(app.practice_opener()) }
    }

    /// The opponent that this game has just beaten in the campaign.
    pub fn beaten(&self, app: &App) -> Option<Rung> {
        let played = app.match_at(self.venue).filter(|_| self.venue == Venue::Campaign)?;
        played.rung().filter(|_| played.verdict() == Some(Verdict::Win))
    }

    /// Whether this is one of several losses to the next opponent in the campaign.
    pub fn is_stuck(&self, app: &App) -> bool {
        let rung = app.match_at(self.venue).and_then(Match::rung);
        let record =
            rung.filter(|_| self.venue == Venue::Campaign).map(|it| app.ladder().record(it));
        record.is_some_and(|it| it.wins == 0 && it.losses >= 2)
    }

    /// What this result means for the campaign or the record, if that needs saying.
    pub fn epilogue(&self, app: &App) -> Option<String> {
        Some(say!(match app.match_at(self.venue)?.earlier_verdict() {
            Some(Verdict::Win) => "recap.win-stands",
            Some(_) => "recap.draw-stands",
            None if self.beaten(app) == Some(Rung::TOP) => "recap.complete",
            None => return None,
        }))
    }

    pub fn undo(&mut self, cx: &mut Context) {
        self.request(Aid::Undo, cx);
    }

    pub fn redo(&mut self, cx: &mut Context) {
        if !cx.saves.aids.get().tournament {
            self.step(Match::can_redo, &Match::redo, cx);
        }
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        self.request(Aid::Hint, cx);
    }

    /// Takes the aid that was asked about, and the loss.
    pub fn forfeit(&mut self, cx: &mut Context) {
        if let Some(aid) = self.asked.take() {
            self.take(aid, cx);
        }
    }

    pub fn keep_rated(&mut self, cx: &mut Context) {
        if self.asked.take() == Some(Aid::Warnings) {
            cx.choose_aids(|aids| *aids = Aids::default());
        }
    }

    fn request(&mut self, aid: Aid, cx: &mut Context) {
        let is_on_offer = |it: &Match| aid != Aid::Hint || it.can_hint(self.venue.mode());
        match cx.saves.match_at(self.venue).filter(|_| !cx.saves.aids.get().tournament) {
            Some(played) if played.is_at_stake() && is_on_offer(played) => self.asked = Some(aid),
            _ => self.take(aid, cx),
        }
    }

    pub(crate) fn take(&mut self, aid: Aid, cx: &mut Context) {
        match aid {
            _ if cx.saves.aids.get().tournament => {}
            Aid::Undo => self.step(Match::can_undo, &Match::undo, cx),
            Aid::Warnings => cx.change_match(self.venue, &Match::charge_aid),
            Aid::Hint => self.take_hint(cx),
        }
    }

    /// The time spent so far is charged first. A step that cannot be taken leaves the clock running.
    fn step(&mut self, can: fn(&Match) -> bool, step: &dyn Fn(&mut Match), cx: &mut Context) {
        if cx.saves.match_at(self.venue).is_some_and(can) {
            self.stop_clock(cx);
            cx.change_match(self.venue, step);
        }
    }

    fn take_hint(&mut self, cx: &mut Context) {
        let Some(played) = cx.saves.match_at(self.venue) else { return };
        let position = played.game().position();
        match cx.toll_in_passing(position, Some(self.venue)) {
            _ if !played.can_hint(self.venue.mode()) => {
                self.hint_refused = played.awaits_player() && self.venue == Venue::Campaign;
            }
            _ if self.hint != HintState::Unasked => {}
            None => self.hint = HintState::Searching,
            Some(toll) if !toll.can_be_paid() || self.toll.is_none() => self.toll = Some(toll),
            Some(_) => {
                cx.pay_toll(position);
                self.hint = HintState::Searching;
            }
        }
    }

    fn rematch(&self, opener: Option<Side>) -> Setup {
        Setup { opener, ..Setup::rematch(self.venue.mode()) }
    }
}

impl Seated for Playing {
    fn showing(&self, app: &App) -> Option<Showing> {
        let played = app.match_at(self.venue)?;
        let hint = if let HintState::Given(hint) = self.hint { Some(hint.house) } else { None };
        let facing = app.facing(played.seats());
        let wanted =
            if played.is_at_stake() || !app.aids().any() { Aids::default() } else { app.aids() };
        let aids = Aids { guard: wanted.guard && played.rung().is_some(), ..wanted };
        let showing = Showing::new(played.game().clone(), played.seats()).under(app.aids());
        Some(Showing { hint, facing, aids, ..showing }.stopped(played.stop()))
    }

    fn status(&self, app: &App, table: &Table) -> Status {
        let stopped = app
            .match_at(self.venue)
            .and_then(|it| finish::status(it.game(), it.stop()?, it.seats()).into());
        if let Some(status) = stopped {
            return status;
        }
        let status = table.status(match self.hint {
            _ if self.hint_refused => Some(Status::new(say!("status.no-hints"), Tone::Warning)),
            HintState::Unasked => self.toll.map(|toll| {
                let Status { prompt, detail, .. } = toll.status();
                let again = toll.can_be_paid().then(|| say!("toll.again"));
                Status::new(join(&[prompt, detail, again.unwrap_or_default()]), Tone::Warning)
            }),
            HintState::Searching => Some(Status::new(say!("status.searching"), Tone::Plain)),
            HintState::Given(hint) => {
                let why = deed::virtue(&table.showing().game, hint.house);
                Some(Status::new(join(&[status::hint(hint), why]), Tone::Hint))
            }
        });
        if table.showing().game.plies() > 0 || !status.news.is_empty() {
            return status;
        }
        let is_rated = app.match_at(self.venue).is_some_and(Match::is_rated);
        let news = match app.aids().any() {
            true if self.venue == Venue::Campaign => say!("status.aided"),
            false if is_rated && !app.aids().tournament => {
                join(&[table.welcome(), say!("status.rated")])
            }
            _ => table.welcome(),
        };
        Status { news, ..status }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        self.stop_clock(cx);
        if cx.saves.match_at(self.venue).is_some_and(Match::awaits_player) {
            cx.change_match(self.venue, &|played| played.play(house));
        }
    }
}

impl Controller for Playing {
    /// A hint that has been paid for stays for its turn.
    fn resume(&mut self, earlier: Playing) {
        if earlier.venue == self.venue && matches!(earlier.hint, HintState::Given(_)) {
            (self.hint, self.turn) = (earlier.hint, earlier.turn);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.configure(|settings| settings.last_mode = self.venue.mode());
        cx.saves.resumes_equal.update(|it| *it = self.venue == Venue::Equal);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.stop_clock(cx);
    }

    fn flipped(&self, cx: &Context) -> Option<(Seats, bool)> {
        cx.saves.match_at(self.venue).map(|it| (it.seats(), it.is_flipped))
    }

    fn flip(&mut self, cx: &mut Context) {
        cx.change_match(self.venue, &|played| played.is_flipped = !played.is_flipped);
    }

    fn is_overtaken(&self, cx: &Context) -> bool {
        cx.changed[self.venue as usize]
    }

    fn settle(&mut self, cx: &mut Context) {
        match (cx.saves.match_at(self.venue), self.venue) {
            // Only a reset leaves this board with no game, so the player is a newcomer.
            (None, Venue::Equal) => cx.start(NewGame::Against(Rating::default().points())),
            (None, _) => cx.start(self.rematch(*cx.saves.opener.get())),
            _ => {}
        }
        self.asked.take_if(|aid| *aid == Aid::Warnings);
        // Until the player has moved, there is time to read the warning and turn them off.
        let is_helped = |it: &Match| it.is_under_way() && it.rung().is_some() && !it.aids().1;
        if cx.saves.aids.get().any() && cx.saves.match_at(self.venue).is_some_and(is_helped) {
            self.request(Aid::Warnings, cx);
        }
        let played = cx.saves.match_at(self.venue);
        let asked = self.asked.filter(|_| played.is_some_and(Match::is_at_stake));
        let turn = played.map(|it| (it.seed(), it.game().plies(), it.game().position()));
        if turn != self.turn {
            *self = Playing { turn, running: self.running, ..Playing::new(self.venue) };
        }
        self.asked = asked;
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let played = cx.saves.match_at(self.venue)?;
        let game = || played.game().clone();
        if played.awaits_computer() {
            Some(Question::Move { game: game(), opponent: played.opponent()?, seed: played.seed() })
        } else {
            (self.hint == HintState::Searching).then(|| Question::Hint(game()))
        }
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::Move(house) => {
                self.stop_clock(cx);
                cx.change_match(self.venue, &|played| played.play(house));
            }
            // A hint is charged when it arrives, so one that a move overtakes costs nothing.
            Answer::Hint(hint) => {
                cx.change_match(self.venue, &Match::charge_hint);
                self.hint = HintState::Given(hint);
            }
            _ => self.hint = HintState::Unasked,
        }
    }
}
