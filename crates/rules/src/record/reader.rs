//! Splits a file into games, and plays each through the rules.

use std::str::FromStr;

use super::{
    Cause, MAX_BYTES, Record, RecordError,
    branches::grow,
    commands,
    decode::decode,
    error::explained,
    movetext::{Aside, Movetext},
    playstrategy::seat_players,
    replay::{Surplus, replay},
    result::agree,
    tags::{Tags, known, next_tag_line, tagged_rules, tagged_start, take_tags},
    title::{SURELY_A_GAME, is_title},
};
use crate::tree::Tree;

/// A game with no comments yet, and all that stands among its moves.
pub struct Draft {
    pub record: Record,
    pub asides: Vec<(usize, Aside)>,
    /// Its letters are all in one case, which then says nothing of the side.
    pub one_case: bool,
}

/// Reads every game in a file. There is at least one, or else an error.
///
/// ```
/// # use oware_rules::record::*;
/// let records = read(b"1. F f *\n1. B e *")?;
/// assert_eq!(records[1].game.letters(), "Be");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, RecordError> {
    Ok(read_all(bytes, Surplus::Refused)?.into_iter().map(with_comments).collect())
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
    Ok(read_all(bytes, Surplus::LeftOut)?.into_iter().map(with_comments).collect())
}

/// As [`read`], with each game's variations, marks, drawings and line breaks. Brackets that hold
/// no legal line are kept as a comment. [`MAX_PLIES`](super::MAX_PLIES) counts every line's moves.
///
/// ```
/// # use oware_rules::record::*;
/// let tree = read_trees(b"1. F b (1... c! {safer}) 2. B")?.remove(0);
/// assert_eq!((tree.main_line().letters().as_str(), tree.extent()), ("FbB", (4, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_trees(bytes: &[u8]) -> Result<Vec<Tree>, RecordError> {
    grow_all(read_all(bytes, Surplus::Refused)?)
}

/// What [`read_to_the_end`] is to [`read`], for [`read_trees`].
pub fn read_trees_to_the_end(bytes: &[u8]) -> Result<Vec<Tree>, RecordError> {
    grow_all(read_all(bytes, Surplus::LeftOut)?)
}

/// Reads back a tree's own text. That may be longer than any file that is read, since a letter can
/// take more bytes than it did in its file.
impl FromStr for Tree {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Tree, RecordError> {
        Ok(grow_all(read_text(text, Surplus::Refused)?)?.swap_remove(0))
    }
}

fn grow_all(drafts: Vec<Draft>) -> Result<Vec<Tree>, RecordError> {
    let numbered = drafts.into_iter().zip(1..);
    numbered.map(|(draft, game)| grow(draft).map_err(|cause| RecordError { game, cause })).collect()
}

fn with_comments(Draft { mut record, asides, .. }: Draft) -> Record {
    for (plies, aside) in asides {
        let Aside::Comment(text) = aside else { continue };
        let text = commands::words(&text).split_whitespace().collect::<Vec<_>>().join(" ");
        record.comments.extend(Some((plies, text)).filter(|it| !it.1.is_empty()));
    }
    record
}

fn read_all(bytes: &[u8], surplus: Surplus) -> Result<Vec<Draft>, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError { game: 1, cause: Cause::TooBig });
    }
    // Marks and spaces of no width, and the end-of-file byte of old Windows programs.
    read_text(&decode(bytes).replace(['\u{feff}', '\u{200b}', '\u{1a}'], ""), surplus)
}

fn read_text(text: &str, surplus: Surplus) -> Result<Vec<Draft>, RecordError> {
    let mut records = Vec::new();
    match read_into(text, surplus, &mut records) {
        Err(cause) => Err(RecordError { game: records.len() + 1, cause }),
        Ok(()) if records.is_empty() => Err(RecordError { game: 1, cause: Cause::Empty }),
        Ok(()) => Ok(records),
    }
}

fn read_into(mut text: &str, surplus: Surplus, records: &mut Vec<Draft>) -> Result<(), Cause> {
    let mut position_above = None;
    while !text.is_empty() {
        let (tags, comments) = take_tags(&mut text)?;
        let mut body;
        (body, text) = text.split_at(next_tag_line(text).unwrap_or(text.len()));
        if !tags.is_empty() {
            // Another game's moves would be refused for the wrong reason.
            tagged_rules(&tags)?;
            let mut moves = Movetext::new(tagged_start(&tags)?);
            comments.into_iter().for_each(|comment| moves.comment(comment));
            position_above.take().map_or(Ok(()), |start| moves.start_from(start))?;
            moves.take(&mut body, known(&tags, "Result").next())?;
            records.push(assemble(tags, moves, surplus)?);
        }
        let above_tags = !text.is_empty();
        // A title runs down to the tags, so the text is searched for one only once.
        let mut may_be_title = above_tags;
        while !body.is_empty() {
            let (untagged, mut moves) = (body, Movetext::default());
            let taken = moves.take(&mut body, None);
            let concluded = taken.is_ok() && moves.result.is_some();
            if !concluded
                && std::mem::take(&mut may_be_title)
                && moves.start.is_none()
                && moves.moves.len() < SURELY_A_GAME
                && is_title(untagged, text)
            {
                break;
            }
            taken?;
            let is_numbered = moves.numbering.row_length(moves.moves.len()).is_some();
            match (moves.moves.is_empty(), moves.start, moves.result.as_deref()) {
                (true, start, None) if above_tags && body.is_empty() => position_above = start,
                // As in "1. 64-21", which may be moves.
                (true, None, Some(score)) if !above_tags && is_numbered && score != "*" => {
                    return Err(Cause::NotAMove(explained(score, "is the result of no game")));
                }
                (true, None, _) => {}
                _ => records.push(assemble(Tags::new(), moves, surplus)?),
            }
        }
    }
    Ok(())
}

fn assemble(
    mut tags: Tags,
    Movetext { start, moves, mut asides, result, numbering, sequence, .. }: Movetext,
    surplus: Surplus,
) -> Result<Draft, Cause> {
    // A lost row makes later moves illegal, so its number is the better clue.
    sequence.check()?;
    let game = replay(tagged_rules(&tags)?, start, &moves, surplus)?;
    numbering.check(&game)?;
    asides.retain(|&(plies, _)| plies <= game.plies());

    let tagged = known(&tags, "Result").next();
    if let (Some(tagged), Some(typed)) = (tagged, &result)
        && typed != "*"
        && !agree(tagged, typed)
    {
        asides.push((game.plies(), Aside::Comment(typed.clone())));
    }
    let result = result.filter(|_| tagged.is_none());
    tags.retain(|(name, _)| {
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        !(is("Variant")
            || is("FEN")
            || (is("Houses") && game.rules().has_rounds())
            || (is("Result") && result.is_some()))
    });
    tags.extend(result.map(|result| ("Result".into(), result)));
    seat_players(&mut tags);
    let one_case = moves.iter().zip(game.moves()).any(|(written, house)| written.origin != house);
    Ok(Draft { record: Record { game, tags, comments: Vec::new() }, asides, one_case })
}
