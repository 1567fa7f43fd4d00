//! The English catalogue, for where there is no browser to ask about plurals, lists and dates.

use std::collections::BTreeMap;

use super::{DateStyle, Grammar, Joiner, speak};
use crate::Day;

pub struct English {
    pub entries: BTreeMap<String, String>,
}

impl English {
    pub fn shipped() -> English {
        let catalogue = include_str!("../../../../assets/words/en.json");
        English { entries: serde_json::from_str(catalogue).expect("a test reads the catalogue") }
    }

    /// Makes it this thread's language.
    pub fn speak() {
        speak(Box::new(English::shipped()));
    }
}

impl Grammar for English {
    fn entry(&self, key: &str) -> Option<String> {
        self.entries.get(key).cloned()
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

    fn date(&self, day: Day, style: DateStyle) -> String {
        let month = format!("{} {}", time::Month::January.nth_next(day.month() as u8), day.year());
        if style == DateStyle::Month { month } else { format!("{} {month}", day.of_month()) }
    }
}
