//! A match: against the ladder, for practice, or between two people.

use oware_engine::{Answer, Hint, Question};
use oware_rules::{House, Position};

use super::{Context, Controller};
use crate::{Match, Mode, Setup};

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
    hint_refused: bool,
    /// The game's seed, length and position. What is known of a hint lasts while these do.
    turn: Option<(u32, usize, Position)>,
}

impl Playing {
    pub fn new(mode: Mode) -> Playing {
        Playing { mode, hint: HintState::Unasked, hint_refused: false, turn: None }
    }

    pub fn hint(&self) -> HintState {
        self.hint
    }

    /// Whether a hint was asked for on this turn with none left.
    pub fn hint_refused(&self) -> bool {
        self.hint_refused
    }

    pub fn sow(&mut self, house: House, cx: &mut Context) {
        if cx.saves.match_in(self.mode).is_some_and(Match::awaits_player) {
            cx.change_match(self.mode, &|played| played.play(house));
        }
    }

    pub fn undo(&mut self, cx: &mut Context) {
        cx.change_match(self.mode, &Match::undo);
    }

    pub fn redo(&mut self, cx: &mut Context) {
        cx.change_match(self.mode, &Match::redo);
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        let Some(played) = cx.saves.match_in(self.mode) else { return };
        if !played.can_hint(self.mode) {
            self.hint_refused = played.awaits_player();
        } else if self.hint == HintState::Unasked {
            self.hint = HintState::Searching;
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
