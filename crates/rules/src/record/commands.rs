//! Drawings travel in a comment, as they do in chess: `[%csl Yb]` is a ring and `[%cal YFb]` an
//! arrow, each after a letter for its colour. So does a clock, as `[%clk 0:14:55]`.
//! Other programs' commands, such as `[%eval 0.3]`, are left out.

use crate::{House, tree::Note};

/// Starts a comment that belongs before the first move, where Aualé could not read it.
pub const BEFORE: &str = "[%before]";

/// Aualé ends a variation at any `)`, even in a comment. A command can stand for it, because no
/// comment's own text holds one.
pub fn escape(comment: &str) -> String {
    comment.replace(')', "[%rparen]")
}

/// The comment on the start, if that is all that a pair of brackets holds.
pub fn bracketed_opening(variation: &str) -> Option<&str> {
    let comment = variation.trim().strip_prefix('{')?.strip_suffix('}')?;
    (comment.trim_start().starts_with(BEFORE) && !comment.contains('}')).then_some(comment)
}

pub fn write(note: &Note) -> String {
    let command = |name: &str, letters: usize| {
        let shapes = note.shapes().iter().filter(|[from, to]| (from == to) == (letters == 1));
        let shapes = shapes.map(|shape| format!("Y{}", crate::letters(shape[..letters].to_vec())));
        let list = shapes.collect::<Vec<_>>().join(",");
        if list.is_empty() { list } else { format!("[%{name} {list}] ") }
    };
    let clock =
        note.clock.map(|it| format!("[%clk {}:{:02}:{:02}] ", it / 3_600, it / 60 % 60, it % 60));
    (clock.unwrap_or_default() + &command("csl", 1) + &command("cal", 2) + note.comment())
        .trim_end()
        .into()
}

pub fn read(comment: &str, note: &mut Note) {
    let (words, commands) = split(comment);
    for (name, value) in commands {
        match name {
            "clk" => note.clock = clock(value).or(note.clock),
            "csl" | "cal" => {
                for shape in value.split(',').filter_map(shape) {
                    if !note.shapes().contains(&shape) {
                        note.toggle(shape);
                    }
                }
            }
            _ => {}
        }
    }
    note.append(&words);
}

/// A comment without its commands.
pub fn words(comment: &str) -> String {
    split(comment).0
}

/// A comment's words, and each command's name and value.
fn split(comment: &str) -> (String, Vec<(&str, &str)>) {
    let mut parts = comment.split("[%");
    let (mut words, mut commands) = (parts.next().unwrap_or_default().to_string(), Vec::new());
    for part in parts {
        let is_named = part.starts_with(|c: char| c.is_ascii_alphabetic());
        match part.split_once(']').filter(|_| is_named) {
            None => words.extend(["[%", part]),
            Some(("rparen", rest)) => words.extend([")", rest]),
            Some((command, rest)) => {
                commands.push(command.split_once(char::is_whitespace).unwrap_or((command, "")));
                let has_gap = words.ends_with(char::is_whitespace);
                words += if has_gap { rest.trim_start_matches(' ') } else { rest };
            }
        }
    }
    (words, commands)
}

/// In whole seconds.
fn clock(reading: &str) -> Option<u32> {
    let mut parts = reading.split('.').next()?.split(':');
    parts.try_fold(0_u32, |sum, part| sum.checked_mul(60)?.checked_add(part.trim().parse().ok()?))
}

fn shape(text: &str) -> Option<[House; 2]> {
    let houses: Vec<_> = text.trim().chars().skip(1).map(House::from_letter).collect();
    match houses[..] {
        [ring] => Some([ring?; 2]),
        [from, to] => Some([from?, to?]),
        _ => None,
    }
}
