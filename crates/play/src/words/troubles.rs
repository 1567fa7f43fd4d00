//! What is said about saves and backups.

use super::{Joiner, join, list};
use crate::{Additions, BackupError, Notice, RestoreError, SaveKind, StoreError, say};

pub fn notice(notice: Notice) -> String {
    match notice {
        Notice::Store(StoreError::Blocked) => say!("trouble.blocked"),
        Notice::Store(StoreError::Full) | Notice::HistoryShortened => say!("trouble.full"),
        Notice::Damaged { kind, is_partly, is_copied } => join(&[
            say!(if is_partly { "trouble.partly" } else { "trouble.damaged" }, save = save(kind)),
            say!(if is_copied { "trouble.copied" } else { "trouble.not-copied" }),
        ]),
        Notice::Newer(kind) => say!("trouble.newer", save = save(kind)),
    }
}

pub fn backup_refused(error: BackupError) -> String {
    say!(match error {
        BackupError::NotABackup => "backup.not-one",
        BackupError::Damaged => "backup.damaged",
        BackupError::Newer => "backup.newer",
    })
}

pub fn restore_failed(error: RestoreError) -> String {
    say!(match error {
        RestoreError::Store(StoreError::Full) => "backup.no-room",
        RestoreError::Store(StoreError::Blocked) => "backup.blocked",
        RestoreError::Locked => "backup.locked",
    })
}

pub(crate) fn study_not_kept(error: RestoreError) -> String {
    say!(match error {
        RestoreError::Store(StoreError::Full) => "study.no-room",
        RestoreError::Store(StoreError::Blocked) => "study.blocked",
        RestoreError::Locked => "study.locked",
    })
}

/// One line for each kind of thing that a backup adds.
pub fn additions(new: &Additions) -> Vec<String> {
    let counts = [
        ("backup.games", new.games),
        ("backup.studies", new.studies),
        ("backup.fuller-studies", new.fuller_studies),
        ("backup.copied-studies", new.copied_studies),
        ("backup.friends", new.friends),
        ("backup.results", new.results),
        ("backup.stars", new.stars),
        ("backup.rated", new.rated),
        ("backup.reviews", new.reviews),
        ("backup.exercises", new.exercises),
        ("backup.puzzles", new.puzzles),
        ("backup.lessons", new.lessons),
    ];
    let counts = counts.into_iter().filter(|&(_, n)| n > 0).map(|(key, n)| say!(key, n = n));
    let resumed = new.resumed.iter().map(|venue| say!("backup.resumed", mode = venue.name()));
    counts.chain(resumed).collect()
}

/// Empty if nothing is left out.
pub fn left_out(new: &Additions) -> String {
    let modes: Vec<String> = new.left_out.iter().map(|venue| venue.name()).collect();
    if modes.is_empty() {
        String::new()
    } else {
        say!("backup.left-out", modes = list(&modes, Joiner::And))
    }
}

fn save(kind: SaveKind) -> String {
    say!(match kind {
        SaveKind::Game(venue) => return say!("trouble.game", mode = venue.name()),
        SaveKind::Friends => "trouble.friends",
        SaveKind::Scores => "trouble.scores",
        SaveKind::Ladder => "trouble.ladder",
        SaveKind::Rating => "trouble.rating",
        SaveKind::Puzzles => "trouble.puzzles",
        SaveKind::Training => "trouble.training",
        SaveKind::Mistakes => "trouble.mistakes",
        SaveKind::Archive => "trouble.history",
        SaveKind::Study => "trouble.study",
        SaveKind::Lessons => "trouble.lessons",
        SaveKind::Settings => "trouble.settings",
    })
}
