//! Comments and variations.

use super::{
    Cause, MAX_NESTING,
    scan::{LINE_ENDS, take_while},
    word::count_moves,
};

pub fn take_comment<'a>(text: &mut &'a str) -> Result<&'a str, Cause> {
    let (comment, rest) = text[1..].split_once('}').ok_or(Cause::Unmatched('{'))?;
    // A move and then a brace: this comment was left open, and a later one has closed it.
    let ends_in_move = |part: &str| {
        part.split_whitespace().next_back().and_then(count_moves).is_some_and(|moves| moves > 0)
    };
    if comment.rsplit('{').skip(1).any(ends_in_move) {
        return Err(Cause::Unmatched('{'));
    }
    *text = rest;
    Ok(comment)
}

/// Takes a comment that runs from a semicolon to the end of the line.
pub fn take_line_comment<'a>(text: &mut &'a str) -> &'a str {
    take_while(text, |c| !LINE_ENDS.contains(&c)).trim_start_matches(';')
}

/// Takes comments of both kinds, and the space after each.
pub fn take_comments<'a>(text: &mut &'a str) -> Vec<&'a str> {
    let mut comments = Vec::new();
    while let Some(comment) = match text.chars().next() {
        Some('{') => take_comment(text).ok(),
        Some(';') => Some(take_line_comment(text)),
        _ => None,
    } {
        comments.push(comment);
        *text = text.trim_start();
    }
    comments
}

/// Returns what is between its brackets.
pub fn take_variation<'a>(text: &mut &'a str) -> Result<&'a str, Cause> {
    let (whole, mut depth) = (*text, 0);
    loop {
        take_while(text, |c| !"{()".contains(c));
        match text.chars().next().ok_or(Cause::Unmatched('('))? {
            '{' => _ = take_comment(text)?,
            bracket => {
                *text = &text[1..];
                depth = if bracket == '(' { depth + 1 } else { depth - 1 };
                if depth > MAX_NESTING {
                    return Err(Cause::TooDeep);
                } else if depth == 0 {
                    return Ok(&whole[1..whole.len() - text.len() - 1]);
                }
            }
        }
    }
}
