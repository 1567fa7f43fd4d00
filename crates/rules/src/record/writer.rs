//! OGN as Aualé reads it: one game, with no byte-order mark and no comment before the first move.

use std::fmt;

use super::{Record, VARIANT};
use crate::Position;

const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "South", "North"];
const LINE_WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let score = self.game.outcome().map(|outcome| outcome.score.to_string());
        let result = score.as_deref().or(self.tag("Result"));
        let mut tag = |name: &str, value: &str| {
            let value =
                value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
            // A curly quote before a bracket would read as the end of the value.
            writeln!(f, "[{name} \"{}\"]", value.replace(['“', '”', '„'], "\\\""))
        };
        tag("Variant", VARIANT)?;
        ROSTER.iter().try_for_each(|name| tag(name, self.tag(name).unwrap_or("?")))?;
        tag("Result", result.unwrap_or("*"))?;
        if self.game.start() != Position::START {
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
            .try_for_each(|(name, value)| tag(name, value))?;

        let mut line = LINE_WIDTH;
        for word in self.words().into_iter().chain(score) {
            let wraps = line + 1 + word.len() > LINE_WIDTH;
            line = word.len() + if wraps { 0 } else { line + 1 };
            write!(f, "{}{word}", if wraps { '\n' } else { ' ' })?;
        }
        writeln!(f)
    }
}

impl Record {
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
            let number =
                if index % 2 == 0 { format!("{}. ", index / 2 + 1) } else { String::new() };
            words.push(match sowing.captured() {
                0 => format!("{number}{}", sowing.origin()),
                seeds => format!("{number}{}+{seeds}", sowing.origin()),
            });
            let text = comments[index].join(" ");
            if !text.is_empty() {
                words.push(format!("{{ {} }}", text.replace('{', "(").replace('}', ")")));
            }
        }
        words
    }
}
