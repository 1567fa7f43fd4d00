//! A match: against the ladder, for practice, or between two people.

use oware_engine::{Answer, Hint, Question, Rung};
use oware_rules::{House, Position};

use super::{Context, Controller, Seated};
use crate::{
    Aids, App, Match, Mode, Setup, Verdict, say,
    table::{Showing, Status, Table, Tone},
    words::{deed, join, status},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintState {
    Unasked,
    Searching,
    Given(Hint),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playing {
    mode: Mode,
    hint: HintState,
    /// A hint was asked for on this turn with none left.
    hint_refused: bool,
    /// The campaign's hints left, once the player has been told that this would take one.
    toll: Option<usize>,
    /// The game's seed, length and position. What is known of a hint lasts while these do.
    turn: Option<(u32, usize, Position)>,
}

impl Playing {
    pub fn new(mode: Mode) -> Playing {
        Playing { mode, hint: HintState::Unasked, hint_refused: false, toll: None, turn: None }
    }

    pub fn hint(&self) -> HintState {
        self.hint
    }

    /// The same opponent, from the usual start.
    pub fn new_game(&self, app: &App) -> Setup {
        Setup { opener: app.practice_opener(), ..Setup::rematch(self.mode) }
    }

    /// The same opponent, from where this game began.
    pub fn play_again(&self, app: &App) -> Setup {
        Setup { start: app.match_in(self.mode).and_then(Match::set_position), ..self.new_game(app) }
    }

    /// The opponent that this game has just beaten in the campaign.
    pub fn beaten(&self, app: &App) -> Option<Rung> {
        let played = app.match_in(self.mode).filter(|_| self.mode == Mode::Campaign)?;
        played.rung().filter(|_| played.verdict() == Some(Verdict::Win))
    }

    /// What this result means for the campaign or the record, if that needs saying.
    pub fn epilogue(&self, app: &App) -> Option<String> {
        Some(say!(match app.match_in(self.mode)?.earlier_verdict() {
            Some(Verdict::Win) => "recap.win-stands",
            Some(_) => "recap.draw-stands",
            None if self.beaten(app) == Some(Rung::TOP) => "recap.complete",
            None => return None,
        }))
    }

    pub fn undo(&mut self, cx: &mut Context) {
        cx.change_match(self.mode, &Match::undo);
    }

    pub fn redo(&mut self, cx: &mut Context) {
        cx.change_match(self.mode, &Match::redo);
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        let Some(played) = cx.saves.match_in(self.mode) else { return };
        let position = played.game().position();
        let toll = cx.toll_in_passing(position).filter(|_| self.mode == Mode::Practice);
        match toll {
            _ if !played.can_hint(self.mode) => {
                self.hint_refused = played.awaits_player() && self.mode == Mode::Campaign;
            }
            _ if self.hint != HintState::Unasked => {}
            None => self.hint = HintState::Searching,
            Some(left) if left == 0 || self.toll.is_none() => self.toll = toll,
            Some(_) => {
                cx.pay_toll(position);
                self.hint = HintState::Searching;
            }
        }
    }
}

impl Seated for Playing {
    fn showing(&self, app: &App) -> Option<Showing> {
        let played = app.match_in(self.mode)?;
        let hint = if let HintState::Given(hint) = self.hint { Some(hint.house) } else { None };
        let facing = app.facing(played.seats());
        let aids = Aids { guard: app.aids().guard && played.rung().is_some(), ..app.aids() };
        Some(Showing { hint, facing, aids, ..Showing::new(played.game().clone(), played.seats()) })
    }

    fn status(&self, app: &App, table: &Table) -> Status {
        let status = table.status(match self.hint {
            _ if self.hint_refused => Some(Status::new(say!("status.no-hints"), Tone::Warning)),
            HintState::Unasked => self.toll.map(|left| {
                let why = say!(if left == 0 { "toll.spent" } else { "toll.again" });
                Status::new(join(&[say!("toll.title"), why]), Tone::Warning)
            }),
            HintState::Searching => Some(Status::new(say!("status.searching"), Tone::Plain)),
            HintState::Given(hint) => {
                let why = deed::virtue(&table.showing().game, hint.house);
                Some(Status::new(join(&[status::hint(hint), why]), Tone::Hint))
            }
        });
        let is_new = table.showing().game.plies() == 0 && status.news.is_empty();
        match (is_new, self.mode == Mode::Campaign && app.aids().any()) {
            (true, true) => Status { news: say!("status.aided"), ..status },
            (true, false) => Status { news: table.welcome(), ..status },
            _ => status,
        }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        if cx.saves.match_in(self.mode).is_some_and(Match::awaits_player) {
            cx.change_match(self.mode, &|played| played.play(house));
        }
    }
}

impl Controller for Playing {
    fn enter(&mut self, cx: &mut Context) {
        cx.configure(|settings| settings.last_mode = self.mode);
    }

    fn is_overtaken(&self, cx: &Context) -> bool {
        cx.changed[self.mode as usize]
    }

    fn settle(&mut self, cx: &mut Context) {
        if cx.saves.match_in(self.mode).is_none() {
            cx.start(Setup { opener: *cx.saves.opener.get(), ..Setup::rematch(self.mode) });
        }
        // Until the player has moved, there is time to read the warning and turn them off.
        let is_helped = |it: &Match| it.is_under_way() && !it.aids().1 && cx.saves.aids.get().any();
        if self.mode == Mode::Campaign && cx.saves.match_in(self.mode).is_some_and(is_helped) {
            cx.change_match(self.mode, &Match::charge_aid);
        }
        let played = cx.saves.match_in(self.mode);
        let turn = played.map(|it| (it.seed(), it.game().plies(), it.game().position()));
        if turn != self.turn {
            *self = Playing { turn, ..Playing::new(self.mode) };
        }
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let played = cx.saves.match_in(self.mode)?;
        let game = || played.game().clone();
        if played.awaits_computer() {
            Some(Question::Move { game: game(), rung: played.rung()?, seed: played.seed() })
        } else {
            (self.hint == HintState::Searching).then(|| Question::Hint(game()))
        }
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::Move(house) => cx.change_match(self.mode, &|played| played.play(house)),
            // A hint is charged when it arrives, so one that a move overtakes costs nothing.
            Answer::Hint(hint) => {
                cx.change_match(self.mode, &Match::charge_hint);
                self.hint = HintState::Given(hint);
            }
            _ => self.hint = HintState::Unasked,
        }
    }
}
