//! Every sentence, by key, from the catalogue of the language in use.
//!
//! A catalogue entry is a whole sentence with `{placeholders}`. Two of them choose among an entry's
//! forms: `{n}` adds its plural category to the key, and `{who}` adds `.you` for the reader.

mod english;

use std::cell::RefCell;

pub use english::English;
use oware_rules::House;

use crate::Day;

/// `say!("status.played", who = players.who(side), house = house)`
#[macro_export]
macro_rules! say {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::fill($key, &[$((stringify!($name), $value.into())),*])
    };
}

/// A catalogue, and its language's ways with numbers, lists and dates.
pub trait Grammar {
    fn entry(&self, key: &str) -> Option<String>;
    /// The Unicode plural category, such as `one` or `other`.
    fn plural(&self, number: usize) -> String;
    fn number(&self, number: usize) -> String;
    fn list(&self, items: &[String], joiner: Joiner) -> String;
    fn date(&self, day: Day, style: DateStyle) -> String;
    /// Small letters, without their accents if it can tell them.
    fn plain(&self, text: &str) -> String {
        text.to_lowercase()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joiner {
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateStyle {
    /// Friday 25 December
    WithWeekday,
    /// 25 December 2026
    WithYear,
    /// December 2026
    Month,
    /// Fri
    Weekday,
}

/// What fills a placeholder.
pub enum Value {
    Text(String),
    Number(usize),
    /// The reader.
    You,
}

thread_local!(static LANGUAGE: RefCell<Option<Box<dyn Grammar>>> = const { RefCell::new(None) });

pub fn speak(language: Box<dyn Grammar>) {
    LANGUAGE.set(Some(language));
}

fn with_language(write: &dyn Fn(&dyn Grammar) -> String) -> String {
    LANGUAGE.with_borrow(|language| language.as_deref().map(write).unwrap_or_default())
}

/// What [`say!`] calls. A key with no entry stands for itself.
pub fn fill(key: &str, values: &[(&str, Value)]) -> String {
    let value = |wanted| values.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value);
    with_language(&|language| {
        let form = |key: &str| {
            language.entry(key).or_else(|| {
                let &Value::Number(number) = value("n")? else { return None };
                let plural = |category: &str| language.entry(&format!("{key}.{category}"));
                plural(&language.plural(number)).or_else(|| plural("other"))
            })
        };
        let is_you = matches!(value("who"), Some(Value::You));
        let entry = is_you.then(|| form(&format!("{key}.you"))).flatten().or_else(|| form(key));
        debug_assert!(entry.is_some(), "{key} is not in the catalogue");
        let entry = entry.unwrap_or_else(|| key.into());
        let mut pieces = entry.split('{');
        let mut text = String::from(pieces.next().unwrap_or_default());
        for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            match values.iter().find(|(known, _)| *known == name) {
                Some((_, Value::Text(value))) => text += value,
                Some((_, Value::Number(number))) => text += &language.number(*number),
                Some((_, Value::You)) => text += &language.entry("seat.you").unwrap_or_default(),
                None => debug_assert!(false, "{key} needs {name}"),
            }
            text += rest;
        }
        text
    })
}

pub fn list(items: &[String], joiner: Joiner) -> String {
    with_language(&|language| language.list(items, joiner))
}

pub fn date(day: Day, style: DateStyle) -> String {
    with_language(&|language| language.date(day, style))
}

/// Text as a search compares it. Few keyboards have Akan's open vowels.
pub(crate) fn searchable(text: &str) -> String {
    with_language(&|language| language.plain(text)).replace('ɛ', "e").replace('ɔ', "o")
}

/// For a date that begins a line: most languages give days and months no capital.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// A house in a sentence. The backticks mark it for drawing, since a bare "a" reads as a word.
pub(crate) fn chip(house: House) -> String {
    format!("`{house}`")
}

/// Houses one after another, as in a line of play.
pub fn line(moves: impl IntoIterator<Item = House>) -> String {
    moves.into_iter().map(chip).collect::<Vec<_>>().join(" ")
}

/// Sentences in a row. Any of them may be empty.
pub fn join(sentences: &[String]) -> String {
    sentences.iter().filter(|it| !it.is_empty()).cloned().collect::<Vec<_>>().join(" ")
}

/// A chance, from tenths of a point.
pub fn percent(tenths: u32) -> String {
    say!("count.percent", n = (tenths as usize + 5) / 10)
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.into())
    }
}

impl From<char> for Value {
    fn from(letter: char) -> Value {
        Value::Text(letter.into())
    }
}

impl From<House> for Value {
    fn from(house: House) -> Value {
        Value::Text(chip(house))
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Value {
        Value::Number(number)
    }
}

impl From<u8> for Value {
    fn from(number: u8) -> Value {
        Value::Number(number.into())
    }
}

/// A rating is written with no separator.
impl From<u16> for Value {
    fn from(rating: u16) -> Value {
        Value::Text(rating.to_string())
    }
}
