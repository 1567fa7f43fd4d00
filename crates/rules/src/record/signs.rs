//! What annotators put after a move: a mark on the move, or a verdict on the position.

use super::scan::{DASHES, take_number, take_while};
use crate::tree::Mark;

/// Who stands better, as it is typed.
const TYPED: [&str; 17] = [
    "=", "+=", "=+", "+/=", "=/+", "+-", "-+", "+/-", "-/+", "+--", "--+", "++--", "--++", "=/-",
    "-/=", "~", "=/~",
];
/// The same and other remarks, as they are printed.
const PRINTED: &str = "±∓⩲⩱∞≈□⨀⊙↑⇆∆Δ⟳";
/// Marks of two signs, as phones join them.
const JOINED: [(char, Mark); 4] =
    [('‼', Mark::Brilliant), ('⁇', Mark::Blunder), ('⁉', Mark::Interesting), ('⁈', Mark::Dubious)];

/// Takes one sign, and gives its mark if it is one. `None` if no sign comes next.
pub fn take_sign(text: &mut &str) -> Option<Option<Mark>> {
    if text.starts_with(['!', '?']) {
        let sign = take_while(text, |c| "!?".contains(c));
        return Some(Mark::ALL.into_iter().find(|it| it.sign() == sign));
    } else if let Some(glyph) = text.strip_prefix('$') {
        *text = glyph;
        return Some(take_number(text).and_then(|it| Mark::ALL.get(it.checked_sub(1)?)).copied());
    }
    for (joined, mark) in JOINED {
        if let Some(rest) = text.strip_prefix(joined) {
            *text = rest.trim_start_matches('\u{fe0f}');
            return Some(Some(mark));
        }
    }
    let sign = take_while(text, |c| "+=/~".contains(c) || DASHES.contains(&c) || is_printed(c));
    let is_gain = !sign.is_empty() && sign.chars().all(|c| c == '+');
    if is_gain {
        _ = take_number(text);
    }
    let is_verdict = sign.contains(is_printed) || TYPED.contains(&&*sign.replace(DASHES, "-"));
    (is_gain || is_verdict).then_some(None)
}

fn is_printed(c: char) -> bool {
    PRINTED.contains(c)
}

/// Whether a word is an engine's score, such as `+0.35`.
pub fn is_evaluation(word: &str) -> bool {
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = word.strip_prefix('+').or(word.strip_prefix(DASHES));
    unsigned.and_then(|it| it.split_once('.')).is_some_and(|it| digits(it.0) && digits(it.1))
}
