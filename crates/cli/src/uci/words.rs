//! The arguments of `position` and `go`.

use anyhow::{Context, Result, bail};
use oware_engine::{ANANSE_LIMITS, Limits};
use oware_rules::{Game, Position, Side};

/// A clock is spent as if this many moves were always still to come.
const MOVES_TO_GO: u32 = 30;
/// Fewer than in the game, since a match usually brings its own openings.
const VARIED_PLIES: usize = 4;

pub fn read_position(words: &[&str]) -> Result<Game> {
    let (start, rest) = match words {
        ["startpos", rest @ ..] => (Position::START, rest),
        ["fen", fen, rest @ ..] => (fen.parse()?, rest),
        _ => bail!("position needs startpos or fen"),
    };
    match rest {
        [] => Ok(Game::new(start)),
        ["moves", moves @ ..] => Ok(Game::replay(start, &moves.concat())?),
        [word, ..] => bail!("expected moves, found {word}"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Go {
    pub limits: Limits,
    /// The answer waits for `stop`.
    pub until_stop: bool,
}

impl Default for Go {
    fn default() -> Go {
        Go { limits: ANANSE_LIMITS, until_stop: false }
    }
}

impl Go {
    pub fn read(words: &[&str], turn: Option<Side>) -> Result<Go> {
        let value = |name: &str| -> Result<Option<u32>> {
            let Some(at) = words.iter().position(|&word| word == name) else { return Ok(None) };
            let number = words.get(at + 1).and_then(|word| word.parse::<i64>().ok());
            let number = number.with_context(|| format!("{name} needs a whole number"))?;
            Ok(Some(number.clamp(0, u32::MAX.into()) as u32))
        };
        let (time, increment) =
            if turn == Some(Side::North) { ("btime", "binc") } else { ("wtime", "winc") };
        let moves = value("movestogo")?.unwrap_or(MOVES_TO_GO).max(1);
        let increment = value(increment)?.unwrap_or(0);
        let share =
            value(time)?.map(|left| (left / moves).saturating_add(increment / 4 * 3).min(left / 2));
        let limits = Limits {
            millis: value("movetime")?.or(share),
            depth: value("depth")?.map(|depth| depth.try_into().unwrap_or(u8::MAX)),
            nodes: value("nodes")?,
            ..Limits::NONE
        };
        Ok(if words.contains(&"infinite") || words.contains(&"ponder") {
            Go { limits: Limits::default(), until_stop: true }
        } else if limits == Limits::default() {
            Go::default()
        } else {
            Go { limits: Limits { varied_plies: VARIED_PLIES, ..limits }, until_stop: false }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_the_movers_and_is_never_all_spent() {
        let millis = |go: &str, turn| {
            Go::read(&go.split(' ').collect::<Vec<_>>(), Some(turn)).unwrap().limits.millis
        };
        assert_eq!(millis("wtime 3000 btime 60000 binc 400", Side::South), Some(100));
        assert_eq!(millis("wtime 3000 btime 60000 binc 400", Side::North), Some(2_300));
        assert_eq!(millis("wtime 100 winc 5000", Side::South), Some(50));
        assert_eq!(millis("wtime -5", Side::South), Some(0));
        assert!(Go::read(&["movetime", "soon"], None).is_err());
    }
}
