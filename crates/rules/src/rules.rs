use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A rule set. Every [`Position`](crate::Position) carries its own, so no game can be replayed
/// under another.
///
/// ```
/// # use oware_rules::*;
/// assert_eq!("nam-nam".parse(), Ok(Rules::NAM_NAM));
/// assert_eq!(Position::START.under(Rules::Ouril).rules(), Rules::Ouril);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Rules {
    /// The tournament game.
    #[default]
    Abapa,
    /// Ghana's game of fours, played in rounds for houses.
    NamNam {
        /// It goes on until one side has all twelve houses, and not nine.
        is_full: bool,
    },
    /// Cape Verde's game.
    Ouril,
}

impl Rules {
    /// Nam-nam to nine houses.
    pub const NAM_NAM: Rules = Rules::NamNam { is_full: false };
    /// The three sets.
    pub const SETS: [Rules; 3] = [Rules::Abapa, Rules::NAM_NAM, Rules::Ouril];
    /// The same, and then the full game of Nam-nam.
    pub const ALL: [Rules; 4] =
        [Rules::Abapa, Rules::NAM_NAM, Rules::Ouril, Rules::NamNam { is_full: true }];

    /// Its place in [`Rules::SETS`].
    pub fn index(self) -> usize {
        match self {
            Rules::Abapa => 0,
            Rules::NamNam { .. } => 1,
            Rules::Ouril => 2,
        }
    }

    /// Its place in [`Rules::ALL`].
    pub fn place(self) -> usize {
        Rules::ALL.iter().take_while(|&&it| it != self).count()
    }

    /// The one of [`Rules::SETS`] that it belongs to.
    pub fn set(self) -> Rules {
        Rules::SETS[self.index()]
    }

    /// Its set's name in addresses and commands.
    pub fn id(self) -> &'static str {
        ["abapa", "nam-nam", "ouril"][self.index()]
    }

    /// Its set's name in any language.
    pub fn name(self) -> &'static str {
        ["Abapa", "Nam-nam", "Ouril"][self.index()]
    }

    /// Whether it is played in rounds, and scored in houses.
    pub fn has_rounds(self) -> bool {
        matches!(self, Rules::NamNam { .. })
    }

    /// The score that wins: seeds, or houses.
    pub fn goal(self) -> u8 {
        match self {
            Rules::Abapa | Rules::Ouril => crate::MAJORITY,
            Rules::NamNam { is_full: false } => 9,
            Rules::NamNam { is_full: true } => 12,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())?;
        f.write_str(if *self == self.set() { "" } else { "-12" })
    }
}

impl FromStr for Rules {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Rules, Self::Err> {
        let named = Rules::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(text));
        named.ok_or("expected abapa, nam-nam, nam-nam-12 or ouril")
    }
}

impl From<Rules> for String {
    fn from(rules: Rules) -> String {
        rules.to_string()
    }
}

impl TryFrom<String> for Rules {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Rules, Self::Error> {
        text.parse()
    }
}
