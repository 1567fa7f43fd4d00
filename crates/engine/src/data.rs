//! The engine's large files. A native build has them built in. The worker fetches each one when a
//! question first needs it, so that the first opponents wait for none.

use std::sync::OnceLock;

use crate::{
    Question,
    ananse::network::Network,
    puzzle::{Graded, Puzzle},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Data {
    Weights,
    Daily,
    Trainer,
}

static SUPPLIED: [OnceLock<Vec<u8>>; 3] = [const { OnceLock::new() }; 3];

#[cfg(not(target_family = "wasm"))]
const BUILT_IN: [&[u8]; 3] = [
    include_bytes!("../../../assets/ananse.bin"),
    include_bytes!("../../../assets/puzzles.txt"),
    include_bytes!("../../../assets/trainer.tsv"),
];
#[cfg(target_family = "wasm")]
const BUILT_IN: [&[u8]; 3] = [&[]; 3];

impl Data {
    /// What a question cannot be answered without.
    pub fn needed_for(question: &Question) -> Option<Data> {
        match question {
            Question::Move { opponent, .. } => opponent.uses_network().then_some(Data::Weights),
            Question::Play { .. }
            | Question::Compare { .. }
            | Question::Hint(_)
            | Question::Coach(_) => Some(Data::Weights),
            Question::Daily(_) => Some(Data::Daily),
            Question::Pick(_) => Some(Data::Trainer),
            Question::Solve(..)
            | Question::Prove(..)
            | Question::Suggest(_)
            | Question::Finish(_) => None,
        }
    }

    /// In `assets/`, and beside the worker.
    pub fn file_name(self) -> &'static str {
        match self {
            Data::Weights => "ananse.bin",
            Data::Daily => "puzzles.txt",
            Data::Trainer => "trainer.tsv",
        }
    }

    pub fn is_missing(self) -> bool {
        self.bytes().is_empty()
    }

    /// Refuses what is not this file, such as the page that some hosts send for any address.
    pub fn supply(self, bytes: Vec<u8>) -> Result<(), String> {
        let first_line = str::from_utf8(&bytes).unwrap_or("").lines().next().unwrap_or("");
        let is_sound = match self {
            Data::Weights => Network::try_from_bytes(&bytes).is_ok(),
            Data::Daily => first_line.parse::<Puzzle>().is_ok(),
            Data::Trainer => Graded::read(first_line, 1).is_some(),
        };
        if !is_sound {
            return Err(format!("{} is damaged", self.file_name()));
        }
        SUPPLIED[self as usize].get_or_init(|| bytes);
        Ok(())
    }

    pub(crate) fn bytes(self) -> &'static [u8] {
        SUPPLIED[self as usize].get().map_or(BUILT_IN[self as usize], Vec::as_slice)
    }

    pub(crate) fn lines(self) -> impl Iterator<Item = &'static str> {
        str::from_utf8(self.bytes()).unwrap_or("").lines()
    }
}
