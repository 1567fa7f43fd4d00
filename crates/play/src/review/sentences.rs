//! What a review says about a move.

use oware_rules::House;

use super::{Judgement, Label, Reason};
use crate::{
    board::{Players, deed::exposure},
    say,
    words::{line, percent},
};

pub(crate) fn verdict(judgement: &Judgement, players: Players) -> String {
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
    say!(key, who = players.who(house.side()), house = house, best = judgement.best)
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
        Reason::Allows(reply) => exposure(house, reply),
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
