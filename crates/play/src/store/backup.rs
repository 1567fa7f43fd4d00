//! Everything that a player has, as one file.

use std::collections::BTreeMap;

use oware_rules::record::decode;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{
    Kind, Save, Store,
    format::{self, Unreadable},
    ids, migrate, name,
};
use crate::{
    Mode, StoreError, say,
    words::{Joiner, list},
};

/// Near the start of the file, so that one cut short is still known for a backup.
const SIGNATURE: &str = "oware-backup";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    /// Each save's data, by its key without the prefix.
    saves: BTreeMap<String, Box<RawValue>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Damaged,
    /// A later version wrote it.
    Newer,
}

/// What a backup brings that is not here yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Additions {
    /// The key of the words for each kind of thing, and how many there are.
    counts: Vec<(&'static str, usize)>,
    /// The boards whose unfinished game is taken up.
    pub resumed: Vec<Mode>,
    /// The boards whose unfinished game is not, because another is under way here.
    pub left_out: Vec<Mode>,
    pub other_settings: bool,
}

/// One type of save, in a list of them all.
pub struct Listed {
    copy: fn(&Store, &mut Backup),
    is_sound: fn(&Backup) -> bool,
    restore: fn(&mut Store, &Backup, &mut Additions, bool),
}

impl Listed {
    pub const fn of<T: Save>() -> Listed {
        Listed {
            copy: |store, backup| {
                for id in store.ids::<T>() {
                    let value = Some(T::clone(&store.get_at(&id)).without_faults())
                        .filter(|it| *it != T::default());
                    backup.saves.extend(
                        value.and_then(|it| Some((name::<T>(&id), to_raw_value(&it).ok()?))),
                    );
                }
            },
            is_sound: |backup| {
                let read = |id: &String| backup.read_at::<T>(id);
                backup
                    .ids::<T>()
                    .iter()
                    .map(read)
                    .all(|it| it.is_some_and(|it| it.clone().without_faults() == it))
            },
            restore: |store, backup, additions, with_settings| {
                if T::KIND != Kind::Setting {
                    return T::restore(store, backup, additions);
                }
                let (ours, mut theirs) = (store.get::<T>(), backup.get::<T>());
                theirs.keep_local(&ours);
                additions.other_settings |= theirs != *ours;
                if with_settings {
                    store.change(|it| *it = theirs);
                }
            },
        }
    }
}

impl Backup {
    /// Several times what a browser can store, so that no real backup is refused for its size.
    pub const MAX_BYTES: usize = 32 << 20;

    pub(crate) fn of(store: &Store, saves: &[Listed]) -> Backup {
        let mut backup = Backup { format: SIGNATURE.into(), saves: BTreeMap::new() };
        saves.iter().for_each(|save| (save.copy)(store, &mut backup));
        backup
    }

    pub(crate) fn read(file: &[u8], saves: &[Listed]) -> Result<Backup, BackupError> {
        if !Backup::is_one(file) {
            return Err(BackupError::NotABackup);
        }
        let text = decode(file);
        let text = text.trim_start_matches('\u{feff}');
        let backup: Backup = format::decode(migrate::backup(text).as_deref().unwrap_or(text), 0)
            .map_err(|why| {
                if why == Unreadable::Newer { BackupError::Newer } else { BackupError::Damaged }
            })?;
        saves
            .iter()
            .all(|save| (save.is_sound)(&backup))
            .then_some(backup)
            .ok_or(BackupError::Damaged)
    }

    /// Whether a file is meant to be a backup, sound or not.
    pub(crate) fn is_one(file: &[u8]) -> bool {
        let text = decode(file);
        // A record may open with a brace too, but not with a field of the envelope. An editor
        // may have sorted those.
        let head: String = text.chars().filter(|c| !c.is_whitespace()).take(16).collect();
        [r#"{"version":"#, r#"{"data":"#].iter().any(|start| head.starts_with(start))
            && text.contains(&format!("\"{SIGNATURE}\""))
    }

    pub(crate) fn text(&self) -> String {
        format::encode(self, None).unwrap_or_default()
    }

    pub(crate) fn add_to(
        &self,
        store: &mut Store,
        saves: &[Listed],
        with_settings: bool,
    ) -> Additions {
        let mut additions = Additions::default();
        saves.iter().for_each(|save| (save.restore)(store, self, &mut additions, with_settings));
        additions
    }

    pub fn get<T: Save>(&self) -> T {
        self.get_at("")
    }

    pub fn get_at<T: Save>(&self, id: &str) -> T {
        self.read_at(id).unwrap_or_default()
    }

    /// Every save of one type.
    pub fn all<T: Save>(&self) -> impl Iterator<Item = T> {
        self.ids::<T>().into_iter().map(|id| self.get_at(&id))
    }

    fn ids<T: Save>(&self) -> Vec<String> {
        ids::<T>(self.saves.keys().map(String::as_str))
    }

    fn read_at<T: Save>(&self, id: &str) -> Option<T> {
        self.saves
            .get(&name::<T>(id))
            .map_or(Some(T::default()), |it| serde_json::from_str(it.get()).ok())
    }
}

impl Additions {
    pub fn add(&mut self, key: &'static str, count: usize) {
        match self.counts.iter_mut().find(|it| it.0 == key) {
            Some((_, sum)) => *sum += count,
            None => self.counts.extend((count > 0).then_some((key, count))),
        }
    }

    /// Adds a backup's copy of a save to the store's, and counts what is new.
    pub fn absorb<T: Save>(&mut self, store: &mut Store, id: &str, theirs: &T) {
        let before = store.get_at::<T>(id).counts();
        store.change_at(id, |ours: &mut T| ours.absorb(theirs));
        for ((key, count), (_, old)) in store.get_at::<T>(id).counts().into_iter().zip(before) {
            self.add(key, count.saturating_sub(old));
        }
    }

    pub fn count(&self, key: &str) -> usize {
        self.counts.iter().find(|it| it.0 == key).map_or(0, |it| it.1)
    }

    /// One line for each kind of thing.
    pub fn lines(&self) -> Vec<String> {
        let resumed = self.resumed.iter().map(|it| say!("backup.resumed", mode = it.name()));
        self.counts.iter().map(|&(key, n)| say!(key, n = n)).chain(resumed).collect()
    }

    /// Empty if nothing is left out.
    pub fn caveat(&self) -> String {
        let venues = Vec::from_iter(self.left_out.iter().map(|it| it.name()));
        if venues.is_empty() {
            String::new()
        } else {
            say!("backup.left-out", modes = list(&venues, Joiner::And))
        }
    }

    /// Why nothing was restored.
    pub fn failure(error: StoreError) -> String {
        say!(match error {
            StoreError::Full => "backup.no-room",
            StoreError::Blocked => "backup.blocked",
            StoreError::Locked => "backup.locked",
        })
    }
}

impl BackupError {
    pub fn text(self) -> String {
        say!(match self {
            BackupError::NotABackup => "backup.not-one",
            BackupError::Damaged => "backup.damaged",
            BackupError::Newer => "backup.newer",
        })
    }
}
