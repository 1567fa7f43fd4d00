use oware_rules::{BySide, Game, Outcome, Sowing};

use crate::board::Stop;

/// The story of a finished game in numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recap {
    pub outcome: Outcome,
    /// Both sides' moves.
    pub moves: usize,
    pub sowings: BySide<usize>,
    /// The sowings that captured.
    pub captures: BySide<usize>,
    pub biggest_capture: BySide<u8>,
    /// The most moves in a row in which neither side captured.
    pub longest_quiet: usize,
    /// The trays at the start and after each move, then after the sweep if there was one.
    pub scores: Vec<BySide<u8>>,
}

impl Recap {
    /// `None` while the game goes on.
    pub fn of(game: &Game, stop: Option<Stop>) -> Option<Recap> {
        let outcome = stop.map(|it| it.outcome(game)).or(game.outcome())?;
        let all = game.sowings();
        let gains = |side| {
            all.iter().filter(move |sowing| sowing.origin().side() == side).map(Sowing::captured)
        };
        let mut scores = vec![game.start().trays()];
        scores.extend(all.iter().map(|sowing| sowing.after().trays()));
        scores.extend(Some(outcome.score).filter(|&score| score != game.position().trays()));
        Some(Recap {
            outcome,
            moves: all.len(),
            sowings: BySide::from_fn(|side| gains(side).count()),
            captures: BySide::from_fn(|side| gains(side).filter(|&gain| gain > 0).count()),
            biggest_capture: BySide::from_fn(|side| gains(side).max().unwrap_or(0)),
            longest_quiet: all.split(|s| s.captured() > 0).map(<[_]>::len).max().unwrap_or(0),
            scores,
        })
    }
}
