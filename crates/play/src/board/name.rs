use std::ops::Deref;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

/// A person's name, which may be empty. It is short, so that it fits on a board and in a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Name(ArrayString<{ 4 * Name::LONGEST }>);

impl Name {
    pub const LONGEST: usize = 12;
    pub const NONE: Name = Name(ArrayString::new_const());

    /// Backticks are left out, since in a sentence they would turn letters into houses.
    pub fn new(typed: &str) -> Name {
        let mut name = ArrayString::new();
        let letters = typed.trim().chars().filter(|&it| it >= ' ' && it != '`');
        letters.take(Name::LONGEST).for_each(|letter| _ = name.try_push(letter));
        Name(name)
    }

    /// As many whole words of a longer name as fit.
    pub fn shortened(full: &str) -> Name {
        let ends = full.match_indices([' ', ',']).map(|it| it.0).chain([full.len()]);
        let fitting =
            ends.map(|end| &full[..end]).take_while(|it| it.chars().count() <= Name::LONGEST);
        Name::new(fitting.last().unwrap_or(full).trim_end_matches(','))
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Name {
        Name::new(&typed)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> String {
        (*name).into()
    }
}
