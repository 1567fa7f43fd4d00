//! The position that a game starts from: bare, or as UCI names it.

use super::{
    Cause,
    scan::{DASHES, is_blank, take_keyword, take_word},
};
use crate::Position;

/// Takes a position, or `position startpos` or `position fen …`, if one comes next.
pub fn take_start(text: &mut &str) -> Result<Option<Position>, Cause> {
    let mut rest = *text;
    take_keyword(&mut rest, "position");
    let start = if take_keyword(&mut rest, "startpos") {
        Position::START
    } else {
        take_keyword(&mut rest, "fen");
        rest = rest.trim_start_matches(is_blank);
        let word = take_word(&mut rest);
        if !looks_like_position(word) {
            return Ok(None);
        }
        word.replace(DASHES, "-").parse().map_err(Cause::Position)?
    };
    *text = rest;
    Ok(Some(start))
}

fn looks_like_position(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit()) && word.matches(DASHES).count() > 6
}
