//! An opponent is written as `random`, `greedy`, `3`, `depth-7` or `rating-800`.

use std::{fmt, str::FromStr};

use crate::{Opponent, Rung};

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Opponent::Random => f.write_str("random"),
            Opponent::Greedy => f.write_str("greedy"),
            Opponent::Rung(rung) => write!(f, "{}", rung.number()),
            Opponent::Depth(depth) => write!(f, "depth-{depth}"),
            Opponent::Ata(rating) => write!(f, "rating-{rating}"),
        }
    }
}

impl FromStr for Opponent {
    type Err = String;

    fn from_str(text: &str) -> Result<Opponent, String> {
        if let Some(rating) = text.strip_prefix("rating-") {
            let (low, high) = Opponent::ATA_RATINGS.into_inner();
            let rating = rating.parse().ok().filter(|it| (low..=high).contains(it));
            return rating
                .map(Opponent::Ata)
                .ok_or_else(|| format!("expected a rating from {low} to {high}"));
        }
        let opponent = match (text, text.strip_prefix("depth-")) {
            ("random", _) => Some(Opponent::Random),
            ("greedy", _) => Some(Opponent::Greedy),
            (_, Some(depth)) => depth.parse().ok().filter(|&it| it > 0).map(Opponent::Depth),
            (number, None) => number.parse().ok().and_then(Rung::new).map(Opponent::Rung),
        };
        opponent.ok_or_else(|| {
            let top = Rung::TOP.number();
            format!("expected random, greedy, depth-N, rating-N, or a rung from 1 to {top}")
        })
    }
}

impl From<Opponent> for String {
    fn from(opponent: Opponent) -> String {
        opponent.to_string()
    }
}

impl TryFrom<String> for Opponent {
    type Error = String;

    fn try_from(text: String) -> Result<Opponent, String> {
        text.parse()
    }
}
