//! Games as records. Names and comments from a file are only ever shown as plain text.

use leptos::prelude::ReadUntracked;
use oware_play::Archived;
use oware_rules::{Game, Side, record::Record};

use super::{Names, mode_name, status};
use crate::context::Oware;

/// What is known of a game: from a file that was just read, or from the player's own games.
pub fn about(oware: Oware, game: &Game) -> (Names, Record) {
    let imported =
        oware.imported.read_untracked().iter().find(|record| record.game == *game).cloned();
    let own = oware.peek(|app| app.archive().find(game).cloned());
    match (imported, own) {
        (Some(record), _) => (Names::TWO_PLAYERS, record),
        (_, Some(own)) => (Names::against(own.rung), of_own(&own).unwrap_or_default()),
        _ => (Names::TWO_PLAYERS, Record { game: game.clone(), ..Record::default() }),
    }
}

pub fn of_own(own: &Archived) -> Option<Record> {
    let names = Names::against(own.rung);
    let tags = [
        ("Event", mode_name(own.mode).into()),
        ("Date", own.day.to_string().replace('-', ".")),
        ("South", if names.is_you(Side::South) { "Player" } else { "South" }.into()),
        ("North", names.of(Side::North).into()),
    ];
    let tags = tags.map(|(name, value)| (name.into(), value)).into();
    Some(Record { game: own.game()?, tags, comments: Vec::new() })
}

/// Who played, and how it ended.
pub fn heading(record: &Record, names: Names) -> String {
    let result = match (record.game.outcome(), record.tag("Result")) {
        (Some(outcome), _) => status::result(outcome, names),
        (None, Some(recorded)) => format!("Unfinished, recorded as {recorded}."),
        (None, None) => "Unfinished.".into(),
    };
    match (record.tag("South"), record.tag("North")) {
        (None, None) => result,
        _ if names.is_you(Side::South) => result,
        (south, north) => {
            format!("{result} {} v {}", south.unwrap_or("South"), north.unwrap_or("North"))
        }
    }
}
