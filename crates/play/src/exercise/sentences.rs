//! What is said about a puzzle: its goal, why a try fails, and what a solution has done.

use oware_engine::{
    coach::{
        Capture, Claim, Fact,
        tactics::{crossing, gift},
    },
    puzzle::{Goal, Puzzle},
};
use oware_rules::{Game, House, Side, Sowing};

use super::Attempt;
use crate::{
    board::{Players, Ring, claims, sentences},
    say,
    words::{Value, join},
};

pub fn heading(puzzle: &Puzzle) -> String {
    let (key, seeds) = match puzzle.goal {
        Goal::Capture(seeds) => ("puzzle.capture", seeds),
        Goal::Gain(0) => ("goal.level", 0),
        Goal::Gain(seeds) => ("goal.gain", seeds),
        Goal::Hold => ("goal.hold", 0),
        Goal::Outwait => ("goal.outwait", 0),
        Goal::Win => ("puzzle.win", 0),
        Goal::Draw => ("goal.draw", 0),
        _ => ("goal.better", 0),
    };
    say!(key, seeds = seeds, n = puzzle.moves)
}

/// What is still to do.
pub fn task(attempt: &Attempt) -> String {
    let (Some(puzzle), game) = (attempt.puzzle(), &attempt.game) else { return String::new() };
    let moves = usize::from(puzzle.moves).saturating_sub(attempt.own_moves().count()).max(1);
    let (key, seeds) = match (puzzle.goal, puzzle.taken(game, Side::South)) {
        (Goal::Capture(seeds), 0) => ("solve.capture", seeds),
        (Goal::Capture(seeds), so_far) => ("solve.capture-more", seeds.saturating_sub(so_far)),
        (Goal::Gain(0), _) => ("goal.to-level", 0),
        (Goal::Gain(seeds), _) => ("goal.to-gain", seeds),
        (Goal::Hold, _) => ("goal.to-hold", 0),
        (Goal::Outwait, _) => ("goal.to-outwait", 0),
        (Goal::Draw, _) => ("goal.to-draw", 0),
        _ => ("solve.win", 0),
    };
    say!(key, seeds = seeds, n = moves)
}

pub fn pointers((mut houses, ring): (Vec<House>, Ring)) -> String {
    houses.sort_by_key(|it| it.index());
    say!(
        &format!("exercise.hint-{}", ring.id()),
        n = houses.len(),
        houses = claims::houses(&houses)
    )
}

pub fn refutation(attempt: &Attempt) -> Option<String> {
    let (puzzle, game, (plies, most)) = (attempt.puzzle()?, &attempt.game, attempt.failure()?);
    let line = game.sowings().get(plies..)?;
    let (tried, last) = (line.first()?, line.last()?);
    let [ours, theirs] = Side::BOTH.map(|side| puzzle.taken(game, side));
    let (key, n) = match (puzzle.goal, line.len() > 1) {
        (Goal::Capture(_), true) if most == 0 => ("solve.held-to-nothing", 0),
        (Goal::Capture(_), true) => ("solve.held", most),
        (Goal::Capture(_), false) if tried.is_grand_slam() => ("claim.slams", 0),
        (Goal::Capture(_), false) if most == 0 => ("solve.nothing", 0),
        (Goal::Capture(_), false) if most > tried.captured() => ("solve.short-in-all", most),
        (Goal::Capture(_), false) => ("solve.short", most),
        (Goal::Gain(_), _) => ("goal.traded", ours),
        (Goal::Hold, _) if line.len() > 2 => ("goal.captured-later", theirs),
        (Goal::Hold, _) => ("miss.captured", theirs),
        (Goal::Outwait, false) => ("goal.crossed", 0),
        (Goal::Outwait, true) if crossing(last) > 0 => ("goal.outwaited", 0),
        (Goal::Outwait, true) => ("goal.not-outwaited", 0),
        (Goal::Win, true) => ("solve.too-slow", 0),
        (Goal::Win, false) => ("solve.no-win", 0),
        (Goal::Draw, _) if game.is_over() => ("goal.lost", 0),
        (Goal::Draw, _) => ("goal.goes-on", 0),
        _ => {
            let cost = |reply: Sowing| {
                say!(
                    "miss.captured",
                    house = tried.origin(),
                    reply = reply.origin(),
                    n = reply.captured()
                )
            };
            let why = gift(tried.before(), tried.origin()).map(cost);
            return Some(why.unwrap_or_else(|| say!("goal.not-better", house = tried.origin())));
        }
    };
    Some(say!(key, house = tried.origin(), reply = last.origin(), n = n, theirs = theirs))
}

/// `game` is a try that has met the goal.
pub fn success(puzzle: &Puzzle, game: &Game) -> String {
    let [ours, theirs] = Side::BOTH.map(|side| puzzle.taken(game, side));
    match (puzzle.goal, puzzle.tried(game).first()) {
        (Goal::Capture(_), _) => say!("status.captured", who = Value::You, n = ours),
        (Goal::Gain(_), _) => say!("goal.gained", n = ours, theirs = theirs),
        (Goal::Hold, _) => say!("goal.held"),
        (Goal::Outwait, _) => say!("goal.outlasted"),
        (Goal::OneOf(_), Some(first)) => {
            claims::tell(&claims::virtue(&puzzle.setting, first.origin()))
        }
        _ => ending(game),
    }
}

/// Why the line on the board works: what its first move does, and what its last one takes.
pub fn why(attempt: &Attempt) -> String {
    let mut ours = attempt.own_moves();
    let first = ours.next().zip(attempt.puzzle());
    let first = first.and_then(|(it, puzzle)| claims::virtue(&puzzle.setting, it.origin()));
    let is_told = matches!(first, Some(Claim { fact: Fact::Prepares(_), .. }));
    let last = ours.rev().find_map(Capture::of).filter(|_| !is_told);
    let last = last.map(|it| say!("solve.then", capture = claims::capture(&it)));
    join(&[claims::tell(&first), last.unwrap_or_default()])
}

/// Why a game ended, and who won. Empty while it goes on.
pub fn ending(game: &Game) -> String {
    let players = Players::exercise(Side::South);
    let tell =
        |end| join(&[sentences::ending(game, end, players), sentences::result(end, players)]);
    game.outcome().map(tell).unwrap_or_default()
}
