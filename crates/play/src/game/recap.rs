use oware_rules::{BySide, Game, Outcome, Side, Sowing};

use crate::{board::Stop, say};

/// Coming back from this far behind is worth a word, in each rule set.
const FAR_BEHIND: [u8; 3] = [5, 4, 5];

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
    /// The score at the start and after each move, then after the sweep if there was one.
    pub scores: Vec<BySide<u8>>,
}

/// One thing that a side did well, if there was any.
pub fn well_done(game: &Game, side: Side) -> Option<String> {
    let ours = || game.sowings().iter().zip(1_usize..).filter(|it| it.0.mover() == side);
    let has_won = game.outcome().is_some_and(|it| it.winner() == Some(side));
    let lowest = ours()
        .map(|it| it.0.before().score())
        .max_by_key(|it| it[!side].saturating_sub(it[side]))?;
    let (best, ply) = ours().max_by_key(|it| (it.0.net(), it.0.captured()))?;
    let first_loss = game.sowings().iter().position(|it| it.gain(!side) > 0);
    Some(match (best.captured(), first_loss.unwrap_or(game.plies()) / 2) {
        _ if has_won && lowest[!side] >= lowest[side] + FAR_BEHIND[game.rules().index()] => {
            say!("recap.came-back", ours = lowest[side], theirs = lowest[!side])
        }
        (0, ..3) => return None,
        (0, moves) => say!("recap.kept-safe", n = moves),
        (seeds, _) => {
            let is_chain = best.captures().count() > 1 && !game.rules().has_rounds();
            let key = if is_chain { "recap.chained" } else { "recap.captured" };
            say!(key, n = seeds, at = ply.div_ceil(2))
        }
    })
}

impl Recap {
    /// `None` while the game goes on.
    pub fn of(game: &Game, stop: Option<Stop>) -> Option<Recap> {
        let outcome = stop.map(|it| it.outcome(game)).or(game.outcome())?;
        let all = game.sowings();
        let gains =
            |side| all.iter().filter(move |sowing| sowing.mover() == side).map(Sowing::captured);
        let mut scores = vec![game.start().score()];
        scores.extend(all.iter().map(|sowing| sowing.next().score()));
        scores.extend(Some(outcome.score).filter(|&score| score != game.position().score()));
        Some(Recap {
            outcome,
            moves: all.len(),
            sowings: BySide::from_fn(|side| gains(side).count()),
            captures: BySide::from_fn(|side| gains(side).filter(|&gain| gain > 0).count()),
            biggest_capture: BySide::from_fn(|side| gains(side).max().unwrap_or(0)),
            longest_quiet: all
                .split(|it| it.before().trays() != it.after().trays())
                .map(<[_]>::len)
                .max()
                .unwrap_or(0),
            scores,
        })
    }
}
