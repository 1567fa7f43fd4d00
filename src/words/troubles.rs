use oware_play::{Notice, SaveKind, StoreError};

use super::mode_name;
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
        Trouble::Saves(Notice::Damaged(kind)) => {
            format!(
                "Your saved {} could not be read. We kept a copy, and you can play on.",
                save(kind)
            )
        }
        Trouble::Saves(Notice::Newer(kind)) => format!(
            "A newer version saved your {}. We left that untouched; reload to update.",
            save(kind)
        ),
    }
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
