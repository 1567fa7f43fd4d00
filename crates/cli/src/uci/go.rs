//! The arguments of `go`.

use anyhow::{Context, Error, Result};
use oware_engine::{ANANSE_LIMITS, Limits};
use oware_rules::{Game, House, Side};

use super::searchmoves::read_searchmoves;

/// A clock is spent as if this many moves were always still to come.
const MOVES_TO_GO: u32 = 30;
/// Fewer than in the game, since a match usually brings its own openings.
const VARIED_PLIES: usize = 4;

/// How long an answer is kept back, even if it is ready.
#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    UntilStop,
    UntilPonderHit,
}

pub struct Go {
    pub limits: Limits,
    pub hold: Option<Hold>,
    /// The moves to choose from.
    pub houses: Vec<House>,
    /// What could not be followed. There is still an answer, since the other end waits for one.
    pub faults: Vec<Error>,
}

impl Go {
    pub fn read(words: &[&str], game: Option<&Game>) -> Go {
        let mut faults = Vec::new();
        let turn = game.map(|game| game.position().turn());
        let limits = read_limits(words, turn).unwrap_or_else(|fault| {
            faults.push(fault);
            ANANSE_LIMITS
        });
        let (limits, hold) = if words.contains(&"infinite") {
            (Limits::NONE, Some(Hold::UntilStop))
        } else if words.contains(&"ponder") {
            // Aualé shows pondering as analysis, which should be the very best line.
            (Limits { varied_plies: 0, ..limits }, Some(Hold::UntilPonderHit))
        } else {
            (limits, None)
        };
        let houses = game.map_or(Vec::new(), |game| read_searchmoves(words, game, &mut faults));
        Go { limits, hold, houses, faults }
    }
}

fn read_limits(words: &[&str], turn: Option<Side>) -> Result<Limits> {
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
    Ok(if limits == Limits::NONE {
        ANANSE_LIMITS
    } else {
        Limits { varied_plies: VARIED_PLIES, ..limits }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_the_movers_and_is_never_all_spent() {
        let millis = |go: &str, turn| {
            read_limits(&go.split(' ').collect::<Vec<_>>(), Some(turn)).unwrap().millis
        };
        assert_eq!(millis("wtime 3000 btime 60000 binc 400", Side::South), Some(100));
        assert_eq!(millis("wtime 3000 btime 60000 binc 400", Side::North), Some(2_300));
        assert_eq!(millis("wtime 100 winc 5000", Side::South), Some(50));
        assert_eq!(millis("wtime -5", Side::South), Some(0));
        assert!(read_limits(&["movetime", "soon"], None).is_err());
    }
}
