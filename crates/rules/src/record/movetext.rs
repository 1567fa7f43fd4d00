//! The part of a record after its tags: moves, numbers, comments, variations and a result.

use super::{
    Cause, MAX_PLIES,
    asides::{skip_variation, take_comment},
    error::{excerpt, explained},
    numbering::Numbering,
    scan::{is_separator, take_keyword, take_while, take_word},
    start::take_start,
    word::{Token, tokens},
};
use crate::{House, Position};

#[derive(Default)]
pub struct Movetext {
    pub start: Option<Position>,
    /// As written, so their case may be wrong.
    pub moves: Vec<House>,
    pub comments: Vec<(usize, String)>,
    pub result: Option<String>,
    numbering: Numbering,
}

impl Movetext {
    pub fn new(start: Option<Position>) -> Movetext {
        Movetext { start, ..Movetext::default() }
    }

    /// Reads one game from the front of `text`, and leaves what follows its result there.
    pub fn take(&mut self, text: &mut &str) -> Result<(), Cause> {
        loop {
            let skipped = take_while(text, is_separator);
            let new_line = skipped.contains(['\n', '\r']);
            match text.chars().next() {
                None => break,
                Some('{') => self.comments.push((self.moves.len(), take_comment(text)?)),
                Some('(') => skip_variation(text)?,
                Some(bracket @ (')' | '}')) => return Err(Cause::Unmatched(bracket)),
                Some(_) if self.result.is_some() && new_line => break,
                Some(_) => {
                    if !self.take_opening_words(text)? {
                        self.add(take_word(text))?;
                    }
                }
            }
        }
        self.numbering.close(self.moves.len())
    }

    /// Takes a position or the word "moves", if either comes next and the moves have not begun.
    fn take_opening_words(&mut self, text: &mut &str) -> Result<bool, Cause> {
        if !self.moves.is_empty() || self.result.is_some() {
            return Ok(false);
        }
        match take_start(text)? {
            Some(start) => self.start_from(start).map(|()| true),
            None => Ok(take_keyword(text, "moves")),
        }
    }

    pub fn start_from(&mut self, start: Position) -> Result<(), Cause> {
        if *self.start.get_or_insert(start) == start {
            return Ok(());
        }
        let reason = "differs from the game's other starting position";
        Err(Cause::NotAMove(explained(&start.to_string(), reason)))
    }

    fn add(&mut self, word: &str) -> Result<(), Cause> {
        let not_a_move = || Cause::NotAMove(excerpt(word));
        let dashed = word.replace(['–', '—', '−'], "-");
        if self.result.is_some() {
            return Err(not_a_move());
        } else if is_result(&dashed) {
            self.result = Some(dashed);
        } else {
            for token in tokens(word).ok_or_else(not_a_move)? {
                match token {
                    Token::Move(house) => self.moves.push(house),
                    Token::Number { value, bare } => {
                        if self.start.is_some() && self.moves.is_empty() {
                            self.numbering.start_at(value);
                        }
                        self.numbering.count(value, bare, self.moves.len())?;
                    }
                }
            }
        }
        if self.moves.len() > MAX_PLIES { Err(Cause::TooLong) } else { Ok(()) }
    }
}

fn is_result(word: &str) -> bool {
    let is_number = |text: &str| text.parse::<u8>().is_ok() || text == "1/2" || text == "½";
    word == "*"
        || word.split_once('-').is_some_and(|(south, north)| is_number(south) && is_number(north))
}
