//! The result after the moves, and how it stands with the Result tag.

use std::cmp::Ordering;

use super::{
    scan::{DASHES, LINE_ENDS, is_blank, take_number, take_word},
    word::count_moves,
};

/// Every word is compared with the tag, so a longer one is not looked for.
const LONGEST_IN_WORDS: usize = 80;

/// Takes `*`, a score, or the words of the Result tag, if one comes next.
pub fn take_result(text: &mut &str, tagged: Option<&str>) -> Option<String> {
    if let Some(tagged) = tagged
        && let Some(rest) = after_copy(text, tagged)
    {
        *text = rest;
        return Some(tagged.into());
    }
    let mut rest = *text;
    let result = match rest.strip_prefix('*') {
        Some(after) => {
            rest = after;
            "*".into()
        }
        None => take_score(&mut rest)?.0,
    };
    take_word(&mut rest).is_empty().then(|| {
        *text = rest;
        result
    })
}

/// Whether two results are known to say the same.
pub fn agree(one: &str, other: &str) -> bool {
    match (Score::parse(one), Score::parse(other)) {
        (Some(one), Some(other)) if one.is_in_seeds() && other.is_in_seeds() => one == other,
        (Some(one), Some(other)) => one.lead() == other.lead(),
        _ => one == other,
    }
}

/// South's and North's seeds, or their points, with halves left out.
#[derive(PartialEq, Eq)]
struct Score(u8, u8);

impl Score {
    fn parse(text: &str) -> Option<Score> {
        let mut rest = text.trim();
        if rest.eq_ignore_ascii_case("draw") {
            return Some(Score(0, 0));
        }
        take_score(&mut rest).filter(|_| rest.is_empty()).map(|(_, score)| score)
    }

    fn is_in_seeds(&self) -> bool {
        self.0.saturating_add(self.1) > 2
    }

    fn lead(&self) -> Ordering {
        self.0.cmp(&self.1)
    }
}

/// Takes `25 - 23` or `1/2-1/2`, and spells it with a plain dash and no spaces.
fn take_score(text: &mut &str) -> Option<(String, Score)> {
    let (south_text, south) = take_share(text)?;
    *text = text.trim_start_matches(is_blank).strip_prefix(DASHES)?.trim_start_matches(is_blank);
    let (north_text, north) = take_share(text)?;
    Some((format!("{south_text}-{north_text}"), Score(south, north)))
}

fn take_share<'a>(text: &mut &'a str) -> Option<(&'a str, u8)> {
    let whole = *text;
    let share = match text.strip_prefix("1/2").or(text.strip_prefix('½')) {
        Some(rest) => {
            *text = rest;
            0
        }
        None => take_number(text)?.try_into().ok()?,
    };
    Some((&whole[..whole.len() - text.len()], share))
}

/// What follows a copy of the tag that ends its line. Aualé writes one, whatever the tag says.
fn after_copy<'a>(mut text: &'a str, tagged: &str) -> Option<&'a str> {
    if tagged.len() > LONGEST_IN_WORDS {
        return None;
    }
    for word in tagged.split_whitespace() {
        let (start, rest) = text.trim_start().split_at_checked(word.len())?;
        text = start.eq_ignore_ascii_case(word).then_some(rest)?;
    }
    let rest = text.trim_start_matches(is_blank);
    let ends_line = rest.is_empty() || rest.starts_with(LINE_ENDS) || rest.starts_with(['{', ';']);
    let could_be_moves = |word| count_moves(word).is_some_and(|moves| moves > 0);
    (ends_line && !tagged.split_whitespace().all(could_be_moves)).then_some(text)
}
