//! The events of a match.

use oware_engine::{Hint, Question, Rung};
use oware_rules::{Game, House, Position, Side};

use super::{Activity, App, HintState};
use crate::{Host, Match, Mode, Setup};

impl App {
    pub(super) fn start(&mut self, Setup { mode, rung, opener }: Setup, host: &mut dyn Host) {
        let last = self.match_in(mode);
        let reach = if mode == Mode::Campaign { self.ladder().reach() } else { Rung::TOP };
        let usual = last.and_then(Match::rung).unwrap_or(self.ladder().reach()).min(reach);
        let rung = rung.unwrap_or(usual);
        if rung > reach {
            return;
        }
        let opener = opener.filter(|_| mode == Mode::Practice);
        let opener = opener.or(last.map(Match::next_opener)).unwrap_or(Side::South);
        let rung = (mode != Mode::TwoPlayers).then_some(rung);
        let fresh = Match::new(rung, Position::opening(opener), host.random());
        self.matches[mode as usize].update(host, |saved| *saved = Some(fresh));
        self.hint = HintState::Unasked;
    }

    pub(super) fn sow(&mut self, house: House, host: &mut dyn Host) {
        if self.current().is_some_and(|(_, played)| played.awaits_player()) {
            self.change_match(host, |played| played.play(house));
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        let allowed = self.current().is_some_and(|(mode, played)| played.can_hint(mode));
        if allowed && self.hint == HintState::Unasked {
            self.hint = HintState::Searching;
        }
    }

    /// A hint is charged when it arrives, so one that is overtaken by a move costs nothing.
    pub(super) fn give_hint(&mut self, hint: Hint, host: &mut dyn Host) {
        self.change_match(host, Match::charge_hint);
        self.hint = HintState::Given(hint);
    }

    pub(super) fn change_match(&mut self, host: &mut dyn Host, change: impl FnOnce(&mut Match)) {
        let Some((mode, before)) = self.current() else { return };
        let mut played = before.clone();
        change(&mut played);
        if played.game() != before.game() {
            self.hint = HintState::Unasked;
        }
        // The ladder goes first: if the page dies in between, the last move is simply played again.
        if mode == Mode::Campaign && played.game().is_over() {
            self.ladder.update(host, |ladder| ladder.count(&played));
        }
        self.matches[mode as usize].update(host, |saved| *saved = Some(played));
    }

    pub(super) fn match_question(&self) -> Option<(&Game, Question)> {
        let (_, played) = self.current()?;
        let question = if played.awaits_computer() {
            Question::Move { rung: played.rung()?, seed: played.seed() }
        } else if self.hint == HintState::Searching {
            Question::Hint
        } else {
            return None;
        };
        Some((played.game(), question))
    }

    fn current(&self) -> Option<(Mode, &Match)> {
        match self.activity? {
            Activity::Match(mode) => Some((mode, self.match_in(mode)?)),
        }
    }
}
