//! The lines such as `[South "Ama"]` that head a game.

use super::{
    Cause,
    asides::take_comments,
    error::{excerpt, explained},
    scan::LINE_ENDS,
    start::parse_start,
};
use crate::{Position, Rules};

pub type Tags = Vec<(String, String)>;

/// Where the next line that starts with a tag begins, outside any comment.
pub fn next_tag_line(text: &str) -> Option<usize> {
    let (mut offset, mut in_comment) = (0, false);
    for line in text.split_inclusive(LINE_ENDS) {
        if offset > 0 && !in_comment && starts_like_tag(line) {
            return Some(offset);
        }
        for c in line.chars() {
            match c {
                ';' if !in_comment => break,
                '{' | '}' => in_comment = c == '{',
                _ => {}
            }
        }
        offset += line.len();
    }
    None
}

fn starts_like_tag(text: &str) -> bool {
    text.trim_start().strip_prefix('[').is_some_and(|rest| {
        rest.trim_start().trim_start_matches(is_name_letter).trim_start().starts_with(is_quote)
    })
}

fn is_name_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn is_quote(c: char) -> bool {
    "\"“”„".contains(c)
}

/// Takes one game's tags, and the comments among them. A name that comes round again starts the
/// next game.
pub fn take_tags<'a>(text: &mut &'a str) -> Result<(Tags, Vec<&'a str>), Cause> {
    let (mut tags, mut comments) = (Tags::new(), Vec::new());
    loop {
        let mut tag = text.trim_start();
        let above = if tags.is_empty() { Vec::new() } else { take_comments(&mut tag) };
        if !starts_like_tag(tag) {
            break;
        }
        let (name, value, rest) = split_tag(tag).ok_or_else(|| Cause::BadTag(excerpt(tag)))?;
        if tags.first().is_some_and(|(first, _)| first == name) {
            break;
        }
        tags.push((name.into(), value));
        comments.extend(above);
        *text = rest;
    }
    Ok((tags, comments))
}

/// The name, the value and what follows. A value ends at the first bare quote before a `]`.
fn split_tag(tag: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = tag[1..].split_once(is_quote)?;
    let (mut value, mut letters) = (String::new(), rest.chars());
    loop {
        match letters.next().filter(|c| !LINE_ENDS.contains(c))? {
            '\\' if letters.as_str().starts_with(|c| c == '\\' || is_quote(c)) => {
                value.push(letters.next()?)
            }
            c if is_quote(c) && letters.as_str().trim_start_matches(' ').starts_with(']') => {
                return Some((name.trim(), value, letters.as_str().split_once(']')?.1));
            }
            c => value.push(c),
        }
    }
}

/// The rules that the tags name, if any, provided that they are of this game.
pub fn tagged_rules(tags: &Tags) -> Result<Option<Rules>, Cause> {
    let Some(variant) = only(tags, "Variant")? else { return Ok(None) };
    let name =
        variant.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").replace("oware", "");
    Ok(Some(match &*name {
        "" | "abapa" => Rules::Abapa,
        "ouril" | "ouri" => Rules::Ouril,
        "namnam" | "anananan" => match only(tags, "Houses")?.map(str::trim) {
            None | Some("9") => Rules::NAM_NAM,
            Some("12") => Rules::NamNam { is_full: true },
            Some(_) => return Err(Cause::BadTag(explained("Houses", "is neither 9 nor 12"))),
        },
        _ => return Err(Cause::Variant),
    }))
}

/// The position that they name, if any.
pub fn tagged_start(tags: &Tags) -> Result<Option<Position>, Cause> {
    only(tags, "FEN")?.map(parse_start).transpose()
}

/// A tag's values, without those that say nothing.
pub fn known<'a>(tags: &'a Tags, name: &str) -> impl Iterator<Item = &'a str> {
    let named = tags.iter().filter(|(known, _)| known.eq_ignore_ascii_case(name));
    named.map(|(_, value)| value.as_str()).filter(|value| is_known(value))
}

/// The known value of a tag that cannot have two.
fn only<'a>(tags: &'a Tags, name: &str) -> Result<Option<&'a str>, Cause> {
    let mut values = known(tags, name);
    let first = values.next();
    if values.any(|value| Some(value) != first) {
        return Err(Cause::BadTag(explained(name, "has two different values")));
    }
    Ok(first)
}

pub fn is_known(value: &str) -> bool {
    !matches!(value, "" | "?" | "*")
}
