use oware_rules::{Side, tree::Tree};

use crate::{
    Additions, Aids, Backup, Host, Moment, RestoreError, Settings,
    lessons::Lesson,
    saves::{Changed, Saves, Shelved},
    say,
    study::Study,
    words::{records, troubles},
};

/// More changes than another tab can make before this one hears of the first.
const STAMPS: usize = 16;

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

    /// `None` leaves it to the browser.
    pub fn choose_language(&mut self, code: Option<String>) {
        self.saves.language.update(|saved| *saved = code);
    }

    pub fn offer_lessons(&mut self) {
        self.saves.schooling.update(|schooling| schooling.offered = true);
    }

    /// Whether it is news that this browser may clear the saves. It is so only once.
    pub fn warn_of_eviction(&mut self) -> bool {
        let is_news = !self.saves.warned.get();
        self.saves.warned.update(|warned| *warned = true);
        is_news
    }

    /// Brings [`App::archive`](crate::App::archive) up to date.
    pub fn read_history(&mut self) {
        self.saves.read_history(self.host);
    }

    /// Brings [`App::studies`](crate::App::studies) up to date.
    pub fn read_studies(&mut self) {
        self.saves.read_studies(self.host);
    }

    /// Stores a study as changed now, and returns that change's stamp or why it cannot.
    pub(crate) fn keep_study(&mut self, mut study: Study) -> Result<u32, String> {
        let stamp = self.host.random();
        study.stamps.insert(0, stamp);
        study.stamps.truncate(STAMPS);
        self.host.safeguard();
        study.changed = Some((self.now.day(), self.host.millis()));
        self.saves.put_study(study.id, Some(study), self.host).map_err(troubles::study_not_kept)?;
        Ok(stamp)
    }

    /// Returns the new study's id.
    pub(crate) fn start_study(&mut self, name: &str, trees: &[Tree]) -> Result<u32, String> {
        if trees.len() > Study::MOST_GAMES {
            return Err(say!("study.too-many", n = Study::MOST_GAMES));
        }
        let mut id = self.host.random();
        while self.saves.read_study(id, self.host).is_some() {
            id = id.wrapping_add(1);
        }
        let study = Study::new(id, &records::study_name(trees, self.now.day()), trees);
        self.keep_study(study.named(name)).map(|_| id)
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
        self.host.safeguard();
        Ok(additions)
    }

    /// Brings the ratings, the mistakes and the course's progress up to date.
    pub fn read_progress(&mut self) {
        self.saves.fetch_progress(self.host);
    }

    pub(crate) fn change<T: Shelved>(&mut self, change: impl FnOnce(&mut T)) {
        self.saves.change(self.host, change);
    }

    pub(crate) fn finish_lesson(&mut self, lesson: Lesson) {
        self.saves.schooling.update(|schooling| schooling.finish(lesson));
        self.host.safeguard();
    }
}
