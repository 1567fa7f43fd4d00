//! Kept studies. Each has a key of its own, so that two tabs overwrite nothing of each other's and
//! a deleted one stays deleted.

use oware_rules::tree::Tree;

use super::{
    RestoreError, SaveKind, Saves,
    saved::{Entry, Saved},
};
use crate::{App, Host, say, study::Study};

const PREFIX: &str = "oware.study.";

/// What becomes of a backup's study.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Restored {
    New,
    Fuller,
    Copy,
}

impl Saves {
    /// Those that have been read, the latest first.
    pub fn studies(&self) -> Vec<&Study> {
        let all = self.studies.all::<Study>().map(Saved::get);
        let mut all = Vec::from_iter(all.filter(|it| it.count() > 0));
        all.sort_by_key(|it| std::cmp::Reverse(it.changed.map(|(_, millis)| millis)));
        all
    }

    pub fn read_studies(&mut self, host: &mut dyn Host) {
        self.studies.refresh(host);
        for id in host.keys().iter().filter_map(|key| key.strip_prefix(PREFIX)?.parse().ok()) {
            self.saved_study(id, host);
        }
    }

    /// As it is in the store now.
    pub fn read_study(&mut self, id: u32, host: &mut dyn Host) -> Option<Study> {
        Some(self.saved_study(id, host)?.get().clone()).filter(|it| it.count() > 0)
    }

    /// Stores a study at once, or else leaves all as it was. `None` deletes it.
    pub fn put_study(
        &mut self,
        id: u32,
        study: Option<Study>,
        host: &mut dyn Host,
    ) -> Result<(), RestoreError> {
        let saved = self.saved_study(id, host).filter(|it| !it.slot.locked);
        let saved = saved.ok_or(RestoreError::Locked)?;
        let mut changed = saved.clone();
        changed.update(|it| *it = study.unwrap_or_default());
        changed.write(host).map_err(RestoreError::Store)?;
        *saved = changed;
        Ok(())
    }

    /// A backup's study replaces one that it only adds to. If the two differ in any other way, even
    /// in their names or their order, both are kept.
    pub(super) fn add_study(&mut self, theirs: &Study, host: &mut dyn Host) -> Option<Restored> {
        let (mut new, mut restored) = (theirs.clone(), Restored::New);
        while let Some(ours) = self.read_study(new.id, host) {
            let is_namesake = [new.name(), theirs.name()].contains(&ours.name());
            if is_namesake && ours.contains(theirs) {
                return None;
            } else if is_namesake && theirs.contains(&ours) {
                (new, restored) = (new.named(ours.name()), Restored::Fuller);
                break;
            } else if is_namesake {
                new = new.named(&say!("study.copy", name = theirs.name()));
            }
            (new.id, restored) = (new.id.wrapping_add(1), Restored::Copy);
        }
        self.saved_study(new.id, host)?.update(|it| *it = new);
        Some(restored)
    }

    /// Keeps a tree for as long as this tab is open, so that an address can name it.
    pub fn hold(&mut self, id: u32, text: String, host: &mut dyn Host) {
        host.hold(&id.to_string(), &text);
        self.held.insert(id, text);
    }

    pub fn held(&self, id: u32, host: &dyn Host) -> Option<Tree> {
        self.held.get(&id).cloned().or_else(|| host.held(&id.to_string()))?.parse().ok()
    }

    fn saved_study(&mut self, id: u32, host: &mut dyn Host) -> Option<&mut Saved<Study>> {
        let saved =
            self.studies.fetch(&format!("{PREFIX}{id}"), SaveKind::Study, self.era, host)?;
        saved.refresh(host);
        Some(saved)
    }
}

impl App {
    /// They are up to date only while the list of games is open.
    pub fn studies(&self) -> Vec<&Study> {
        self.saves.studies()
    }

    pub fn study(&self, id: u32) -> Option<&Study> {
        self.studies().into_iter().find(|it| it.id == id)
    }
}
