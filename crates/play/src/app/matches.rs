//! The events of a match.

use oware_engine::{Answer, Question, Rung};
use oware_rules::{Position, Side};

use super::{App, Event, HintState};
use crate::{Host, Match, Mode, Setup};

impl App {
    pub(super) fn start(
        &mut self,
        Setup { mode, rung, opener, start }: Setup,
        host: &mut dyn Host,
    ) {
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
        let start = start.filter(|_| mode == Mode::Practice).unwrap_or(Position::opening(opener));
        let fresh = Match::new(rung, start, host.random());
        self.saves.matches[mode as usize].update(|saved| *saved = Some(fresh));
        self.hint = HintState::Unasked;
    }

    pub(super) fn handle_in_match(&mut self, mode: Mode, event: Event, host: &mut dyn Host) {
        let Some(played) = self.match_in(mode) else { return };
        match event {
            Event::Sow(house) if played.awaits_player() => {
                self.change_match(mode, host, |played| played.play(house));
            }
            Event::Undo => self.change_match(mode, host, Match::undo),
            Event::Redo => self.change_match(mode, host, Match::redo),
            Event::Hint if played.can_hint(mode) && self.hint == HintState::Unasked => {
                self.hint = HintState::Searching;
            }
            _ => {}
        }
    }

    pub(super) fn match_question(&self, mode: Mode) -> Option<Question> {
        let played = self.match_in(mode)?;
        let game = || played.game().clone();
        if played.awaits_computer() {
            Some(Question::Move { game: game(), rung: played.rung()?, seed: played.seed() })
        } else {
            (self.hint == HintState::Searching).then(|| Question::Hint(game()))
        }
    }

    pub(super) fn answer_in_match(&mut self, mode: Mode, answer: Answer, host: &mut dyn Host) {
        match answer {
            Answer::Move(house) => self.change_match(mode, host, |played| played.play(house)),
            // A hint is charged when it arrives, so one that a move overtakes costs nothing.
            Answer::Hint(hint) => {
                self.change_match(mode, host, Match::charge_hint);
                self.hint = HintState::Given(hint);
            }
            _ => self.hint = HintState::Unasked,
        }
    }

    pub(super) fn change_match(
        &mut self,
        mode: Mode,
        host: &mut dyn Host,
        change: impl FnOnce(&mut Match),
    ) {
        let Some(before) = self.match_in(mode) else { return };
        let mut played = before.clone();
        change(&mut played);
        if played.game() != before.game() {
            self.hint = HintState::Unasked;
        }
        if mode == Mode::Campaign && played.game().is_over() {
            self.saves.ladder.update(|ladder| ladder.count(&played));
        }
        self.saves.matches[mode as usize].update(|saved| *saved = Some(played.clone()));
        if played.game().is_over() {
            let today = self.now.day();
            self.saves.archive.refresh(host);
            self.saves.archive.update(|archive| archive.keep(&played, mode, today));
        }
    }
}
