//! OGN as Aualé reads it: one game, with no byte-order mark and no comment before the first move.

use std::fmt;

use super::{Record, commands};
use crate::{
    Position, Rules, Sowing,
    tree::{Node, Step, Tree},
};

const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "South", "North"];
const LINE_WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let score = self.game.outcome().map(|outcome| outcome.score.to_string());
        self.write_tags(f, score.as_deref().or(self.tag("Result")))?;
        wrap(f, self.words().into_iter().chain(score).collect())
    }
}

/// `{:#}` leaves out all that the reader can do without, for a link or a save.
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let record =
            Record { game: self.main_line(), tags: self.tags().into(), comments: Vec::new() };
        if f.alternate() {
            write!(f, "[FEN \"{:#}\"]", self.start())?;
            self.tags().iter().try_for_each(|(name, value)| write_tag(f, name, value))?;
            // Moves that do not alternate could spell a word.
            let gap = if self.start().rules() == Rules::Abapa { "" } else { " " };
            return f.write_str(&self.words(false).join(gap));
        }
        let score = record.game.outcome().map(|outcome| outcome.score.to_string());
        let score = score.filter(|_| self.tag("Result").is_none());
        record.write_tags(f, self.tag("Result").or(score.as_deref()))?;
        wrap(f, self.words(true).into_iter().chain(score).collect())
    }
}

fn write_tag(f: &mut fmt::Formatter, name: &str, value: &str) -> fmt::Result {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    // A curly quote before a bracket would read as the end of the value.
    writeln!(f, "[{name} \"{}\"]", value.replace(['“', '”', '„'], "\\\""))
}

fn wrap(f: &mut fmt::Formatter, words: Vec<String>) -> fmt::Result {
    let mut line = LINE_WIDTH;
    for word in words {
        let wraps = line + 1 + word.len() > LINE_WIDTH;
        line = word.len() + if wraps { 0 } else { line + 1 };
        write!(f, "{}{word}", if wraps { '\n' } else { ' ' })?;
    }
    writeln!(f)
}

/// The move at this index, with its gain, and its number if it is the first of a pair.
fn numbered(index: usize, sowing: &Sowing) -> String {
    let number =
        if index.is_multiple_of(2) { format!("{}. ", index / 2 + 1) } else { String::new() };
    match sowing.captured() {
        0 => format!("{number}{}", sowing.origin()),
        seeds => format!("{number}{}+{seeds}", sowing.origin()),
    }
}

impl Tree {
    fn words(&self, in_full: bool) -> Vec<String> {
        let pad = if in_full { " " } else { "" };
        let comment = |node, prefix: &str| {
            let text = commands::write(self.note(node));
            (!text.is_empty()).then(|| format!("{{{pad}{prefix}{text}{pad}}}"))
        };
        let mut opening = comment(Node::START, &format!("{} ", commands::BEFORE));
        let (mut words, mut plies, mut outer, mut resumes) = (Vec::new(), 0, Vec::new(), false);
        for step in self.steps() {
            match step {
                Step::Open => {
                    outer.push(plies);
                    (plies, resumes) = (plies - 1, true);
                    words.push("(".into());
                }
                Step::Close => {
                    (plies, resumes) = (outer.pop().unwrap_or(0), true);
                    words.push(")".into());
                }
                Step::Move(node) => {
                    let Some(sowing) = self.sowing(node) else { continue };
                    let word = match std::mem::take(&mut resumes) && plies % 2 == 1 {
                        _ if !in_full => sowing.origin().to_string(),
                        true => format!("{}... {}", plies / 2 + 1, numbered(plies, &sowing)),
                        false => numbered(plies, &sowing),
                    };
                    words.push(word + self.note(node).mark.map_or("", |it| it.sign()));
                    let is_bracketed = in_full && !outer.is_empty();
                    let own = comment(node, "")
                        .map(|it| if is_bracketed { commands::escape(&it) } else { it });
                    words.extend(opening.take().into_iter().chain(own));
                    plies += 1;
                }
            }
        }
        // With no move to follow, it goes in brackets, which Aualé skips.
        words.extend(
            opening.map(|it| if in_full { format!("( {} )", commands::escape(&it)) } else { it }),
        );
        words
    }
}

impl Record {
    fn write_tags(&self, f: &mut fmt::Formatter, result: Option<&str>) -> fmt::Result {
        let mut tag = |name: &str, value: &str| write_tag(f, name, value);
        let rules = self.game.rules();
        tag("Variant", if rules == Rules::Abapa { "Oware Abapa" } else { rules.name() })?;
        ROSTER.iter().try_for_each(|name| tag(name, self.tag(name).unwrap_or("?")))?;
        tag("Result", result.unwrap_or("*"))?;
        if rules != rules.set() {
            tag("Houses", &rules.goal().to_string())?;
        }
        if self.game.start() != Position::START.under(rules) {
            tag("FEN", &self.game.start().to_string())?;
        }
        let is_extra = |name: &str| {
            let mut written = ROSTER.iter().chain(&["Variant", "Result", "FEN"]);
            !written.any(|known| known.eq_ignore_ascii_case(name))
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        self.tags
            .iter()
            .filter(|(name, _)| is_extra(name))
            .try_for_each(|(name, value)| tag(name, value))
    }

    fn words(&self) -> Vec<String> {
        let mut comments = vec![Vec::new(); self.game.plies()];
        for (plies, text) in &self.comments {
            // A comment from before the first move goes after it.
            if let Some(comment) = comments.get_mut(plies.saturating_sub(1)) {
                comment.extend(text.split_whitespace());
            }
        }
        let mut words = Vec::new();
        for (index, sowing) in self.game.sowings().iter().enumerate() {
            words.push(numbered(index, sowing));
            let text = comments[index].join(" ");
            if !text.is_empty() {
                words.push(format!("{{ {} }}", text.replace('{', "(").replace('}', ")")));
            }
        }
        words
    }
}
