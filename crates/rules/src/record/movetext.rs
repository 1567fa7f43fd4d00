//! The part of a record after its tags: moves, numbers, comments, variations and a result.

use super::{
    Cause, MAX_PLIES,
    asides::{take_comment, take_variation},
    commands::bracketed_opening,
    error::{excerpt, explained},
    numbering::{Numbering, skip_section},
    result::take_result,
    scan::{LINE_ENDS, is_separator, take_format_line, take_keyword, take_while, take_word},
    semicolon::{Before, take_semicolon},
    sequence::Sequence,
    start::{is_uci, starts_with_position, take_start},
    word::{Move, Token, tokens},
};
use crate::{Position, tree::Mark};

/// What stands among the moves, as it is written.
pub enum Aside {
    Comment(String),
    Mark(Mark),
    /// With the number of the move that it follows, if the moves are numbered.
    Variation(String, Option<usize>),
}

#[derive(Default)]
pub struct Movetext {
    pub start: Option<Position>,
    pub moves: Vec<Move>,
    /// Each after the number of moves that came before it.
    pub asides: Vec<(usize, Aside)>,
    pub result: Option<String>,
    pub numbering: Numbering,
    pub sequence: Sequence,
    /// It began with UCI's `position`, which is a whole game even with no moves.
    pub is_uci: bool,
}

impl Movetext {
    pub fn new(start: Option<Position>) -> Movetext {
        Movetext { start, ..Movetext::default() }
    }

    /// Reads one game from the front of `text`, and leaves the later ones there.
    pub fn take(&mut self, text: &mut &str, tagged_result: Option<&str>) -> Result<(), Cause> {
        let is_gap = |c| is_separator(c) && c != ';';
        take_while(text, is_gap);
        // The text starts a line.
        let (mut gap, mut in_list, mut has_list) = ("\n", false, false);
        // No word has come yet on this line.
        let mut starts_line = true;
        loop {
            let new_line = gap.contains(LINE_ENDS);
            if new_line {
                (in_list, starts_line) = (false, true);
                self.sequence.note_line_end(self.moves.len());
            }
            match text.chars().next() {
                None => break,
                Some('{') => self.comment(take_comment(text)?),
                Some(';') if in_list => *text = &text[1..],
                Some(';') => {
                    let row_length = self.numbering.row_length(self.moves.len());
                    let before = Before { gap, row_length, has_list };
                    match take_semicolon(text, before)? {
                        Some(comment) => self.comment(comment),
                        None => (in_list, has_list) = (true, true),
                    }
                }
                Some('(') => self.variation(take_variation(text)?),
                Some(bracket @ (')' | '}')) => return Err(Cause::Unmatched(bracket)),
                Some(_) if self.result.is_some() && new_line => break,
                Some(_) if self.result.is_some() => return Err(not_a_move(take_word(text))),
                Some(_) if starts_line && self.is_followed_by_game(text) => break,
                Some(_) => {
                    if new_line && self.moves.is_empty() {
                        skip_section(text);
                    }
                    self.result = take_result(text, tagged_result);
                    if self.result.is_none() && !self.take_opening_words(text)? {
                        self.add(take_word(text), starts_line)?;
                    }
                    starts_line = false;
                }
            }
            gap = take_while(text, is_gap);
        }
        Ok(())
    }

    /// Whether this line begins another game, though no result has ended the one in hand.
    fn is_followed_by_game(&self, line: &str) -> bool {
        let may_end = !self.moves.is_empty() || (self.is_uci && is_uci(line));
        may_end && (starts_with_position(line) || self.sequence.restarts(line, &self.moves))
    }

    /// Takes a position, a format or the word "moves", if one comes next before any move.
    fn take_opening_words(&mut self, text: &mut &str) -> Result<bool, Cause> {
        if !self.moves.is_empty() {
            return Ok(false);
        }
        self.is_uci |= is_uci(text);
        match take_start(text)? {
            Some(start) => self.start_from(start).map(|()| true),
            None => Ok(take_keyword(text, "moves") || take_format_line(text)),
        }
    }

    pub fn start_from(&mut self, start: Position) -> Result<(), Cause> {
        if *self.start.get_or_insert(start) == start {
            return Ok(());
        }
        let reason = "differs from the game's other starting position";
        Err(Cause::NotAMove(explained(&start.to_string(), reason)))
    }

    pub fn comment(&mut self, text: &str) {
        self.set_aside(Aside::Comment(text.into()));
    }

    fn variation(&mut self, text: &str) {
        let number = self.sequence.current(self.moves.len());
        match bracketed_opening(text) {
            Some(comment) => self.comment(comment),
            None => self.set_aside(Aside::Variation(text.into(), number)),
        }
    }

    fn set_aside(&mut self, aside: Aside) {
        self.asides.push((self.moves.len(), aside));
    }

    fn add(&mut self, word: &str, mut starts_line: bool) -> Result<(), Cause> {
        for token in tokens(word).ok_or_else(|| not_a_move(word))? {
            match token {
                Token::Move(written) => {
                    self.sequence.note_move(self.moves.len());
                    self.moves.push(written);
                    self.numbering.note_move(self.moves.len());
                }
                Token::Mark(mark) => self.set_aside(Aside::Mark(mark)),
                Token::Gain(seeds) => self.numbering.note_gain(seeds, true, self.moves.len()),
                Token::Number(number) => {
                    self.numbering.note_number(number.value, number.bare, self.moves.len())?;
                    self.sequence.note_number(number, starts_line);
                }
            }
            starts_line = false;
        }
        if self.moves.len() > MAX_PLIES { Err(Cause::TooLong) } else { Ok(()) }
    }
}

fn not_a_move(word: &str) -> Cause {
    Cause::NotAMove(excerpt(word))
}
