//! The shipped catalogue, with a stand-in for the browser's `Intl`.

use std::collections::BTreeMap;

use oware_play::{
    Day,
    words::{self, DateStyle, Joiner, Language},
};

struct English(BTreeMap<String, String>);

pub fn catalogue() -> BTreeMap<String, String> {
    serde_json::from_str(include_str!("../../../../assets/words/en.json")).expect("a catalogue")
}

/// A sentence with no entry, or with a placeholder left unfilled, then fails the test.
pub fn speak() {
    words::speak(Box::new(English(catalogue())));
}

impl Language for English {
    fn entry(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn plural(&self, number: usize) -> String {
        if number == 1 { "one" } else { "other" }.into()
    }

    fn number(&self, number: usize) -> String {
        number.to_string()
    }

    fn list(&self, items: &[String], joiner: Joiner) -> String {
        match (items, if joiner == Joiner::Or { "or" } else { "and" }) {
            ([most @ .., _, last], word) => {
                format!("{} {word} {last}", items[..=most.len()].join(", "))
            }
            _ => items.concat(),
        }
    }

    fn date(&self, day: Day, _: DateStyle) -> String {
        day.to_string()
    }
}
