//! What the coach says. "You" is the side that it is coaching.

use oware_engine::coach::{
    Coaching, Fault, Idea, Moment,
    tactics::{crossing, ripening, threats, waiting_moves},
};
use oware_rules::{Ending, Game, House, Sowing};

use crate::{
    board::{
        Players,
        deed::{self, exposure, houses},
    },
    exercise::idea_name,
    say,
    words::{join, percent},
};

pub fn title(moment: &Moment) -> String {
    moment.contrast.idea.map_or_else(|| say!("idea.none"), |(idea, _)| idea_name(idea))
}

pub fn heading(moment: &Moment, is_turning_point: bool) -> String {
    let key = if is_turning_point { "coach.turning-point" } else { "coach.moment" };
    say!(key, n = number(moment.ply), idea = title(moment))
}

pub fn best_heading(ply: usize) -> String {
    say!("coach.moment", n = number(ply), idea = say!("coach.best"))
}

pub(crate) fn mover(ply: usize, players: Players, sowing: &Sowing) -> String {
    say!(
        "coach.move",
        n = number(ply),
        who = players.who(sowing.origin().side()),
        house = sowing.origin()
    )
}

/// Why the move at this ply was a find.
pub fn find(coaching: &Coaching, ply: usize, house: House) -> String {
    let chance = coaching.chance(ply, house).unwrap_or(0);
    let others = i32::from(chance) - coaching.margin(ply).unwrap_or(0);
    let [chance, others] = [chance.into(), others.unsigned_abs()].map(percent);
    let why = deed::virtue(&coaching.game().until(ply - 1), house);
    join(&[why, say!("coach.find", chance = chance, others = others)])
}

/// The moment's two lines, from the end of `game`.
pub(crate) fn lines(game: &Game, moment: &Moment) -> [Vec<Sowing>; 2] {
    [&moment.contrast.played, &moment.contrast.better].map(|line| {
        let mut game = game.clone();
        line.iter().map_while(|&house| game.play(house).ok()).collect()
    })
}

/// What went wrong, and what the better move does. `game` ends just before the move, and `them`
/// is the other side's name.
pub fn moment(game: &Game, moment: &Moment, them: &str) -> String {
    explain(game, moment, them).unwrap_or_else(|| {
        let [ours, best] = moment.chances.map(|it| percent(it.into()));
        say!(
            "fault.unnamed",
            played = moment.played,
            better = moment.better,
            ours = ours,
            best = best
        )
    })
}

fn explain(game: &Game, moment: &Moment, them: &str) -> Option<String> {
    let ((idea, fault), [line, better_line]) = (moment.contrast.idea?, lines(game, moment));
    let (sown, best, side) = (line.first()?, better_line.first()?, moment.played.side());
    let (played, better) = (moment.played, moment.better);
    let virtue = || deed::virtue(game, better);
    let waits = |it: &Sowing, side| waiting_moves(it.after(), side);
    let key = if crossing(best) > 0 { "fault.opens-now" } else { "fault.keeps-waiting" };
    let keeps_waiting = say!(key, better = better, n = waits(best, side));
    Some(join(&match fault {
        Fault::Allows | Fault::Exposes => {
            [allowed(idea, &line, them)?, safer(&better_line, line.len())?]
        }
        Fault::Misses if better_line.len() == 1 => {
            let key = if sown.captured() > 0 { "fault.takes-less" } else { "fault.lets-go" };
            [deed::deed(best), say!(key, played = played, n = sown.captured())]
        }
        Fault::Misses => {
            let key = match idea {
                Idea::DoubleThreat => "fault.misses-double",
                Idea::YourBigHouse => "fault.too-soon",
                Idea::Feeding => "fault.misses-feed",
                _ => "fault.misses-attack",
            };
            [attack(key, played, &better_line, them)?, blow(&better_line)?]
        }
        Fault::Slams => [say!("deed.slams", house = played), virtue()],
        Fault::SpendsBigHouse => {
            let seeds = game.position().seeds(played);
            [
                say!("fault.spends", played = played, n = seeds),
                say!("fault.keeps-big", better = better),
            ]
        }
        Fault::Overfills(house) => [
            say!("fault.overfills", played = played, house = house, better = better),
            String::new(),
        ],
        Fault::RunsOut => {
            let growing = ripening(sown.after(), !side).count();
            let ripe =
                say!("fault.ripening", n = growing, houses = houses(ripening(sown.after(), !side)));
            let key = if waits(sown, side) == 0 { "fault.none-left" } else { "fault.runs-out" };
            let short = say!(
                key,
                played = played,
                n = waits(sown, side),
                them = them,
                theirs = waits(sown, !side)
            );
            [join(&[short, if growing > 0 { ripe } else { String::new() }]), keeps_waiting]
        }
        Fault::Wastes => [
            say!(
                if waits(sown, side) == 0 { "fault.wastes-all" } else { "fault.wastes" },
                played = played,
                n = waits(sown, side)
            ),
            keeps_waiting,
        ],
        Fault::Starves => [say!("fault.starves", played = played, them = them), virtue()],
        Fault::MakesNoThreat => {
            let prizes = houses(threats(best.after(), side).iter().flat_map(Sowing::captures));
            let key =
                if idea == Idea::DoubleThreat { "fault.no-double" } else { "fault.no-threat" };
            [
                say!(key, played = played, better = better, houses = prizes, them = them),
                String::new(),
            ]
        }
        Fault::GivesAway => {
            let key = if crossing(best) == 0 { "fault.keeps-all" } else { "fault.gives-less" };
            let gift = say!("fault.gives", played = played, them = them, n = crossing(sown));
            [gift, say!(key, better = better, n = crossing(best))]
        }
        _ => {
            let outcome = game.followed_by(&moment.contrast.played).outcome()?;
            let key =
                if outcome.ending == Ending::Repetition { "fault.repeats" } else { "fault.unfed" };
            let (ours, theirs) = (outcome.score[side], outcome.score[!side]);
            [
                say!(key, played = played, ours = ours, theirs = theirs),
                say!("fault.avoids", better = better),
            ]
        }
    }))
}

/// A line that ends with the other side's capture.
fn allowed(idea: Idea, line: &[Sowing], them: &str) -> Option<String> {
    let (first, capture) = (line.first()?, line.last()?);
    let played = first.origin();
    let (house, seeds) = (capture.origin(), capture.before().seeds(capture.origin()));
    Some(join(&match (idea, line.len()) {
        (Idea::Bait, _) => [say!("fault.bait", played = played, n = first.captured()), blow(line)?],
        (Idea::TheirBigHouse, 2) => {
            [say!("fault.ripe", them = them, house = house, n = seeds), exposure(played, capture)]
        }
        (_, 2) => return Some(exposure(played, capture)),
        _ if line[1].captured() > 0 => [exposure(played, &line[1]), blow(line)?],
        (Idea::TheirBigHouse, _) => {
            [say!("fault.ripens", played = played, them = them, house = house), blow(line)?]
        }
        (Idea::Feeding, _) => [attack("fault.must-feed", played, line, them)?, blow(line)?],
        (Idea::DoubleThreat, _) => [attack("fault.double", played, line, them)?, blow(line)?],
        _ => [attack("fault.attack", played, line, them)?, blow(line)?],
    }))
}

/// A sentence about the move that sets up a line's last capture.
fn attack(key: &str, played: House, line: &[Sowing], them: &str) -> Option<String> {
    let [.., set_up, _, capture] = line else { return None };
    let attackers = threats(set_up.after(), capture.origin().side());
    let from = houses(attackers.iter().map(Sowing::origin));
    let (first, reply) = (line[0].origin(), line[1].origin());
    Some(say!(key, played = played, better = first, reply = reply, them = them, houses = from))
}

/// A line's last capture, and how far off it is.
fn blow(line: &[Sowing]) -> Option<String> {
    let (last, turns) = (line.last()?, (line.len() - 1) / 2);
    let key = ["fault.blow", "fault.blow-next", "fault.blow-later"][turns.min(2)];
    Some(say!(key, house = last.origin(), n = last.captured(), houses = houses(last.captures())))
}

/// What the better move leaves, beside a capture that was `plies` away.
fn safer(line: &[Sowing], plies: usize) -> Option<String> {
    let first = line.first()?;
    let left = threats(first.after(), first.after().turn()).first().map_or(0, Sowing::captured);
    let key = match (first.captured(), left) {
        _ if plies > 2 => "fault.avoids",
        (0, 0) => "fault.leaves-nothing",
        (0, _) => "fault.leaves-less",
        (_, 0) => "fault.takes-safely",
        _ => "fault.trades",
    };
    Some(say!(key, better = first.origin(), n = left, taken = first.captured()))
}

/// The number of a ply in the list of moves.
pub(super) fn number(ply: usize) -> usize {
    ply.div_ceil(2).max(1)
}
