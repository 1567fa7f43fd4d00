//! Games as records. Names and comments from a file are only ever shown as plain text.

use oware_play::{Archived, activities::Origin, import::Refusal};
use oware_rules::{Game, Side, record::Record};

use super::{Names, mode_name, status};

/// What is known of a game: from a file that was just read, or from the player's own games.
pub fn about(origin: Option<Origin>, game: &Game) -> (Names, Record) {
    match origin {
        Some(Origin::Imported(record)) => (Names::TWO_PLAYERS, record),
        Some(Origin::Own(own)) => (Names::against(own.rung), of_own(&own).unwrap_or_default()),
        _ => (Names::TWO_PLAYERS, Record { game: game.clone(), ..Record::default() }),
    }
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Record(error) => return error.to_string(),
        Refusal::Backup => "that is a backup, so restore it on the Backup screen",
        Refusal::BrokenZip => "the zip is damaged or cut short",
        Refusal::TooBig => "that is more than 16 MB of games",
        _ => "that link has no game in it, and may have been cut short",
    }
    .into()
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
