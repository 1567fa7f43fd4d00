//! A semicolon starts a comment, as in PGN, unless it stands between moves, as from a spreadsheet.

use super::{
    Cause,
    asides::take_line_comment,
    error::explained,
    result::take_result,
    scan::{LINE_ENDS, is_separator, take_while},
    word::tokens,
};
use crate::House;

/// What comes before a semicolon.
pub struct Before<'a> {
    /// The space after the last word.
    pub gap: &'a str,
    /// How many moves have followed the latest move number.
    pub row_length: Option<usize>,
    /// Whether an earlier line had semicolons between its moves.
    pub has_list: bool,
}

/// Takes a semicolon, and gives its comment if it starts one.
pub fn take_semicolon<'a>(
    text: &mut &'a str,
    Before { gap, row_length, has_list }: Before,
) -> Result<Option<&'a str>, Cause> {
    let after = text.trim_start_matches(';');
    let mut rest = after;
    let field = take_while(&mut rest, |c| !";{(".contains(c) && !LINE_ENDS.contains(&c));
    let mut words = field.split(is_separator).filter(|word| !word.is_empty());
    let starts_as_moves = words.next().is_none_or(is_notation);
    let all_moves = starts_as_moves && words.all(is_notation);

    let in_list = (has_list && all_moves)
        || (rest.starts_with(';') && (all_moves || !field.contains(char::is_whitespace)));
    let starts_line = field.starts_with(char::is_whitespace) && gap.contains(LINE_ENDS);
    let commented_out = starts_line && (!in_list || field.contains('.'));
    // The game goes on without these moves, or has no number for them.
    let first_word = field.split_whitespace().next().unwrap_or_default();
    let is_replaced = row_length.is_some()
        && first_word.ends_with('.')
        && rest.trim_start().starts_with(first_word);
    let lacks_number =
        row_length == Some(2) && first_word.starts_with(|c| House::from_letter(c).is_some());
    let is_doubtful = !in_list && (!all_moves || lacks_number || is_replaced);
    if commented_out || (is_doubtful && (!starts_as_moves || gap.ends_with(char::is_whitespace))) {
        return Ok(Some(take_line_comment(text)));
    } else if is_doubtful {
        let reason = "could be moves or a comment; remove the \";\", or use { }";
        return Err(Cause::NotAMove(explained(text, reason)));
    }
    *text = after;
    Ok(None)
}

fn is_notation(mut word: &str) -> bool {
    tokens(word).is_some() || take_result(&mut word, None).is_some()
}
