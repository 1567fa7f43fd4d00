//! What the coach says of a game, and the headings of its moments.

use oware_engine::coach::{
    Coaching, Moment, Reason,
    story::{Chapter, Event},
};
use oware_rules::House;

use crate::{
    board::{Players, Stop, claims},
    exercise::idea_name,
    say,
    words::join,
};

pub fn title(moment: &Moment) -> String {
    let plain = || match moment.contrast.reason {
        Reason::Miss => say!("idea.missed-capture"),
        Reason::Gift => say!("idea.gift"),
        Reason::Count => say!("idea.count"),
        _ => say!("idea.none"),
    };
    moment.contrast.idea.map_or_else(plain, idea_name)
}

pub fn heading(moment: &Moment, is_turning_point: bool) -> String {
    let key = if is_turning_point { "coach.turning-point" } else { "coach.moment" };
    say!(key, n = number(moment.ply), idea = title(moment))
}

pub fn best_heading(ply: usize) -> String {
    say!("coach.moment", n = number(ply), idea = say!("coach.best"))
}

/// Why the move at this ply was a find.
pub fn find(coaching: &Coaching, ply: usize, house: House) -> String {
    join(&[
        claims::tell(&claims::virtue(&coaching.game().until(ply - 1), house)),
        say!("coach.find"),
    ])
}

/// How the game went, in two or three sentences.
pub fn story(coaching: &Coaching, stop: Option<Stop>, players: Players) -> String {
    let game = coaching.game();
    let tell = |Chapter { event, side, ply, score: trays }| {
        let (mut lead, score) = (String::new(), game.outcome().map_or(trays, |it| it.score));
        let in_houses = game.rules().has_rounds();
        let key = match event {
            Event::CameBack if in_houses => "story.came-back-houses",
            Event::Swept | Event::WasClose | Event::WentAhead if in_houses => "story.never-behind",
            Event::CameBack => "story.came-back",
            Event::Swept => "story.swept",
            Event::WasClose => "story.close",
            Event::WentAhead => "story.went-ahead",
            Event::Drew if trays.south == trays.north => "story.drew-level",
            Event::Drew => "story.drew",
            Event::Stood => {
                let (key, who) = match stop {
                    Some(Stop::Resigned(loser)) => ("story.resigned", loser),
                    Some(Stop::OutOfTime(loser)) => ("story.out-of-time", loser),
                    Some(Stop::Agreed) => ("story.agreed", side),
                    None => ("story.unfinished", side),
                };
                lead = say!(key, who = players.who(who), at = number(ply));
                match (in_houses, trays.south == trays.north) {
                    (true, true) => "story.stood-level-houses",
                    (true, false) => "story.stood-houses",
                    (false, true) => "story.stood-level",
                    (false, false) => "story.stood",
                }
            }
            Event::Belied => "story.belied",
            Event::Turned(house) => {
                return say!(
                    "story.turned",
                    who = players.who(side),
                    at = number(ply),
                    house = house
                );
            }
            Event::Captured(seeds) => {
                return say!("story.biggest", who = players.who(side), at = number(ply), n = seeds);
            }
        };
        let (ours, theirs, high, low) = (trays[side], trays[!side], score[side], score[!side]);
        join(&[
            lead,
            say!(
                key,
                who = players.who(side),
                at = number(ply),
                ours = ours,
                theirs = theirs,
                high = high,
                low = low
            ),
        ])
    };
    join(&Vec::from_iter(coaching.story().into_iter().map(tell)))
}

/// The number of a ply in the list of moves.
pub(super) fn number(ply: usize) -> usize {
    ply.div_ceil(2).max(1)
}
