//! Everything that a player has, as one file.

use serde::{Deserialize, Serialize};

use super::{
    Merge, Saves,
    format::{Unreadable, decode, encode},
};
use crate::{Archive, Ladder, Match, Mode, Settings, lessons::Schooling, puzzles::Puzzles};

/// Near the start of the file, so that one cut short is still known for a backup.
const SIGNATURE: &str = "oware-backup";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    settings: Settings,
    ladder: Ladder,
    /// The campaign's, practice's and two players'.
    matches: [Option<Match>; 3],
    puzzles: Puzzles,
    games: Archive,
    lessons: Schooling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Damaged,
    /// A later version wrote it.
    Newer,
}

impl Backup {
    pub fn read(file: &[u8]) -> Result<Backup, BackupError> {
        let text = String::from_utf8_lossy(file);
        if !text.contains(SIGNATURE) {
            return Err(BackupError::NotABackup);
        }
        match decode::<Backup>(text.trim_start_matches('\u{feff}')) {
            Ok(backup) if backup.games == backup.games.playable() => Ok(backup),
            Err(Unreadable::Newer) => Err(BackupError::Newer),
            _ => Err(BackupError::Damaged),
        }
    }

    pub fn text(&self) -> String {
        encode(self).unwrap_or_default()
    }

    pub fn unfinished(&self, mode: Mode) -> Option<&Match> {
        self.matches[mode as usize].as_ref().filter(|played| played.is_under_way())
    }
}

impl Saves {
    pub fn backup(&self) -> Backup {
        Backup {
            format: SIGNATURE.into(),
            settings: *self.settings.get(),
            ladder: self.ladder.get().clone(),
            matches: self.matches.each_ref().map(|saved| saved.get().clone()),
            puzzles: self.puzzles.get().clone(),
            games: self.archive.get().playable(),
            lessons: self.schooling.get().clone(),
        }
    }

    /// Adds a backup to what is here. Only the settings are replaced.
    pub fn restore(&mut self, backup: &Backup) {
        self.settings.update(|settings| *settings = backup.settings);
        self.ladder.update(|ladder| ladder.merge(&backup.ladder));
        self.archive.update(|archive| archive.merge(&backup.games));
        self.schooling.update(|schooling| schooling.merge(&backup.lessons));
        self.puzzles.update(|puzzles| puzzles.restore(&backup.puzzles));
        for (saved, theirs) in self.matches.iter_mut().zip(&backup.matches) {
            if let Some(theirs) = theirs
                && saved.get().as_ref().is_none_or(|ours| ours.gives_way_to(theirs))
            {
                saved.update(|ours| *ours = Some(theirs.clone()));
            }
        }
    }
}
