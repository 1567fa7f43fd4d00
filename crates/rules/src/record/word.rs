//! One word of notation, such as `F`, `12.A+2!`, `FfBe` or `f1c2`.

use super::{
    playstrategy::take_squares,
    scan::{take_number, take_while},
    signs::{is_evaluation, take_sign},
};
use crate::{House, tree::Mark};

/// The English words that can be spelled with house letters alone.
const WORDS: &str = "abed accede acceded ace aced add added baa babe bad bade bead beaded bed \
    bedded bee beef beefed cab cad cafe cede ceded dab dabbed dace dad dead deaf decade decaf deed \
    deeded deface defaced ebb ebbed efface effaced fab facade face faced fad fade faded fed fee feed";

/// A move as it is written. A letter's case may be wrong.
#[derive(Clone, Copy)]
pub struct Move {
    pub origin: House,
    pub landing: Option<House>,
}

/// A move number.
#[derive(Clone, Copy)]
pub struct Number {
    pub value: usize,
    /// It has no dot or bracket, and could be anything.
    pub bare: bool,
    /// It stands at the second move of its pair, as in "1... b".
    pub is_reply: bool,
}

pub enum Token {
    Number(Number),
    Move(Move),
    /// Digits with no plus that end a word after a move.
    Gain(usize),
    Mark(Mark),
}

/// A word's numbers and moves, unless any of it is something else. A "+2" or a "+-" is passed over.
pub fn tokens(word: &str) -> Option<Vec<Token>> {
    if is_evaluation(word) {
        return Some(Vec::new());
    }
    let (mut tokens, mut rest) = (Vec::new(), word);
    while let Some(first) = rest.chars().next() {
        if let Some((origin, landing)) = take_squares(&mut rest) {
            tokens.push(Token::Move(Move { origin, landing: Some(landing) }));
        } else if first.is_ascii_digit() {
            let number = take_move_number(&mut rest)?;
            // "1Fb2Bf" is numbered, but "A2" is not.
            let is_gain = number.bare
                && rest.is_empty()
                && matches!(
                    tokens.iter().rfind(|it| !matches!(it, Token::Mark(_))),
                    Some(Token::Move(_))
                );
            tokens.push(if is_gain { Token::Gain(number.value) } else { Token::Number(number) });
        } else if let Some(origin) = House::from_letter(first) {
            rest = &rest[1..];
            tokens.push(Token::Move(Move { origin, landing: None }));
        } else if take_while(&mut rest, |c| ".…#".contains(c)).is_empty() {
            tokens.extend(take_sign(&mut rest)?.map(Token::Mark));
        }
    }
    (!is_english(word)).then_some(tokens)
}

pub fn take_move_number(text: &mut &str) -> Option<Number> {
    let value = take_number(text)?;
    let dots = take_while(text, |c| ".…)".contains(c));
    Some(Number {
        value,
        bare: dots.is_empty(),
        is_reply: dots.contains("..") || dots.contains('…'),
    })
}

/// The moves in a word, unless it is not notation.
pub fn count_moves(word: &str) -> Option<usize> {
    Some(tokens(word)?.iter().filter(|token| matches!(token, Token::Move(_))).count())
}

/// "BaD" is three moves, but "bad", "Bad" and "BAD" are a word.
fn is_english(word: &str) -> bool {
    let word = word.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    !alternates(word) && WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether its letters change case at every step, as moves do.
pub fn alternates(word: &str) -> bool {
    word.as_bytes().windows(2).all(|w| w[0].is_ascii_uppercase() != w[1].is_ascii_uppercase())
}
