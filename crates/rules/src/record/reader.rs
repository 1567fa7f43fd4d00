//! Splits a file into games, and plays each through the rules.

use super::{
    Cause, MAX_BYTES, Record, RecordError,
    decode::decode,
    error::excerpt,
    movetext::Movetext,
    replay::{Surplus, replay},
};
use crate::Game;

/// Untagged text above some tags is a title, unless it starts with this many moves.
const SHORTEST_UNTITLED_GAME: usize = 8;

type Tags = Vec<(String, String)>;

/// Reads every game in a file. There is at least one, or else an error.
///
/// ```
/// # use oware_rules::record::*;
/// let records = read(b"1. F f *\n1. B e *")?;
/// assert_eq!(records[1].game.letters(), "Be");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, RecordError> {
    read_all(bytes, Surplus::Refused)
}

/// As [`read`], but moves after a game's end, and their comments, are left out and not refused.
///
/// ```
/// # use oware_rules::record::*;
/// let text = b"0-0-0-0-0-1-1-1-0-0-0-0-23-22-S F b";
/// assert!(read(text).is_err());
/// assert_eq!(read_to_the_end(text)?[0].game.letters(), "F");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_to_the_end(bytes: &[u8]) -> Result<Vec<Record>, RecordError> {
    read_all(bytes, Surplus::LeftOut)
}

fn read_all(bytes: &[u8], surplus: Surplus) -> Result<Vec<Record>, RecordError> {
    let mut records = Vec::new();
    let read = if bytes.len() > MAX_BYTES {
        Err(Cause::TooBig)
    } else {
        read_into(&decode(bytes), surplus, &mut records)
    };
    match read {
        Err(cause) => Err(RecordError { game: records.len() + 1, cause }),
        Ok(()) if records.is_empty() => Err(RecordError { game: 1, cause: Cause::Empty }),
        Ok(()) => Ok(records),
    }
}

fn read_into(mut text: &str, surplus: Surplus, records: &mut Vec<Record>) -> Result<(), Cause> {
    while !text.is_empty() {
        let mut tags = take_tags(&mut text)?;
        let mut body;
        (body, text) = text.split_at(next_tag_line(text).unwrap_or(text.len()));
        loop {
            let is_tagged = !tags.is_empty();
            let mut moves = Movetext::default();
            let taken = moves.take(&mut body);
            if !is_tagged && !text.is_empty() && moves.moves.len() < SHORTEST_UNTITLED_GAME {
                break;
            }
            let has_position = moves.start.is_some();
            let record =
                taken.and_then(|()| assemble(std::mem::take(&mut tags), moves, surplus))?;
            if is_tagged || has_position || record.game != Game::default() {
                records.push(record);
            }
            if body.is_empty() {
                break;
            }
        }
    }
    Ok(())
}

/// Where the next line that starts with a tag begins, outside any comment.
fn next_tag_line(text: &str) -> Option<usize> {
    let (mut offset, mut in_comment) = (0, false);
    for line in text.split_inclusive(['\n', '\r']) {
        if offset > 0 && !in_comment && starts_like_tag(line) {
            return Some(offset);
        }
        in_comment = line.rfind(['{', '}']).map_or(in_comment, |at| line[at..].starts_with('{'));
        offset += line.len();
    }
    None
}

fn starts_like_tag(text: &str) -> bool {
    text.trim_start().strip_prefix('[').is_some_and(|rest| {
        rest.trim_start().trim_start_matches(is_name_letter).trim_start().starts_with(is_quote)
    })
}

fn is_name_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn is_quote(c: char) -> bool {
    "\"“”„".contains(c)
}

/// Takes one game's tags. A name that comes round again starts the next game.
fn take_tags(text: &mut &str) -> Result<Tags, Cause> {
    let mut tags = Tags::new();
    while starts_like_tag(text) {
        let tag = text.trim_start();
        let (name, value, rest) = split_tag(tag).ok_or_else(|| Cause::BadTag(excerpt(tag)))?;
        if tags.first().is_some_and(|(first, _)| first == name) {
            break;
        }
        tags.push((name.into(), value));
        *text = rest;
    }
    Ok(tags)
}

/// The name, the value and what follows. A value ends at the first bare quote before a `]`.
fn split_tag(tag: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = tag[1..].split_once(is_quote)?;
    let (mut value, mut letters) = (String::new(), rest.chars());
    loop {
        match letters.next().filter(|&c| c != '\n')? {
            '\\' if letters.as_str().starts_with(|c| c == '\\' || is_quote(c)) => {
                value.push(letters.next()?)
            }
            c if is_quote(c) && letters.as_str().trim_start_matches(' ').starts_with(']') => {
                return Some((name.trim(), value, letters.as_str().split_once(']')?.1));
            }
            c => value.push(c),
        }
    }
}

fn assemble(
    tags: Tags,
    Movetext { start, moves, comments, result }: Movetext,
    surplus: Surplus,
) -> Result<Record, Cause> {
    let mut record = Record { game: Game::default(), tags, comments };
    let is_abapa = |variant: &str| {
        let mut words =
            variant.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.all(|word| word.eq_ignore_ascii_case("oware") || word.eq_ignore_ascii_case("abapa"))
    };
    if !record.tag("Variant").is_none_or(is_abapa) {
        return Err(Cause::Variant);
    }
    let fen = record.tag("FEN").map(str::parse).transpose().map_err(Cause::Position)?;
    record.game = replay(fen.or(start), &moves, surplus)?;
    record.comments.retain(|&(plies, _)| plies <= record.game.plies());

    let result = result.filter(|_| record.tag("Result").is_none());
    let dropped = |name: &str| {
        ["Variant", "FEN"]
            .into_iter()
            .chain(result.as_ref().map(|_| "Result"))
            .any(|n| n.eq_ignore_ascii_case(name))
    };
    record.tags.retain(|(name, _)| !dropped(name));
    record.tags.extend(result.map(|result| ("Result".into(), result)));
    Ok(record)
}
