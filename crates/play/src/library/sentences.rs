//! Games as records. These words may quote a file, so they are only ever shown as plain text.

use oware_rules::{
    IllegalMove, Position, PositionError, ReplayError, Side,
    record::{Cause, MAX_NESTING, MAX_PLIES, Record, RecordError},
    tree::Tree,
};

use super::import::Refusal;
use crate::{
    board::{Players, Stop, headline},
    say,
};

/// Who played, and how it ended.
pub fn heading(record: &Record, players: Players) -> String {
    let result = match (headline(&record.game, Stop::of(record), players), record.tag("Result")) {
        (Some(result), _) => say!("status.result", result = result),
        (None, Some(recorded)) => say!("games.recorded", result = recorded),
        (None, None) => say!("games.unfinished"),
    };
    let (south, north) = (record.tag("South"), record.tag("North"));
    if south.or(north).is_none() || players.waited_for().is_some() {
        return result;
    }
    let name = |tag: Option<&str>, side| tag.map_or_else(|| players.name(side), String::from);
    let (south, north) = (name(south, Side::South), name(north, Side::North));
    say!("games.players", result = result, south = south, north = north)
}

/// The players or else the event, if either is known.
pub fn title(tree: &Tree) -> Option<String> {
    let names = [("South", Side::South), ("North", Side::North)];
    let [south, north] =
        names.map(|(tag, side)| tree.tag(tag).map_or(Players::TWO_PEOPLE.name(side), String::from));
    let players = tree.tag("South").or(tree.tag("North"));
    let players = players.map(|_| say!("games.pair", south = south, north = north));
    players.or(tree.tag("Event").map(String::from))
}

/// A whole sentence, which names the file if there is one.
pub fn refusal(refusal: &Refusal, file: Option<&str>) -> String {
    let cause = match refusal {
        Refusal::Record(RecordError { game: ..=1, cause }) => self::cause(cause),
        Refusal::Record(RecordError { game, cause }) => {
            say!("record.in-game", n = *game, cause = self::cause(cause))
        }
        Refusal::Backup => say!("record.backup"),
        Refusal::BrokenZip => say!("record.broken-zip"),
        Refusal::TooBig => say!("record.too-many"),
        Refusal::LinkWithoutGame => say!("record.no-game-in-link"),
        Refusal::SpoiltLink => say!("record.spoilt-link"),
        Refusal::Unreadable => say!("record.unreadable"),
    };
    let Some(name) = file else {
        let mut letters = cause.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        return say!("record.error", cause = first.chain(letters).collect::<String>());
    };
    say!("record.in-file", name = name, cause = cause)
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::TooBig => say!("record.too-big"),
        Cause::TooLong => say!("record.too-long", n = MAX_PLIES),
        Cause::TooDeep => say!("record.too-deep", n = MAX_NESTING),
        Cause::Empty => say!("record.empty"),
        Cause::Unmatched(bracket) => say!("record.unmatched", bracket = *bracket),
        Cause::BadTag(text) => quoted(text, "record.bad-tag"),
        Cause::NotAMove(text) => quoted(text, "record.not-a-move"),
        Cause::Misnumbered { found, due } => {
            say!("record.misnumbered", found = found.to_string(), due = due.to_string())
        }
        Cause::Variant => say!("record.variant"),
        Cause::Position(PositionError::Malformed) => {
            say!("record.malformed", example = Position::START.to_string())
        }
        Cause::Position(PositionError::SeedCount(n)) => say!("record.seed-count", n = *n as usize),
        Cause::Move(ReplayError::NotAHouse(letter)) => say!("record.not-a-move", text = *letter),
        Cause::Move(ReplayError::Illegal { number, house, reason }) => {
            let key = match reason {
                IllegalMove::GameOver => "record.after-the-end",
                IllegalMove::WrongSide => "record.wrong-side",
                IllegalMove::EmptyHouse => "record.empty-house",
                IllegalMove::MustFeed => "record.must-feed",
                IllegalMove::Single => "record.single",
                IllegalMove::Endless => "record.endless",
            };
            say!(key, n = *number, letter = house.letter())
        }
    }
}

/// The reader gives some reasons in English, on a line after the text that it quotes.
fn quoted(text: &str, usual: &str) -> String {
    const REASONS: [(&str, &str); 7] = [
        ("is neither", "record.houses"),
        ("names other", "record.other-rules"),
        ("is the result", "record.no-such-result"),
        ("could be moves", "record.doubtful"),
        ("has two", "record.two-values"),
        ("is not a move; its last seed lands on ", "record.other-landing"),
        ("differs from", "record.other-start"),
    ];
    let (text, reason) = text.split_once('\n').unwrap_or((text, ""));
    let known = REASONS.iter().find_map(|&(start, key)| Some((key, reason.strip_prefix(start)?)));
    let (key, detail) = known.unwrap_or((usual, ""));
    say!(key, text = text, detail = detail)
}
