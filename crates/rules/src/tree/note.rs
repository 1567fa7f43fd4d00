use crate::House;

/// A verdict on a move, in the order of the glyphs `$1` to `$6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
}

/// What has been written and drawn at one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    comment: String,
    /// The start of a game has none.
    pub mark: Option<Mark>,
    /// The seconds that the mover had left.
    pub clock: Option<u32>,
    shapes: Vec<[House; 2]>,
}

impl Mark {
    /// Every mark, in the order of its glyph.
    pub const ALL: [Mark; 6] = [
        Mark::Good,
        Mark::Mistake,
        Mark::Brilliant,
        Mark::Blunder,
        Mark::Interesting,
        Mark::Dubious,
    ];

    /// How it is written after a move.
    pub fn sign(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }
}

impl Note {
    /// Empty if there is none.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// It keeps line breaks, and changes only what OGN cannot hold: braces become brackets, and
    /// `[%`, which starts a command, gains a space.
    ///
    /// ```
    /// let mut note = oware_rules::tree::Note::default();
    /// note.set_comment(" Take {b}.\r\nThen wait. ");
    /// assert_eq!(note.comment(), "Take (b).\nThen wait.");
    /// ```
    pub fn set_comment(&mut self, text: &str) {
        let mend = |letter| match letter {
            '{' => Some('('),
            '}' => Some(')'),
            '\r' | '\n' => Some('\n'),
            letter => super::visible(letter),
        };
        let text: String = text.replace("\r\n", "\n").chars().filter_map(mend).collect();
        self.comment = text.trim().replace("[%", "[ %");
    }

    /// Each is an arrow from one house to another, or a ring if the two are the same.
    pub fn shapes(&self) -> &[[House; 2]] {
        &self.shapes
    }

    /// Draws a shape, or rubs it out if it is there.
    pub fn toggle(&mut self, shape: [House; 2]) {
        match self.shapes.binary_search(&shape) {
            Ok(at) => _ = self.shapes.remove(at),
            Err(at) => self.shapes.insert(at, shape),
        }
    }

    pub(crate) fn append(&mut self, text: &str) {
        let before = std::mem::take(&mut self.comment);
        self.set_comment(text);
        let gap = if before.is_empty() || self.comment.is_empty() { "" } else { "\n" };
        self.comment = before + gap + &self.comment;
    }

    pub(super) fn contains(&self, other: &Note) -> bool {
        self.comment.contains(&other.comment)
            && other.mark.is_none_or(|mark| self.mark == Some(mark))
            && other.clock.is_none_or(|clock| self.clock == Some(clock))
            && other.shapes.iter().all(|shape| self.shapes.contains(shape))
    }
}
