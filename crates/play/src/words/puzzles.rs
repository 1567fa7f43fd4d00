use oware_engine::puzzle::{Aim, Puzzle, PuzzleId};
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

pub fn heading(puzzle: Puzzle) -> String {
    match puzzle.aim {
        Aim::Capture(seeds) => say!("puzzle.capture", seeds = seeds, n = puzzle.moves),
        Aim::Win => say!("puzzle.win", n = puzzle.moves),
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
    match (puzzle.aim, puzzle.captured(game)) {
        (Aim::Win, _) => say!("solve.win", n = moves),
        (Aim::Capture(seeds), 0) => say!("solve.capture", seeds = seeds, n = moves),
        (Aim::Capture(seeds), so_far) => {
            say!("solve.capture-more", seeds = seeds.saturating_sub(so_far), n = moves)
        }
    }
}

/// Why the last try fails, when `most` seeds are the most that it can get.
pub(crate) fn refutation(attempt: &Attempt, most: u8) -> Option<String> {
    let game = attempt.game();
    let tried = game.moves().rfind(|house| house.side() == Side::South)?;
    let last = game.moves().next_back()?;
    let key = match (attempt.puzzle().aim, last != tried) {
        (Aim::Capture(_), true) if most == 0 => "solve.held-to-nothing",
        (Aim::Capture(_), true) => "solve.held",
        (Aim::Capture(_), false) if most == 0 => "solve.nothing",
        (Aim::Capture(_), false) if game.plies() > 1 => "solve.short-in-all",
        (Aim::Capture(_), false) => "solve.short",
        (Aim::Win, true) => "solve.too-slow",
        (Aim::Win, false) => "solve.no-win",
    };
    Some(say!(key, house = tried, reply = last, n = most))
}

pub(crate) fn success(attempt: &Attempt) -> String {
    let (puzzle, you) = (attempt.puzzle(), Seats::EXERCISE.who(Side::South));
    match puzzle.aim {
        Aim::Capture(_) => say!("status.captured", who = you, n = puzzle.captured(attempt.game())),
        Aim::Win => say!("solve.won"),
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
