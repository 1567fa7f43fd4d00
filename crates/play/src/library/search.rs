//! What is typed in a search box: words, a day however it is written, or opening moves.

use std::cell::LazyCell;

use crate::{
    Day,
    words::{DateStyle, date, searchable},
};

/// What the four languages put after a day's number.
const ORDINALS: [&str; 7] = ["st", "nd", "rd", "th", "er", "º", "°"];

pub(crate) struct Search(Vec<Term>);

struct Term {
    typed: String,
    plain: String,
    /// Empty unless it is all numbers, such as `29/12/2026` or `3rd`.
    numbers: Vec<i32>,
}

impl Search {
    pub fn new(text: &str) -> Search {
        let term = |typed: &str| {
            let plain = searchable(typed.trim_matches([',', '.']));
            let digits = ORDINALS.iter().find_map(|it| plain.strip_suffix(it)).unwrap_or(&plain);
            let numbers = digits.split_terminator(['/', '-', '.']).map(|it| it.parse().ok());
            let numbers = numbers.collect::<Option<_>>().unwrap_or_default();
            Term { typed: typed.into(), plain, numbers }
        };
        Search(text.split_whitespace().map(term).collect())
    }

    /// Whether every term is in a description, or is its day, or begins its moves.
    pub fn finds(&self, description: impl FnOnce() -> String, day: Day, moves: &str) -> bool {
        let text = LazyCell::new(|| searchable(&description()));
        let month = LazyCell::new(|| searchable(&date(day, DateStyle::Month)));
        let names_the_month = || {
            self.0.iter().any(|it| {
                it.numbers.is_empty() && it.plain.len() > 2 && month.starts_with(&it.plain)
            })
        };
        self.0.iter().all(|term| match term.numbers[..] {
            // Beside a month it is the day, and not a clock's minutes.
            [number @ ..=31] if names_the_month() => number == i32::from(day.of_month()),
            [number @ ..=31] => {
                text.split(|c: char| !c.is_ascii_digit()).any(|it| it.parse() == Ok(number))
            }
            [_, _, ..] if spells(&term.numbers, day) => true,
            _ => text.contains(&term.plain) || moves.starts_with(&term.typed),
        })
    }
}

/// In any of the orders that people use, and with the year or the day left out.
fn spells(numbers: &[i32], day: Day) -> bool {
    let (y, m, d) = (day.year(), day.month() as i32 + 1, i32::from(day.of_month()));
    let forms: [&[i32]; 9] = [
        &[y, m, d],
        &[d, m, y],
        &[m, d, y],
        &[d, m, y % 100],
        &[m, d, y % 100],
        &[y, m],
        &[m, y],
        &[d, m],
        &[m, d],
    ];
    forms.contains(&numbers)
}
