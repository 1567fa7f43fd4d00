//! The part of a record after its tags: moves, numbers, comments, variations and a result.

use super::{
    Cause, MAX_PLIES,
    asides::{skip_variation, take_comment},
    error::excerpt,
    scan::{is_separator, take_while},
};
use crate::{House, Position};

/// The English words that can be spelled with house letters alone.
const WORDS: &str = "abed accede acceded ace aced add added baa babe bad bade bead beaded bed \
    bedded bee beef beefed cab cad cafe cede ceded dab dabbed dace dad dead deaf decade decaf deed \
    deeded deface defaced ebb ebbed efface effaced fab facade face faced fad fade faded fed fee feed";

#[derive(Default)]
pub struct Movetext {
    pub start: Option<Position>,
    /// As written, so their case may be wrong.
    pub moves: Vec<House>,
    pub comments: Vec<(usize, String)>,
    pub result: Option<String>,
}

impl Movetext {
    /// Reads one game from the front of `text`, and leaves what follows its result there.
    pub fn take(&mut self, text: &mut &str) -> Result<(), Cause> {
        loop {
            let skipped = take_while(text, is_separator);
            let new_line = skipped.contains(['\n', '\r']);
            match text.chars().next() {
                None => return Ok(()),
                Some('{') => self.comments.push((self.moves.len(), take_comment(text)?)),
                Some('(') => skip_variation(text)?,
                Some(bracket @ (')' | '}')) => return Err(Cause::Unmatched(bracket)),
                Some(_) if self.result.is_some() && new_line => return Ok(()),
                Some(_) => {
                    let word = take_while(text, |c| !is_separator(c) && !"{}()".contains(c));
                    // "1)" numbers a move.
                    if word.bytes().all(|byte| byte.is_ascii_digit()) {
                        *text = text.strip_prefix(')').unwrap_or(text);
                    }
                    self.add(word)?;
                }
            }
        }
    }

    fn add(&mut self, word: &str) -> Result<(), Cause> {
        let not_a_move = || Cause::NotAMove(excerpt(word));
        let dashed = word.replace(['–', '—', '−'], "-");
        if self.result.is_some() || is_english(word) {
            return Err(not_a_move());
        } else if is_result(&dashed) {
            self.result = Some(dashed);
        } else if dashed.matches('-').count() > 6 && self.moves.is_empty() && self.start.is_none() {
            self.start = Some(dashed.parse().map_err(Cause::Position)?);
        } else {
            // Move numbers, gains such as "+2", and marks such as "!" or "$1".
            let letters = word.chars().filter(|c| !c.is_ascii_digit() && !".…+!?$#".contains(*c));
            let houses: Option<Vec<House>> = letters.map(House::from_letter).collect();
            self.moves.extend(houses.ok_or_else(not_a_move)?);
        }
        if self.moves.len() > MAX_PLIES { Err(Cause::TooLong) } else { Ok(()) }
    }
}

fn is_result(word: &str) -> bool {
    let is_number = |text: &str| text.parse::<u8>().is_ok() || text == "1/2" || text == "½";
    word == "*"
        || word.split_once('-').is_some_and(|(south, north)| is_number(south) && is_number(north))
}

/// "BaD" is three moves, but "bad", "Bad" and "BAD" are a word.
fn is_english(word: &str) -> bool {
    let word = word.trim_end_matches(['.', '!', '?']);
    let alternates =
        word.as_bytes().windows(2).all(|w| w[0].is_ascii_uppercase() != w[1].is_ascii_uppercase());
    !alternates && WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
