//! Each of the coach's claims, replayed through the plain rules.

use oware_engine::coach::{Attack, Capture, Claim, Defence, Fact, Fate, Trend};
use oware_rules::{Ending, Game, Gesture, House, Position, Rules, Side, Sowing};

/// The most that the mover can capture within `plies`, less what it must lose.
pub fn swing(position: Position, plies: usize) -> i32 {
    if plies == 0 { 0 } else { position.sowings().map(|it| worth(it, plies)).max().unwrap_or(0) }
}

/// The same for a given first move.
fn worth(it: Sowing, plies: usize) -> i32 {
    let later = swing(it.after(), plies - 1);
    it.net() + if it.after().turn() == it.mover() { later } else { -later }
}

pub fn after(game: &Game, house: House) -> Game {
    let mut game = game.clone();
    game.play(house).expect("a claim names only legal moves");
    game
}

/// The seeds of the most gainful capture in answer to a game's last move.
pub fn most(game: &Game) -> u8 {
    let is_answered =
        game.sowings().last().is_none_or(|it| !it.moves_again() && !it.starts_round());
    let all = game
        .legal_moves()
        .flat_map(|it| game.preview(it))
        .filter(|it| is_answered && it.captured() > 0);
    all.map(|it| (it.net(), it.captured())).max().map_or(0, |it| it.1)
}

fn crossing(sowing: &Sowing) -> usize {
    sowing.drops().filter(|it| sowing.before().owner(*it) != sowing.mover()).count()
}

/// Sowing from the far end first makes the most of them, which another test shows.
fn waiting(position: Position, side: Side) -> u8 {
    let stays = |it: &House| (1..6 - it.column()).contains(&position.seeds(*it).into());
    let Some(house) = House::row(side).rfind(stays) else { return 0 };
    let mut seeds = Vec::from_iter(House::all().map(|it| position.seeds(it)));
    let count = usize::from(std::mem::take(&mut seeds[house.index()]));
    (1..=count).for_each(|step| seeds[house.index() + step] += 1);
    let seeds = seeds.try_into().expect("twelve houses");
    1 + waiting(Position::new(seeds, position.trays(), side).expect("48 seeds"), side)
}

fn captures(position: Position, capture: &Capture) -> bool {
    let Ok(sowing) = position.sow(capture.house) else { return false };
    let emptied = |it: &House| sowing.gestures().contains(&Gesture::Take(*it, position.turn()));
    let trays = [position.turn(), !position.turn()]
        .map(|it| sowing.after().trays()[it] - position.trays()[it]);
    trays == [capture.seeds, capture.given]
        && trays != [0; 2]
        && (capture.mover, capture.landing) == (position.turn(), sowing.landing())
        && capture.is_last == sowing.gestures().iter().any(|it| matches!(it, Gesture::TakeRest(_)))
        && House::all().filter(emptied).eq(capture.from.iter().copied())
}

fn is_biggest(game: &Game, reply: &Capture) -> bool {
    captures(game.position(), reply) && reply.seeds == most(game)
}

fn threatened(position: Position, by: Side) -> Vec<House> {
    let is_taken = |house: &House| {
        position.with_turn(by).sowings().any(|it| it.captures().any(|it| it == *house))
    };
    House::all().filter(is_taken).collect()
}

fn attacks(game: &Game, attack: &Attack) -> bool {
    let next = after(game, attack.house);
    let loses = |answer| {
        let end = after(&next, answer);
        most(&end) >= end.sowings()[next.plies()].captured() + 2
    };
    next.legal_moves().all(loses)
        && swing(next.position(), 3) <= -2
        && attack.threats == threatened(next.position(), attack.house.side())
        && attack.is_forced == (next.legal_moves().count() == 1)
        && attack
            .taken
            .as_ref()
            .map_or(next.preview(attack.answer).is_ok_and(|it| it.captured() == 0), |it| {
                it.house == attack.answer && captures(next.position(), it)
            })
        && is_biggest(&after(&next, attack.answer), &attack.capture)
}

/// The seeds that a trend comes to in a game that was played on after `plies`, if it happens.
fn happens(Trend { fate, by, is_squeeze, .. }: Trend, end: &Game, plies: usize) -> Option<u8> {
    let line = &end.sowings()[plies..];
    let opens = |it: &Sowing| {
        it.captured() == 0 && crossing(it) > 0 && waiting(it.before(), it.origin().side()) == 0
    };
    let opened = (1..line.len())
        .find(|&at| opens(&line[at]))
        .filter(|&at| line[at].origin().side() == fate.victim());
    let at = match fate {
        Fate::Falls(house) => {
            line.iter().take(10).position(|it| it.captures().any(|it| it == house))?
        }
        Fate::Lands(house) => line
            .iter()
            .position(|it| it.origin() == house)
            .filter(|&at| at > 0 && line[at].drops().count() > 11 && line[at].captured() > 0)?,
        Fate::RunsOut(side) => (opened?..line.len())
            .find(|&at| line[at].captured() > 0)
            .filter(|&at| line[at].origin().side() != side)?,
        Fate::Swept(loser) => {
            let outcome = end
                .outcome()
                .filter(|it| it.ending != Ending::Majority && it.winner() == Some(!loser))?;
            return Some(outcome.score[!loser] - end.position().trays()[!loser]);
        }
    };
    let fits = match is_squeeze {
        true => opened
            .is_some_and(|opened| opened <= at && by.is_none_or(|it| it == line[opened].origin())),
        false => by.is_none_or(|it| it == line[at].origin() && at < 7),
    };
    fits.then_some(line[at].captured())
}

/// `played_on` gives the games that were played on from a move.
pub fn holds<'a>(
    game: &Game,
    &Claim { house, ref fact }: &Claim,
    played_on: &dyn Fn(House) -> &'a [Game],
) -> bool {
    let (next, side) = (after(game, house), game.position().turn());
    let (sowing, before, left) = (next.sowings()[game.plies()], game.position(), next.position());
    let (takes_nothing, is_safe) = (sowing.after().trays() == before.trays(), most(&next) == 0);
    let is_abapa = game.rules() == Rules::Abapa;
    let others = || game.legal_moves().filter(move |&it| it != house);
    let times = |trend| {
        Vec::from_iter(played_on(house).iter().filter_map(|end| happens(trend, end, game.plies())))
    };
    match fact {
        Fact::IsForced => others().count() == 0,
        Fact::Feeds => before.row_seeds(!side) == 0 && crossing(&sowing) > 0,
        Fact::Slams => {
            takes_nothing
                && House::row(!side).all(|it| matches!(left.seeds(it), 0 | 2 | 3))
                && matches!(left.seeds(sowing.landing()), 2 | 3)
        }
        Fact::Captures(it) => it.house == house && captures(before, it),
        Fact::GoesAgain(it) => {
            it.house == house && captures(before, it) && left.turn() == side && !next.is_over()
        }
        &Fact::EndsIn(landing) => takes_nothing && sowing.drops().last() == Some(landing),
        Fact::Lets(reply) => takes_nothing && is_biggest(&next, reply),
        Fact::Leads(line, gains) => {
            let end = line.iter().fold(next, |game, &it| after(&game, it));
            let trays = end.sowings()[end.plies() - 1].after().trays();
            // A line is cut short only by the end of its round.
            let is_best = |plies| {
                plies > line.len()
                    && worth(sowing, plies) == i32::from(gains[0]) - i32::from(gains[1])
            };
            *gains == [side, !side].map(|it| trays[it] - before.trays()[it])
                && [4, 6].into_iter().any(is_best)
        }
        Fact::TakesNothing => takes_nothing,
        Fact::Waits => left.row_seeds(side) == before.row_seeds(side),
        &Fact::Crosses { seeds, is_forced } => {
            before.row_seeds(side) - left.row_seeds(side) == seeds
                && (!is_forced || before.sowings().all(|it| crossing(&it) > 0))
        }
        &Fact::Ends(mover, outcome) => mover == side && next.outcome() == Some(outcome),
        Fact::GoesOn => !next.is_over(),
        Fact::Threatens(houses) => !houses.is_empty() && *houses == threatened(left, side),
        Fact::IsSafe(own) => {
            is_safe
                && own.as_ref().map_or(takes_nothing, |it| {
                    it.house == house && it.given == 0 && captures(before, it)
                })
        }
        Fact::IsSaferThan(others) => is_safe && others.iter().all(|&it| most(&after(game, it)) > 0),
        Fact::Defends(threat, how) => {
            let (target, reply) = (threat.landing, left.sow(threat.house));
            let is_so = match *how {
                Defence::Empties => target == house,
                Defence::Fills(seeds) => left.seeds(target) == seeds && seeds > 2,
                Defence::Overfills => {
                    left.seeds(threat.house) > before.seeds(threat.house)
                        && reply.is_ok_and(|it| it.landing() != target)
                }
            };
            is_safe && is_so && captures(before.with_turn(!side), threat)
        }
        Fact::Faces(threat) => is_safe && captures(before.with_turn(!side), threat),
        Fact::Exposes { reply, held, laps } => {
            let is_held = reply.from.iter().map(|&it| left.seeds(it)).eq(held.iter().copied());
            takes_nothing
                && is_biggest(&next, reply)
                && is_held
                && *laps == (left.seeds(reply.house) > 11)
        }
        Fact::Trades(own, reply) => {
            own.house == house && captures(before, own) && is_biggest(&next, reply)
        }
        Fact::Gives(own, reply) => {
            own.house == house
                && captures(before, own)
                && own.given >= own.seeds
                && reply.as_ref().is_none_or(|it| is_biggest(&next, it))
        }
        Fact::Concedes { reply, is_least } => {
            takes_nothing
                && is_biggest(&next, reply)
                && (!is_least || others().all(|it| most(&after(game, it)) >= reply.seeds))
        }
        &Fact::SharesLoss { other, seeds } => {
            most(&next) == seeds && most(&after(game, other)) == seeds
        }
        &Fact::LetsEnd(reply, by, outcome) => {
            by != side && left.turn() == by && after(&next, reply).outcome() == Some(outcome)
        }
        Fact::Prepares(attack) => attack.house == house && attacks(game, attack),
        Fact::Allows(first, attack) => {
            let taken = next.preview(attack.house).map_or(0, |it| it.captured());
            attacks(&next, attack)
                && first
                    .as_ref()
                    .map_or(taken == 0, |it| it.house == attack.house && captures(left, it))
        }
        &Fact::Holds { reply, answer } => {
            is_safe && most(&after(&after(&next, reply), answer)) == 0
        }
        &Fact::IsParried(reply) => most(&after(&next, reply)) == 0,
        &Fact::Outscores { other, turns, seeds } => {
            let worth = |it| before.sow(it).map(|it| worth(it, 2 * usize::from(turns)));
            seeds > 1 && worth(house) == worth(other).map(|it| it + i32::from(seeds))
        }
        Fact::Opens => left.seeds(house) == 0,
        &Fact::Keeps(it, seeds) => left.seeds(it) == seeds && seeds > 2,
        &Fact::Aims { house: aimed, seeds, landing } => {
            let path =
                std::iter::successors(Some(aimed), |it| Some(it.next())).filter(|&it| it != aimed);
            left.seeds(aimed) == seeds
                && seeds > before.seeds(aimed)
                && path.take(seeds.into()).last() == Some(landing)
        }
        &Fact::Spends(seeds) => takes_nothing && before.seeds(house) == seeds,
        Fact::Outwaits(counts) => is_abapa && *counts == [side, !side].map(|it| waiting(left, it)),
        &Fact::Spreads(seeds, counts) => {
            is_abapa
                && counts == [side, !side].map(|it| waiting(left, it))
                && left.row_seeds(side) + before.seeds(house) == before.row_seeds(side) + seeds
        }
        &Fact::Tends(trend) => {
            let sizes = times(trend);
            let is_about = sizes.iter().any(|&it| it <= trend.seeds)
                && sizes.iter().any(|&it| it >= trend.seeds);
            2 * sizes.len() > played_on(house).len() && is_about
        }
        &Fact::Averts(trend) => 3 * times(trend).len() < played_on(house).len(),
        Fact::Foresees(line, capture) => {
            captures(line.iter().fold(next, |game, &it| after(&game, it)).position(), capture)
        }
    }
}
