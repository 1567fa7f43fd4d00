use oware_play::{Additions, BackupError, Notice, RestoreError, SaveKind, StoreError};

use super::{count, list, mode_name};
use crate::context::Trouble;

pub fn describe(trouble: Trouble) -> String {
    match trouble {
        Trouble::Engine => "The computer could not start, and is trying again. If this lasts, \
            check your connection and reload."
            .into(),
        Trouble::Saves(Notice::Store(StoreError::Blocked)) => {
            "Storage is blocked in this browser. You can play on, but nothing will be saved.".into()
        }
        Trouble::Saves(Notice::Store(StoreError::Full) | Notice::HistoryShortened) => {
            "This browser’s storage is full, so new moves are not saved. To make room, export and \
             delete old games."
                .into()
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

pub fn restore_failed(error: RestoreError) -> String {
    let cause = match error {
        RestoreError::Store(StoreError::Full) => {
            "This browser’s storage has no room for that backup"
        }
        RestoreError::Store(StoreError::Blocked) => "Storage is blocked in this browser",
        _ => "A save here cannot be read, and would be overwritten. Reload to update",
    };
    format!("{cause}. Nothing has changed.")
}

/// One line for each kind of thing that a backup adds.
pub fn additions(new: &Additions) -> Vec<String> {
    let counts = [
        (new.games, "finished game"),
        (new.results, "campaign result"),
        (new.stars, "star"),
        (new.puzzles, "puzzle"),
        (new.lessons, "lesson"),
    ];
    let counts = counts.into_iter().filter(|&(number, _)| number > 0);
    let resumed =
        new.resumed.iter().map(|&mode| format!("A game under way in {}", mode_name(mode)));
    counts.map(|(number, noun)| count(number, noun)).chain(resumed).collect()
}

pub fn left_out(new: &Additions) -> String {
    if new.left_out.is_empty() {
        return String::new();
    }
    format!(
        "In {} you keep the game that is under way here; finish it and restore again for the \
         backup’s.",
        list(new.left_out.iter().copied().map(mode_name), "and")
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
