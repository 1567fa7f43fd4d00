//! Takes pieces from the front of a text.

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];
pub const DASHES: [char; 4] = ['-', '–', '—', '−'];

/// Spreadsheets put quotes round their cells, and chat programs put backticks round a record.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '“' | '”' | '`')
}

pub fn take_while<'a>(text: &mut &'a str, wanted: impl Fn(char) -> bool) -> &'a str {
    let (taken, rest) = text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()));
    *text = rest;
    taken
}

pub fn take_number(text: &mut &str) -> Option<usize> {
    take_while(text, |c| c.is_ascii_digit()).parse().ok()
}

/// Takes all up to a separator or a bracket. The bracket of "1)" belongs to its number.
pub fn take_word<'a>(text: &mut &'a str) -> &'a str {
    let whole = *text;
    let word = take_while(text, |c| !is_separator(c) && !"{}()".contains(c));
    if !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()) {
        *text = text.strip_prefix(')').unwrap_or(text);
    }
    &whole[..whole.len() - text.len()]
}

/// Takes this word, in any case, if it comes next on the line.
pub fn take_keyword(text: &mut &str, keyword: &str) -> bool {
    let mut rest = text.trim_start_matches(is_blank);
    let found = take_word(&mut rest).eq_ignore_ascii_case(keyword);
    if found {
        *text = rest;
    }
    found
}

/// Takes the rest of a line that only says how the text is written: Excel's `sep=;`, or the name
/// after a Markdown fence.
pub fn take_format_line(text: &mut &str) -> bool {
    let mut rest = *text;
    let word = take_while(&mut rest, |c| c.is_ascii_alphabetic() || c == '=');
    take_while(&mut rest, |c| ",;".contains(c) || is_blank(c));
    let is_format = ["sep=", "ogn", "pgn", "csv", "text", "txt"].contains(&word);
    let found = is_format && rest.starts_with(LINE_ENDS);
    if found {
        *text = rest;
    }
    found
}

/// Whether it is space within a line.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() && !LINE_ENDS.contains(&c)
}
