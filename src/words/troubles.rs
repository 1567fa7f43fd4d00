use oware_play::{BackupError, Mode, Notice, SaveKind, StoreError};

use super::{list, mode_name};
use crate::context::Trouble;

pub fn describe(trouble: Trouble) -> String {
    match trouble {
        Trouble::Engine => "The computer could not start, and is trying again. If this lasts, \
            check your connection and reload."
            .into(),
        Trouble::Saves(Notice::Store(StoreError::Blocked)) => {
            "Storage is blocked in this browser. You can play on, but nothing will be saved.".into()
        }
        Trouble::Saves(Notice::Store(StoreError::Full)) => {
            "This browser’s storage is full. You can play on, but new moves may not be saved."
                .into()
        }
        Trouble::Saves(Notice::HistoryShortened) => {
            "Storage is full, so your oldest finished games made way. All else is saved.".into()
        }
        Trouble::Saves(Notice::Damaged(kind)) => {
            format!(
                "Your saved {} could not be read. We kept a copy, and you can play on.",
                save(kind)
            )
        }
        Trouble::Saves(Notice::Newer(kind)) => format!(
            "A newer version saved your {}. We left it untouched, and will not save over it. \
             Reload to update.",
            save(kind)
        ),
    }
}

pub fn backup_refused(error: BackupError) -> String {
    let cause = match error {
        BackupError::NotABackup => "That file is not an Oware backup",
        BackupError::Damaged => "That backup is damaged or cut short",
        BackupError::Newer => "A newer version made that backup. Reload to update, and try again",
    };
    format!("{cause}. Nothing has changed.")
}

/// `clashes` are the modes that have an unfinished game both here and in the backup.
pub fn backup_restored(clashes: Vec<Mode>) -> String {
    if clashes.is_empty() {
        return "Your backup is restored.".into();
    }
    format!(
        "Your backup is restored. In {} you keep the game that is under way here; finish it and \
         restore again for the backup’s.",
        list(clashes.into_iter().map(mode_name), "and")
    )
}

fn save(kind: SaveKind) -> String {
    match kind {
        SaveKind::Game(mode) => format!("game ({})", mode_name(mode)),
        SaveKind::Ladder => "ladder".into(),
        SaveKind::Puzzles => "puzzles".into(),
        SaveKind::Archive => "list of games".into(),
        SaveKind::Lessons => "lessons".into(),
        SaveKind::Settings => "settings".into(),
    }
}
