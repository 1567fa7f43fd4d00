use oware_engine::puzzle::{Goal, Puzzle, PuzzleId};
use oware_rules::Side;

use super::{DateStyle, date, deed, join};
use crate::{
    App, Day, Seats,
    puzzles::{Attempt, Desk, Mark},
    say,
};

pub fn name(id: PuzzleId, is_daily: bool) -> String {
    match id {
        PuzzleId::Day(day) if is_daily => {
            say!("puzzle.daily", date = name(PuzzleId::Day(day), false))
        }
        PuzzleId::Day(day) => date(Day(day), DateStyle::WithWeekday),
        PuzzleId::Extra(number) => say!("puzzle.extra", n = usize::from(number)),
    }
}

pub fn heading(puzzle: &Puzzle) -> String {
    match puzzle.goal {
        Goal::Capture(seeds) => say!("puzzle.capture", seeds = seeds, n = puzzle.moves),
        _ => say!("puzzle.win", n = puzzle.moves),
    }
}

/// A day's solved puzzle, to share: it names no move and no goal.
pub fn boast(app: &App, id: PuzzleId) -> Option<String> {
    let (puzzles, PuzzleId::Day(day)) = (app.puzzles(), id) else { return None };
    let mark = puzzles.mark(id).filter(|&mark| mark != Mark::Revealed)?;
    let tries = puzzles.attempt(Desk::Other(id))?.tries();
    let streak =
        Some(puzzles.streak(app.now()).current).filter(|&days| days > 1 && mark == Mark::OnTheDay);
    Some(join(&[
        say!("puzzle.boast", date = date(Day(day), DateStyle::WithYear), n = tries),
        streak.map(|days| say!("puzzle.boast-streak", n = days)).unwrap_or_default(),
    ]))
}

/// What is still to do.
pub(crate) fn task(attempt: &Attempt) -> String {
    let (puzzle, game) = (attempt.puzzle(), attempt.game());
    let moves = usize::from(puzzle.moves).saturating_sub(game.plies() / 2).max(1);
    match (puzzle.goal, puzzle.taken(game, Side::South)) {
        (Goal::Capture(seeds), 0) => say!("solve.capture", seeds = seeds, n = moves),
        (Goal::Capture(seeds), so_far) => {
            say!("solve.capture-more", seeds = seeds.saturating_sub(so_far), n = moves)
        }
        _ => say!("solve.win", n = moves),
    }
}

/// Why the last try fails, when `most` seeds are the most that it can get.
pub(crate) fn refutation(attempt: &Attempt, most: u8) -> Option<String> {
    let game = attempt.game();
    let tried = game.moves().rfind(|house| house.side() == Side::South)?;
    let last = game.moves().next_back()?;
    let key = match (attempt.puzzle().goal, last != tried) {
        (Goal::Capture(_), true) if most == 0 => "solve.held-to-nothing",
        (Goal::Capture(_), true) => "solve.held",
        (Goal::Capture(_), false) if most == 0 => "solve.nothing",
        (Goal::Capture(_), false) if game.plies() > 1 => "solve.short-in-all",
        (Goal::Capture(_), false) => "solve.short",
        (_, true) => "solve.too-slow",
        (_, false) => "solve.no-win",
    };
    Some(say!(key, house = tried, reply = last, n = most))
}

pub(crate) fn success(attempt: &Attempt) -> String {
    let (puzzle, you) = (attempt.puzzle(), Seats::EXERCISE.who(Side::South));
    match puzzle.goal {
        Goal::Capture(_) => {
            say!("status.captured", who = you, n = puzzle.taken(attempt.game(), Side::South))
        }
        _ => say!("solve.won"),
    }
}

/// Why the line on the board works: what its first move does, and what its last one takes.
pub(crate) fn why(attempt: &Attempt) -> String {
    let game = attempt.game();
    let mut ours = game.sowings().iter().step_by(2);
    let first = ours.next().map(|it| deed::virtue(&game.until(0), it.origin()));
    let last = ours.rfind(|it| it.captured() > 0).map(|it| {
        say!(
            "solve.then",
            house = it.origin(),
            n = it.captured(),
            houses = deed::houses(it.captures())
        )
    });
    join(&[first, last].map(Option::unwrap_or_default))
}
