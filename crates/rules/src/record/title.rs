//! Text above some tags is a title, and is skipped, unless there is a game in it.

use super::{
    playstrategy::starts_with_fen,
    scan::is_separator,
    start::looks_like_position,
    word::{Token, alternates, tokens},
};

/// This many moves are never a title, whatever their case.
pub const SURELY_A_GAME: usize = 8;
/// Among other words, this many moves in a row are a game. Half as many will do with a number.
const MOVES_AMONG_WORDS: usize = 6;
const STRAY_TAGS: [&str; 6] = ["[Variant", "[Result", "[South", "[North", "[P1", "[P2"];

pub fn is_title(text: &str) -> bool {
    let outside_comments =
        text.split('{').map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    let (mut moves, mut numbered, mut has_words) = (0, false, false);
    for word in outside_comments.flat_map(|part| part.split(|c| is_separator(c) || c == '"')) {
        if looks_like_position(word) || starts_with_fen(word) || STRAY_TAGS.contains(&word) {
            return false;
        }
        let Some(tokens) = tokens(word).filter(|_| !could_be_name(word)) else {
            (moves, numbered, has_words) = (0, false, true);
            continue;
        };
        for token in tokens {
            match token {
                Token::Move(_) => moves += 1,
                Token::Number { bare, .. } => numbered |= !bare,
                Token::Gain(_) => {}
            }
        }
        if moves >= if numbered { MOVES_AMONG_WORDS / 2 } else { MOVES_AMONG_WORDS } {
            return false;
        }
    }
    // "F f" and "1. F" are games, but "A" and "Be" are words.
    has_words || moves + usize::from(numbered) < 2 || text.trim().len() <= 2
}

/// Such as "Dec." or "Abeba".
fn could_be_name(word: &str) -> bool {
    let word = word.trim_end_matches(['.', '!', '?']);
    (3..SURELY_A_GAME).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && !alternates(word)
}
