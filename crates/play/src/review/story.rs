//! The two or three sentences that open a review.

use oware_engine::coach::{
    Coaching,
    tactics::{ripening, waiting_moves},
};
use oware_rules::{Game, Side, Sowing};

use super::coach::number;
use crate::{
    board::{Players, Stop},
    say,
    words::{join, percent},
};

/// A chance, in tenths of a point, at which a side is clearly on top.
const ON_TOP: u16 = 700;
/// A lead that comes this soon was there from the start.
const OPENING_PLIES: usize = 8;
/// How soon after one event another must come to be told as its result.
const HARVEST_PLIES: usize = 20;

/// How the game went for one side, in two or three sentences.
pub fn story(coaching: &Coaching, stop: Option<Stop>, players: Players, side: Side) -> String {
    let game = coaching.game();
    let turning = coaching.turning_point().map(|ply| {
        let house = game.sowings()[ply - 1].origin();
        let is_late = coaching.last_level().is_some_and(|(_, since)| ply > since + OPENING_PLIES);
        say!(
            if is_late { "story.last-chance" } else { "story.turned" },
            who = players.who(house.side()),
            n = number(ply),
            house = house
        )
    });
    let slipped = coaching.last_level().map(|_| say!("story.slipped"));
    let harvest = starved(coaching, players).or_else(|| biggest_capture(game, players));
    let course = match stop {
        None if game.is_over() => course(coaching, players, side),
        _ => cut_short(coaching, stop, players, side),
    };
    join(&[course, turning.or(slipped), harvest].map(Option::unwrap_or_default))
}

/// How things stood in a game that the rules did not end.
fn cut_short(
    coaching: &Coaching,
    stop: Option<Stop>,
    players: Players,
    side: Side,
) -> Option<String> {
    let (key, side) = match stop {
        Some(Stop::Resigned(loser)) => ("story.resigned", loser),
        Some(Stop::OutOfTime(loser)) => ("story.out-of-time", loser),
        Some(Stop::Agreed) => ("story.agreed", side),
        None => ("story.unfinished", side),
    };
    let plies = coaching.game().plies();
    let chance = percent(coaching.chance_at(plies, side)?.into());
    Some(say!(key, who = players.who(side), n = number(plies), chance = chance))
}

fn course(coaching: &Coaching, players: Players, side: Side) -> Option<String> {
    let game = coaching.game();
    let peak = |side| {
        (0..=game.plies()).filter_map(|ply| Some((coaching.chance_at(ply, side)?, ply))).max()
    };
    let (key, (chance, ply)) = match coaching.last_level() {
        Some((loser, since)) => match (loser == side, peak(loser)?) {
            (true, peak @ (ON_TOP.., _)) => ("story.let-slip", peak),
            (false, (chance @ ON_TOP.., ply)) => ("story.came-back", (1000 - chance, ply)),
            (true, _) if since < OPENING_PLIES => ("story.trailed", (0, 0)),
            (false, _) if since < OPENING_PLIES => ("story.led", (0, 0)),
            (true, _) => ("story.fell-behind", (0, since)),
            (false, _) => ("story.pulled-ahead", (0, since)),
        },
        None if peak(side)?.0 < ON_TOP => ("story.held", (0, 0)),
        None => ("story.drew", peak(side)?),
    };
    let score = game.outcome()?.score;
    let (ours, theirs, chance) = (score[side], score[!side], percent(chance.into()));
    Some(say!(
        key,
        who = players.who(side),
        n = number(ply),
        chance = chance,
        ours = ours,
        theirs = theirs
    ))
}

/// The loser had to break up their row while the other side's big houses grew, and those then struck.
fn starved(coaching: &Coaching, players: Players) -> Option<String> {
    let ((loser, since), sowings) = (coaching.last_level()?, coaching.game().sowings());
    let is_forced = |it: &Sowing| {
        it.origin().side() == loser && it.captured() == 0 && waiting_moves(it.before(), loser) == 0
    };
    let from = coaching.turning_point().unwrap_or(since).saturating_sub(3);
    let forced =
        sowings.iter().zip(1..).skip(from).take(HARVEST_PLIES).filter(|it| is_forced(it.0));
    let ripe = |it: &Sowing| ripening(it.before(), !loser).collect::<Vec<_>>();
    let (sowing, ply) = forced.min_by_key(|it| std::cmp::Reverse(ripe(it.0).len()))?;
    let (soon, ripe) = (sowings[ply..].iter().take(HARVEST_PLIES), ripe(sowing));
    let lost: u8 = soon.filter(|it| ripe.contains(&it.origin())).map(Sowing::captured).sum();
    (lost >= 4)
        .then(|| say!("story.ran-out", who = players.who(loser), at = number(ply), n = ripe.len()))
}

fn biggest_capture(game: &Game, players: Players) -> Option<String> {
    let captures = game.sowings().iter().zip(1..).filter(|it| it.0.captured() > 0);
    let (sowing, ply) = captures.max_by_key(|it| it.0.captured())?;
    let who = players.who(sowing.origin().side());
    Some(say!("story.biggest", who = who, at = number(ply), n = sowing.captured()))
}
