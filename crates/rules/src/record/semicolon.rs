//! A semicolon starts a comment, as in PGN, unless it stands between moves, as from a spreadsheet.

use super::{
    Cause,
    asides::take_line_comment,
    error::explained,
    result::take_result,
    scan::{LINE_ENDS, is_separator, take_while},
    word::tokens,
};

/// Takes a semicolon, and gives its comment if it starts one. `gap` is the space before it.
pub fn take_semicolon<'a>(
    text: &mut &'a str,
    gap: &str,
    number_is_due: bool,
) -> Result<Option<&'a str>, Cause> {
    let after = text.trim_start_matches(';');
    let mut rest = after;
    let field = take_while(&mut rest, |c| !";{(".contains(c) && !LINE_ENDS.contains(&c));
    let mut words = field.split(is_separator).filter(|word| !word.is_empty());
    let starts_as_moves = words.next().is_none_or(is_notation);
    let all_moves = starts_as_moves && words.all(is_notation);

    let spaced_after = field.starts_with(char::is_whitespace);
    let commented_out = spaced_after && gap.contains(LINE_ENDS);
    let in_list = rest.starts_with(';') && (all_moves || !field.contains(char::is_whitespace));
    let set_apart = gap.ends_with(char::is_whitespace);
    if commented_out || (!in_list && (set_apart || !starts_as_moves)) {
        return Ok(Some(take_line_comment(text)));
    }
    let lacks_number = number_is_due && field.trim_start().starts_with(char::is_alphabetic);
    if lacks_number || !(all_moves || in_list) {
        let reason = "could be moves or a comment; remove the \";\", or use { }";
        return Err(Cause::NotAMove(explained(text, reason)));
    }
    *text = after;
    Ok(None)
}

fn is_notation(mut word: &str) -> bool {
    tokens(word).is_some() || take_result(&mut word, None).is_some()
}
