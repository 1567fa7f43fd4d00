//! What one move does, in a sentence. Hints, puzzles and the coach's lines share these.

use oware_engine::coach::tactics::{crossing, threats, waiting_moves};
use oware_rules::{Game, House, Position, Side, Sowing};

use crate::{
    say,
    words::{Joiner, chip, list},
};

/// The most telling thing about a move, good or bad.
pub fn deed(sowing: &Sowing) -> String {
    let (house, side) = (sowing.origin(), sowing.origin().side());
    let exposed = || {
        let reply = *threats(sowing.after(), !side).first()?;
        Some(say!(
            "deed.exposes",
            house = house,
            houses = houses(reply.captures()),
            reply = reply.origin()
        ))
    };
    achievement(sowing).or_else(exposed).unwrap_or_else(|| match crossing(sowing) {
        0 => say!("deed.waits", house = house),
        _ if waiting_moves(sowing.before(), side) == 0 => {
            say!("deed.must-cross", house = house, n = crossing(sowing))
        }
        seeds => say!("deed.crosses", house = house, n = seeds),
    })
}

/// What is good about a move that the engine likes.
pub(crate) fn virtue(game: &Game, house: House) -> String {
    let Ok(sowing) = game.preview(house) else { return String::new() };
    let side = house.side();
    let others = || sowing.before().sowings().filter(|it| it.origin() != house);
    let risk = |it: &Sowing| biggest_threat(it.after(), !side);
    let [ours, theirs] = [side, !side].map(|side| waiting_moves(sowing.after(), side));
    let riskier: Vec<_> = others().filter(|it| risk(it) > 0).map(|it| chip(it.origin())).collect();
    achievement(&sowing).unwrap_or_else(|| match (others().count(), riskier.len()) {
        (0, _) => say!("deed.only", house = house),
        (_, 1..) if risk(&sowing) == 0 => {
            say!("deed.safe", house = house, houses = list(&riskier, Joiner::Or))
        }
        _ if crossing(&sowing) == 0 => say!("deed.waits", house = house),
        _ if ours > theirs => say!("deed.outwaits", house = house, n = ours, theirs = theirs),
        _ => say!("deed.quiet", house = house),
    })
}

/// "F leaves B and C with 1 seed each, and e captures both: 4 seeds."
pub(crate) fn exposure(played: House, reply: &Sowing) -> String {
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

/// Houses in the order of their letters.
pub(crate) fn houses(all: impl Iterator<Item = House>) -> String {
    let all: Vec<House> = all.collect();
    list(&House::all().filter(|it| all.contains(it)).map(chip).collect::<Vec<_>>(), Joiner::And)
}

fn achievement(sowing: &Sowing) -> Option<String> {
    let (house, side) = (sowing.origin(), sowing.origin().side());
    let (before, after) = (sowing.before(), sowing.after());
    let prizes = |position, side| -> Vec<House> {
        threats(position, side).iter().flat_map(Sowing::captures).collect()
    };
    let at_risk = prizes(after, !side);
    let saved = prizes(before, !side).into_iter().filter(|it| !at_risk.contains(it));
    let (key, named) = if sowing.captured() > 0 {
        ("deed.captures", houses(sowing.captures()))
    } else if sowing.is_grand_slam() {
        ("deed.slams", String::new())
    } else if before.must_feed() {
        ("deed.feeds", String::new())
    } else if biggest_threat(after, !side) < biggest_threat(before, !side)
        && saved.clone().count() > 0
    {
        ("deed.saves", houses(saved))
    } else if biggest_threat(after, side) > biggest_threat(before, side)
        || threats(after, side).len() > threats(before, side).len()
    {
        ("deed.threatens", houses(prizes(after, side).into_iter()))
    } else {
        return None;
    };
    Some(say!(key, house = house, houses = named, n = sowing.captured()))
}

fn biggest_threat(position: Position, side: Side) -> u8 {
    threats(position, side).first().map_or(0, Sowing::captured)
}
