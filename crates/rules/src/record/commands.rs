//! Drawings travel in a comment, as they do in chess: `[%csl Yb]` is a ring and `[%cal YFb]` an
//! arrow, each after a letter for its colour. So does a clock, as `[%clk 0:14:55]`.

use super::playstrategy::without_clocks;
use crate::{House, tree::Note};

/// Starts a comment that belongs before the first move, where Aualé could not read it.
pub const BEFORE: &str = "[%before]";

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
    note.clock = clock(comment).or(note.clock);
    let comment = without_clocks(comment);
    let mut parts = comment.split("[%");
    let mut words = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let Some((shapes, rest)) = drawing(part) else {
            words.extend(["[%", part]);
            continue;
        };
        for shape in shapes {
            if !note.shapes().contains(&shape) {
                note.toggle(shape);
            }
        }
        words += rest;
    }
    note.append(&words);
}

/// In whole seconds.
fn clock(comment: &str) -> Option<u32> {
    let reading = comment.split_once("[%clk ")?.1.split([']', '.']).next()?;
    reading
        .split(':')
        .try_fold(0_u32, |sum, part| sum.checked_mul(60)?.checked_add(part.trim().parse().ok()?))
}

/// A command's shapes, and what follows it.
fn drawing(text: &str) -> Option<(Vec<[House; 2]>, &str)> {
    let (list, rest) = text.strip_prefix("csl ").or(text.strip_prefix("cal "))?.split_once(']')?;
    let shape = |text: &str| {
        let houses: Vec<_> = text.trim().chars().skip(1).map(House::from_letter).collect();
        match houses[..] {
            [ring] => Some([ring?; 2]),
            [from, to] => Some([from?, to?]),
            _ => None,
        }
    };
    Some((list.split(',').map(shape).collect::<Option<_>>()?, rest))
}
