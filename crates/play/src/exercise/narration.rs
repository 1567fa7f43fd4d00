//! What a lesson's example says of each move. Every claim is read from the board.

use oware_engine::coach::{
    Idea,
    tactics::{BIG_HOUSE, crossing, threats, waiting_moves},
};
use oware_rules::{Game, Side, Sowing};

use crate::{
    board::{
        Players,
        deed::{self, exposure},
        sentences,
    },
    route::Topic,
    say,
    words::join,
};

/// `line` starts with the move in question.
pub(crate) fn narration(topic: Topic, line: &[Sowing]) -> String {
    let Some((sowing, rest)) = line.split_first() else { return String::new() };
    let (house, before, after) = (sowing.origin(), sowing.before(), sowing.after());
    let played = sentences::played(sowing, Players::exercise(Side::South));
    let idea = if let Topic::Idea(idea) = topic { Some(idea) } else { None };
    let punished = rest.first().filter(|reply| reply.captured() > 0);
    let aims = threats(after, Side::South);
    let prizes = || deed::houses(aims.iter().flat_map(Sowing::captures));
    let more = match (idea, house.side(), punished) {
        (Some(Idea::WaitingMoves), ..) if crossing(sowing) > 0 => say!("example.crosses"),
        (Some(Idea::WaitingMoves), ..) => {
            let [ours, theirs] = Side::BOTH.map(|side| waiting_moves(after, side));
            say!("example.waiting", ours = ours, theirs = theirs)
        }
        (_, Side::North, _) if before.legal_moves().count() == 1 => say!("example.forced"),
        (_, Side::North, _) => String::new(),
        (Some(Idea::GivingSeedsAway), _, Some(reply)) => {
            say!("example.gift", house = reply.origin(), n = after.seeds(reply.origin()))
        }
        (_, _, Some(reply)) if sowing.captured() > 0 => exposure(house, reply),
        (_, _, Some(reply)) => return exposure(house, reply),
        (Some(Idea::TheirBigHouse), ..) => {
            let mut big = threats(before, Side::North).into_iter().map(|it| it.origin());
            let overfilled = big.find(|&it| after.seeds(it) > before.seeds(it).max(BIG_HOUSE - 1));
            overfilled.map(|it| say!("example.overfills", house = it)).unwrap_or_default()
        }
        _ if sowing.captured() > 0 => return deed::deed(sowing),
        (Some(Idea::Feeding), ..) if before.must_feed() => say!("example.feed"),
        (Some(Idea::DoubleThreat), ..) => say!("example.two-threats", houses = prizes()),
        (Some(Idea::MissedThreat), ..) => say!("example.threat", houses = prizes()),
        (Some(Idea::YourBigHouse), ..) => rest
            .get(1)
            .map_or_else(String::new, |big| say!("example.not-yet", house = big.origin())),
        (Some(Idea::ExposedHouse), ..) => return deed::virtue(&Game::new(before), house),
        _ => return deed::deed(sowing),
    };
    join(&[played, more])
}
