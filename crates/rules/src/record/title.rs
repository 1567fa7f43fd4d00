//! Text above some tags is a title, and is skipped, unless a game would be lost with it.

use super::{
    movetext::Movetext,
    playstrategy::starts_with_fen,
    scan::{LINE_ENDS, is_separator},
    start::looks_like_position,
    tags::take_tags,
    word::{Token, alternates, tokens},
};

/// Text that starts with this many moves is never a title.
pub const SURELY_A_GAME: usize = 8;
/// More moves in a row than this are a game, even among words.
const LONGEST_QUOTE: usize = 16;
const STRAY_TAGS: [&str; 6] = ["[Variant", "[Result", "[South", "[North", "[P1", "[P2"];

/// Whether `text` is only a title for the tagged game at the front of `below`.
pub fn is_title(text: &str, mut below: &str) -> bool {
    let outside_comments =
        text.split('{').map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    let mut columns = Vec::new();
    for line in outside_comments.flat_map(|part| part.split(LINE_ENDS)) {
        // A FEN has commas of its own.
        if line.split(|c: char| c.is_whitespace() || c == '"').any(starts_with_fen) {
            return false;
        }
        let (mut run, mut has_words) = (Vec::new(), false);
        for word in line.split(is_separator) {
            if looks_like_position(word) || starts_with_fen(word) || STRAY_TAGS.contains(&word) {
                return false;
            }
            match tokens(word).filter(|_| !could_be_name(word)) {
                Some(tokens) => run.extend(tokens.iter().filter_map(column)),
                // One letter after some moves is a slip of the pen.
                None if run.len() > 2 && matches!(word.as_bytes(), [b'A'..=b'z']) => {}
                None if run.len() > LONGEST_QUOTE => break,
                None => (run, has_words) = (Vec::new(), true),
            }
        }
        if !has_words || run.len() > LONGEST_QUOTE {
            columns.extend(run);
        }
    }
    // "F f" is a game, but "A" and "Be" are words.
    if columns.len() < 2 || text.trim().len() <= 2 {
        return true;
    }
    // A fault in the game below is reported when its turn comes.
    let mut game = Movetext::default();
    _ = take_tags(&mut below).and_then(|_| game.take(&mut below, None));
    game.moves.iter().map(|each| each.origin.column()).take(columns.len()).eq(columns)
}

fn column(token: &Token) -> Option<usize> {
    match token {
        Token::Move(written) => Some(written.origin.column()),
        _ => None,
    }
}

/// Such as "Dec." or "Abeba".
fn could_be_name(word: &str) -> bool {
    let word = word.trim_end_matches(['.', '!', '?']);
    (3..SURELY_A_GAME).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && !alternates(word)
}
