//! The position that a game starts from: ours or PlayStrategy's, bare or as UCI names it.

use super::{
    Cause,
    playstrategy::{starts_with_fen, take_fen},
    scan::{DASHES, is_blank, take_keyword, take_word},
};
use crate::{Position, PositionError};

/// Takes a position, or `position startpos` or `position fen …`, if one comes next.
pub fn take_start(text: &mut &str) -> Result<Option<Position>, Cause> {
    let mut rest = *text;
    take_keyword(&mut rest, "position");
    let start = if take_keyword(&mut rest, "startpos") {
        Position::START
    } else {
        take_keyword(&mut rest, "fen");
        rest = rest.trim_start_matches(is_blank);
        if starts_with_fen(rest) {
            take_fen(&mut rest).map_err(Cause::Position)?
        } else {
            let word = take_word(&mut rest);
            if !looks_like_position(word) {
                return Ok(None);
            }
            word.replace(DASHES, "-").parse().map_err(Cause::Position)?
        }
    };
    *text = rest;
    Ok(Some(start))
}

/// Whether a position comes next, sound or not.
pub fn starts_with_position(mut text: &str) -> bool {
    take_start(&mut text) != Ok(None)
}

pub fn is_uci(mut text: &str) -> bool {
    take_keyword(&mut text, "position")
}

/// Reads a position that has nothing after it.
pub fn parse_start(mut text: &str) -> Result<Position, Cause> {
    let start = take_start(&mut text)?.filter(|_| text.trim().is_empty());
    start.ok_or(Cause::Position(PositionError::Malformed))
}

pub fn looks_like_position(word: &str) -> bool {
    word.split(DASHES).filter(|part| !part.is_empty()).count() > 7
        && word.contains(|c: char| c.is_ascii_digit())
}
