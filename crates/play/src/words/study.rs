//! What a review says about a move.

use oware_rules::{House, Sowing};

use super::{Joiner, chip, line, list};
use crate::{
    Seats, say,
    study::{Judgement, Label, Reason},
};

/// A winning chance, from tenths of a point.
pub fn percent(tenths: u32) -> String {
    say!("count.percent", n = (tenths as usize + 5) / 10)
}

pub(crate) fn verdict(judgement: &Judgement, seats: Seats) -> String {
    let key = match judgement.label() {
        Some(Label::Inaccuracy) => "review.inaccuracy",
        Some(Label::Mistake) => "review.mistake",
        Some(Label::Blunder) => "review.blunder",
        None if judgement.forced => "review.forced",
        None if judgement.played == judgement.best => "review.best",
        None if judgement.is_hopeless() => "review.hopeless",
        None => "review.fine",
    };
    let house = judgement.played;
    say!(key, who = seats.who(house.side()), house = house, best = judgement.best)
}

/// With `spoil` off, it says nothing that would give the better move away.
pub(crate) fn reason(reason: &Reason, judgement: &Judgement, spoil: bool) -> String {
    let ([after, best], house) = (judgement.chances.map(percent), judgement.played);
    let along = |key, moves: &[House], seeds: u8| {
        say!(key, house = house, line = line(moves.iter().copied()), n = seeds)
    };
    match reason {
        Reason::Ends(outcome) => {
            let (ours, theirs) = (outcome.score[house.side()], outcome.score[!house.side()]);
            say!("reason.ends", house = house, ours = ours, theirs = theirs)
        }
        Reason::GrandSlam => say!("miss.slam", house = house),
        Reason::Allows(reply) => exposure(chip(house), reply),
        Reason::Misses(better) if spoil => {
            say!("reason.misses", house = better.origin(), n = better.captured())
        }
        Reason::Misses(_) => say!("reason.misses-unsaid"),
        Reason::MissesWin(moves) if spoil => along("reason.misses-win", moves, 0),
        Reason::Loses(moves) => along("reason.loses", moves, 0),
        Reason::Costs(moves, seeds) => along("reason.costs", moves, *seeds),
        Reason::Forgoes(moves, seeds) if spoil => along("reason.forgoes", moves, *seeds),
        Reason::Positional => say!("reason.positional", best = best, after = after),
        _ => say!("reason.chances", house = house, best = best, after = after),
    }
}

/// "F leaves B and C with 1 seed each, and e captures both: 4 seeds."
pub(crate) fn exposure(played: String, reply: &Sowing) -> String {
    let mut houses: Vec<House> = reply.captures().collect();
    houses.reverse();
    let held: Vec<u8> = houses.iter().map(|&house| reply.before().seeds(house)).collect();
    let first = held.first().copied().unwrap_or(0);
    let key = match held.len() {
        _ if held.iter().any(|&seeds| seeds != first) => "exposed.mixed",
        _ if first == 0 => "exposed.empty",
        1 => "exposed.single",
        _ => "exposed.alike",
    };
    let captures = match reply.drops().count() {
        ..12 => ["exposed.takes-it", "exposed.takes-both", "exposed.takes-all"],
        _ => ["exposed.laps-it", "exposed.laps-both", "exposed.laps-all"],
    };
    say!(
        key,
        played = played,
        houses = list(&houses.iter().copied().map(chip).collect::<Vec<_>>(), Joiner::And),
        n = first,
        counts = list(&held.iter().map(u8::to_string).collect::<Vec<_>>(), Joiner::And),
        capture = say!(captures[houses.len().clamp(1, 3) - 1], house = reply.origin()),
        seeds = reply.captured(),
    )
}

/// An engine's line, with what each move captures.
pub fn captures_along(moves: &[Sowing]) -> String {
    let word = |it: &Sowing| match it.captured() {
        0 => chip(it.origin()),
        seeds => format!("{}+{seeds}", chip(it.origin())),
    };
    Vec::from_iter(moves.iter().map(word)).join(" ")
}

/// A note's arrows and rings, for a reader who cannot see them.
pub fn shapes(shapes: &[[House; 2]]) -> String {
    let one = |&[from, to]: &[House; 2]| {
        say!(if from == to { "analysis.ring" } else { "analysis.arrow" }, from = from, to = to)
    };
    super::join(&Vec::from_iter(shapes.iter().map(one)))
}
