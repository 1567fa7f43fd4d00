//! Games as records. These words may quote a file, so they are only ever shown as plain text.

use oware_rules::{
    IllegalMove, Position, PositionError, ReplayError, Side,
    record::{Cause, MAX_NESTING, MAX_PLIES, Record, RecordError},
    tree::Tree,
};

use super::{DateStyle, date, finish, mode_name};
use crate::{Archived, Day, Seats, Stop, import::Refusal, say, study::Study};

/// Who played, and how it ended.
pub fn heading(record: &Record, seats: Seats) -> String {
    let result =
        match (finish::headline(&record.game, Stop::of(record), seats), record.tag("Result")) {
            (Some(result), _) => say!("status.result", result = result),
            (None, Some(recorded)) => say!("games.recorded", result = recorded),
            (None, None) => say!("games.unfinished"),
        };
    let (south, north) = (record.tag("South"), record.tag("North"));
    if south.or(north).is_none() || seats.computer().is_some() {
        return result;
    }
    let name = |tag: Option<&str>, side| tag.map_or_else(|| seats.name(side), String::from);
    let (south, north) = (name(south, Side::South), name(north, Side::North));
    say!("games.players", result = result, south = south, north = north)
}

/// The players or else the event, if either is known.
pub fn title(tree: &Tree) -> Option<String> {
    let names = [("South", Side::South), ("North", Side::North)];
    let [south, north] =
        names.map(|(tag, side)| tree.tag(tag).map_or(Seats::TWO_PEOPLE.name(side), String::from));
    let players = tree.tag("South").or(tree.tag("North"));
    let players = players.map(|_| say!("games.pair", south = south, north = north));
    players.or(tree.tag("Event").map(String::from))
}

/// What a study of these games is called, until it is given a name.
pub fn study_name(trees: &[Tree], today: Day) -> String {
    let known = match trees {
        [only] => title(only),
        _ => trees.first().and_then(|first| first.tag("Event")).map(String::from),
    };
    known.unwrap_or_else(|| say!("study.unnamed", date = date(today, DateStyle::WithYear)))
}

/// Its size, and the day of its last change.
pub fn study_details(study: &Study) -> String {
    let day = study.changed.map(|(day, _)| date(day, DateStyle::WithYear)).unwrap_or_default();
    say!("study.details", games = say!("count.games", n = study.count()), date = day)
}

/// The mode, the opponent and the date.
pub fn details(own: &Archived) -> String {
    let (mode, date) = (mode_name(own.mode), date(own.day, DateStyle::WithYear));
    let (seats, sheet) = (own.seats(), &own.sheet);
    let [south, name] = Side::BOTH.map(|side| seats.name(side));
    let details = match (own.equal, own.rung, sheet.you) {
        (Some(equal), ..) => say!("games.equal", name = name, rating = equal, date = date),
        (_, Some(_), _) => say!("games.against", mode = mode, name = name, date = date),
        (.., Some(you)) => say!("games.by-link", name = seats.name(!you), date = date),
        _ if seats == Seats::TWO_PEOPLE => say!("games.between", mode = mode, date = date),
        _ => say!(
            "games.between",
            mode = say!("games.pair", south = south, north = name),
            date = date
        ),
    };
    let agreed = (own.stop() == Some(Stop::Agreed)).then(|| say!("games.agreed"));
    let more = agreed.into_iter().chain(sheet.clock.as_ref().map(|it| finish::control(it.0)));
    more.fold(details, |details, more| say!("games.more", details = details, more = more))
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
            };
            say!(key, n = *number, letter = house.letter())
        }
    }
}

/// The reader gives some reasons in English, on a line after the text that it quotes.
fn quoted(text: &str, usual: &str) -> String {
    const REASONS: [(&str, &str); 5] = [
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
