use oware_engine::Rung;
use oware_rules::{Position, Side};

use crate::{
    Additions, Aids, Archived, Backup, Host, Match, Mode, Moment, RestoreError, Settings, Setup,
    lessons::Lesson,
    saves::{Changed, Saves},
};

/// What an action can reach. Its own methods are the actions that belong to no one activity.
pub struct Context<'a> {
    pub(crate) saves: &'a mut Saves,
    pub(crate) host: &'a mut dyn Host,
    pub(crate) now: Moment,
    pub(crate) changed: Changed,
}

impl Context<'_> {
    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.saves.settings.update(change);
    }

    pub fn choose_aids(&mut self, change: impl FnOnce(&mut Aids)) {
        self.saves.aids.update(change);
    }

    /// Who opens practice games from now on. `None` alternates.
    pub fn choose_opener(&mut self, opener: Option<Side>) {
        self.saves.opener.update(|saved| *saved = opener);
    }

    pub fn offer_lessons(&mut self) {
        self.saves.schooling.update(|schooling| schooling.offered = true);
    }

    /// Brings [`App::archive`](crate::App::archive) up to date.
    pub fn read_history(&mut self) {
        self.saves.read_history(self.host);
    }

    /// Forgets everything that is stored.
    pub fn reset(&mut self) {
        self.saves.reset(self.host);
    }

    /// What restoring a backup would add.
    pub fn weigh(&mut self, backup: &Backup) -> Additions {
        self.saves.with(backup, false, self.host).1
    }

    /// Adds all of a backup to what is here, or none of it.
    pub fn restore(
        &mut self,
        backup: &Backup,
        with_settings: bool,
    ) -> Result<Additions, RestoreError> {
        let (mut restored, additions) = self.saves.with(backup, with_settings, self.host);
        restored.commit(self.host)?;
        *self.saves = restored;
        Ok(additions)
    }

    pub fn start(&mut self, Setup { mode, rung, opener, start }: Setup) {
        let (last, ladder) = (self.saves.match_in(mode), self.saves.ladder.get());
        let reach = if mode == Mode::Campaign { ladder.reach() } else { Rung::TOP };
        let usual = last.and_then(Match::rung).unwrap_or(ladder.reach()).min(reach);
        let rung = rung.unwrap_or(usual);
        // The player has not seen the game that another tab has put here.
        let is_unseen = self.changed[mode as usize] && last.is_some_and(Match::is_under_way);
        if rung > reach || is_unseen {
            return;
        }
        let opener = opener.filter(|_| mode == Mode::Practice);
        let opener = opener.or(last.map(Match::next_opener)).unwrap_or(Side::South);
        let rung = (mode != Mode::TwoPlayers).then_some(rung);
        let start = start.filter(|_| mode == Mode::Practice).unwrap_or(Position::opening(opener));
        let fresh = Match::new(rung, start, self.host.random());
        self.saves.matches[mode as usize].update(|saved| *saved = Some(fresh));
    }

    pub(crate) fn finish_lesson(&mut self, lesson: Lesson) {
        self.saves.schooling.update(|schooling| schooling.finish(lesson));
    }

    /// Changes a mode's game, and counts it if that ends it.
    pub(crate) fn change_match(&mut self, mode: Mode, change: &dyn Fn(&mut Match)) {
        let Some(mut played) = self.saves.match_in(mode).cloned() else { return };
        played.recall_count(self.saves.ladder.get());
        change(&mut played);
        if played.count() {
            let finished = Archived::of(&played, mode, self.now.day(), self.host.millis());
            self.saves.history.keep(finished);
        }
        if mode == Mode::Campaign && played.game().is_over() {
            self.saves.ladder.update(|ladder| ladder.count(&played));
        }
        self.saves.matches[mode as usize].update(|saved| *saved = Some(played));
    }

    /// The engine's view of the position in the campaign game is a hint. If this is that position
    /// and it has not been paid for, returns how many hints are left.
    pub(crate) fn toll(&self, position: Position) -> Option<usize> {
        let played = self.saves.match_in(Mode::Campaign)?;
        played.hints_left(Mode::Campaign).filter(|_| self.tolled() == Some(position))
    }

    /// For boards that pass through the opening on their way. Every game shares that position with
    /// a campaign game that has not begun, so it is let pass.
    pub(crate) fn toll_in_passing(&self, position: Position) -> Option<usize> {
        let has_begun = self.saves.match_in(Mode::Campaign).is_some_and(Match::is_under_way);
        self.toll(position).filter(|_| has_begun || position != Position::START)
    }

    pub(crate) fn tolled(&self) -> Option<Position> {
        let played = self.saves.match_in(Mode::Campaign)?;
        (played.awaits_player() && !played.is_hinted()).then(|| played.game().position())
    }

    pub(crate) fn pay_toll(&mut self, position: Position) {
        if self.toll(position).is_some_and(|left| left > 0) {
            self.change_match(Mode::Campaign, &Match::charge_hint);
        }
    }
}
