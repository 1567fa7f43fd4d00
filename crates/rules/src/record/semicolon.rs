//! A semicolon starts a comment, as in PGN, unless it stands between moves, as from a spreadsheet.

use super::{
    Cause,
    asides::take_line_comment,
    error::explained,
    result::take_result,
    scan::{LINE_ENDS, is_separator, take_while},
    word::{Move, tokens},
};
use crate::House;

/// What comes before a semicolon.
pub struct Before<'a> {
    /// The space after the last word.
    pub gap: &'a str,
    pub moves: &'a [Move],
    pub number_is_due: bool,
    /// Whether an earlier line had semicolons between its moves.
    pub has_list: bool,
}

/// Takes a semicolon, and gives its comment if it starts one.
pub fn take_semicolon<'a>(
    text: &mut &'a str,
    Before { gap, moves, number_is_due, has_list }: Before,
) -> Result<Option<&'a str>, Cause> {
    let after = text.trim_start_matches(';');
    let mut rest = after;
    let field = take_while(&mut rest, |c| !";{(".contains(c) && !LINE_ENDS.contains(&c));
    let mut words = field.split(is_separator).filter(|word| !word.is_empty());
    let starts_as_moves = words.next().is_none_or(is_notation);
    let all_moves = starts_as_moves && words.all(is_notation);

    let commented_out = field.starts_with(char::is_whitespace) && gap.contains(LINE_ENDS);
    let in_list = (has_list && all_moves && !field.trim().is_empty())
        || (rest.starts_with(';') && (all_moves || !field.contains(char::is_whitespace)));
    let next = field.trim_start().chars().next().and_then(House::from_letter);
    // Letters in one case take their sides from their order, so a lost one would not show.
    let mut latest = moves.iter().rev().take(2).map(|each| Some(each.origin.side()));
    let one_case =
        all_moves && !moves.is_empty() && latest.all(|side| side == next.map(House::side));
    let set_apart = gap.ends_with(char::is_whitespace);
    if commented_out || (!in_list && ((set_apart && !one_case) || !starts_as_moves)) {
        return Ok(Some(take_line_comment(text)));
    }
    let lacks_number = number_is_due && next.is_some();
    if lacks_number || (!in_list && (set_apart || !all_moves)) {
        let reason = "could be moves or a comment; remove the \";\", or use { }";
        return Err(Cause::NotAMove(explained(text, reason)));
    }
    *text = after;
    Ok(None)
}

fn is_notation(mut word: &str) -> bool {
    tokens(word).is_some() || take_result(&mut word, None).is_some()
}
