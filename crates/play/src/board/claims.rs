//! The coach's claims, in words and on the board. Reviews, hints, puzzles and lessons share them.

use oware_engine::coach::{Attack, Capture, Claim, Defence, Fact, Fate, Move, Trend};
use oware_rules::{Game, House, Outcome, Side};

use super::{Arrow, Ring, Showing};
use crate::{
    say,
    words::{Joiner, chip, join, line, list},
};

/// Why a move would be a good one.
pub(crate) fn virtue(game: &Game, house: House) -> Option<Claim> {
    Move::new(game, house).map(|it| it.virtue())
}

/// The most telling thing about a game's last move.
pub(crate) fn deed(game: &Game) -> Option<Claim> {
    Move::last(game.clone()).map(|it| it.deed())
}

/// Claims one after another. "You" is the mover, and only in those of play-outs and waiting moves.
pub fn tell<'a>(claims: impl IntoIterator<Item = &'a Claim>) -> String {
    join(&Vec::from_iter(claims.into_iter().map(sentence)))
}

/// Whether a claim is about this move and gives no other away.
pub(crate) fn is_only_about(claim: &Claim, house: House) -> bool {
    claim.house == house
        && !matches!(claim.fact, Fact::Averts(_) | Fact::Outscores { .. } | Fact::SharesLoss { .. })
}

pub(crate) fn houses(all: &[House]) -> String {
    list(&Vec::from_iter(all.iter().copied().map(chip)), Joiner::And)
}

fn sentence(&Claim { house, ref fact }: &Claim) -> String {
    let bare = |key| say!(key, house = house);
    let count = |key, n: u8| say!(key, house = house, n = n);
    let end = |key, reply: House, side: Side, Outcome { score, .. }| {
        let other = !side;
        let result = ["claim.losing", "claim.drawing", "claim.winning"]
            [(score[side].cmp(&score[other]) as i8 + 1) as usize];
        let (high, low) = (score[side].max(score[other]), score[side].min(score[other]));
        say!(key, house = house, end = say!(result, house = reply, high = high, low = low))
    };
    match fact {
        Fact::IsForced => bare("claim.forced"),
        Fact::Feeds => bare("claim.feeds"),
        Fact::Slams => bare("claim.slams"),
        Fact::Captures(it) => say!("claim.captures", capture = capture(it)),
        Fact::GoesAgain(it) => say!("claim.again", capture = capture(it)),
        &Fact::EndsIn(landing) => say!("claim.ends-in", house = house, landing = landing),
        Fact::Lets(it) => say!("claim.lets", house = house, capture = capture(it)),
        &Fact::Leads(ref moves, [ours, theirs]) => {
            say!(
                "claim.leads",
                house = house,
                line = line(moves.iter().copied()),
                ours = ours,
                theirs = theirs
            )
        }
        Fact::TakesNothing => bare("claim.takes-nothing"),
        Fact::Waits => bare("claim.waits"),
        &Fact::Crosses { seeds, is_forced } => {
            count(if is_forced { "claim.must-cross" } else { "claim.crosses" }, seeds)
        }
        &Fact::Ends(side, outcome) => end("claim.ends", house, side, outcome),
        Fact::GoesOn => bare("claim.goes-on"),
        Fact::Threatens(all) => say!("claim.threatens", house = house, houses = houses(all)),
        Fact::IsSafe(None) => bare("claim.safe"),
        Fact::IsSafe(Some(it)) => say!("claim.captures-safely", capture = capture(it)),
        Fact::IsSaferThan(others) => {
            let others = list(&Vec::from_iter(others.iter().copied().map(chip)), Joiner::Or);
            say!("claim.safer", house = house, houses = others)
        }
        Fact::Defends(threat, how) => {
            let (key, n) = match *how {
                Defence::Empties => ("claim.empties", 0),
                Defence::Fills(seeds) => ("claim.fills", seeds),
                Defence::Overfills => ("claim.overfills", 0),
            };
            say!(key, house = house, attacker = threat.house, target = threat.landing, n = n)
        }
        Fact::Faces(it) => {
            say!("claim.faces", house = it.house, n = it.seeds, houses = houses(&it.from))
        }
        Fact::Exposes { reply, held, laps } => exposure(house, reply, held, *laps),
        Fact::Trades(ours, reply) => trade(ours, Some(reply)),
        Fact::Gives(ours, reply) => join(&[trade(ours, reply.as_ref()), say!("claim.worth-it")]),
        Fact::Concedes { reply, is_least } => {
            let key = if *is_least { "claim.concedes-least" } else { "claim.concedes" };
            say!(key, house = house, reply = reply.house, n = reply.seeds)
        }
        &Fact::SharesLoss { other, seeds } => {
            say!("claim.either-way", house = house, other = other, n = seeds)
        }
        &Fact::LetsEnd(reply, side, outcome) => end("claim.lets-end", reply, side, outcome),
        Fact::Prepares(it) => attack(it),
        Fact::Allows(None, it) => say!("claim.allows", house = house, attack = attack(it)),
        Fact::Allows(Some(first), it) => {
            say!("claim.allows-both", house = house, capture = capture(first), attack = attack(it))
        }
        &Fact::Holds { reply, answer } => {
            say!("claim.holds", house = house, reply = reply, answer = answer)
        }
        &Fact::IsParried(reply) => say!("claim.parried", house = house, reply = reply),
        &Fact::Outscores { other, turns, seeds } => {
            let key = if turns > 1 { "claim.outscores-later" } else { "claim.outscores" };
            say!(key, house = house, other = other, n = seeds)
        }
        Fact::Opens => bare("claim.opens"),
        &Fact::Keeps(kept, seeds) => say!("claim.keeps", house = house, kept = kept, n = seeds),
        &Fact::Aims { house: aimed, seeds, landing } => {
            let key =
                if landing.side() == aimed.side() { "claim.overshoots" } else { "claim.aims" };
            say!(key, house = house, aimed = aimed, n = seeds, landing = landing)
        }
        &Fact::Spends(seeds) => count("claim.spends", seeds),
        &Fact::Outwaits([ours, theirs]) => {
            say!("claim.outwaits", house = house, n = ours, theirs = theirs)
        }
        &Fact::Spreads(seeds, [ours, theirs]) => {
            say!("claim.spreads", house = house, seeds = seeds, n = ours, theirs = theirs)
        }
        &Fact::Tends(trend) => tendency(house, trend),
        Fact::Averts(_) => bare("claim.averts"),
        Fact::Foresees(line, it) => {
            say!("claim.foresees", house = house, n = line.len().div_ceil(2), capture = capture(it))
        }
    }
}

fn trade(ours: &Capture, reply: Option<&Capture>) -> String {
    let Some(reply) = reply else { return say!("claim.captures", capture = capture(ours)) };
    let key = if ours.seeds > ours.given { "claim.trades" } else { "claim.loses-twice" };
    say!(key, capture = capture(ours), reply = capture(reply))
}

/// A clause, with no full stop.
pub(crate) fn capture(&Capture { house, ref from, seeds, given, is_last, .. }: &Capture) -> String {
    let key = match (seeds, given) {
        (0, _) => "claim.gift",
        (_, 1..) => "claim.share",
        _ if is_last => "claim.last",
        _ => "claim.capture",
    };
    say!(key, house = house, n = seeds, given = given, houses = houses(from))
}

fn tendency(house: House, Trend { fate, seeds, by, is_squeeze, .. }: Trend) -> String {
    let subject = if let Fate::Falls(it) | Fate::Lands(it) = fate { it } else { house };
    // The first of each pair is for the reader's gain, and the second for their loss.
    let tell = |keys: [&str; 2]| {
        let key = keys[usize::from(fate.victim() == house.side())];
        say!(key, house = house, by = by.unwrap_or(house), subject = subject, n = seeds)
    };
    let opens = || {
        tell(if by.is_some() {
            ["claim.they-must-sow", "claim.you-must-sow"]
        } else {
            ["claim.they-open", "claim.you-open"]
        })
    };
    match (fate, is_squeeze) {
        (Fate::Swept(_), _) => tell(["claim.you-sweep", "claim.they-sweep"]),
        (Fate::Lands(_), false) => tell(["claim.yours-lands", "claim.theirs-lands"]),
        (Fate::Lands(_), true) => join(&[opens(), tell(["claim.then-yours", "claim.then-theirs"])]),
        (_, true) => join(&[opens(), tell(["claim.then-you", "claim.then-they"])]),
        (_, false) => tell(["claim.falls"; 2]),
    }
}

fn attack(it: &Attack) -> String {
    let key = match it.threats[..] {
        [] if it.taken.is_some() => "claim.lures",
        _ if it.taken.is_some() => "claim.outbids",
        _ if it.is_forced => "claim.forces",
        [] => "claim.squeezes",
        _ => "claim.attacks",
    };
    say!(
        key,
        house = it.house,
        houses = houses(&it.threats),
        answer = it.answer,
        n = it.taken.as_ref().map_or(0, |it| it.seeds),
        capture = capture(&it.capture)
    )
}

/// "F leaves B and C with 1 seed each, and e captures both: 4 seeds."
fn exposure(played: House, reply: &Capture, held: &[u8], laps: bool) -> String {
    let first = held.first().copied().unwrap_or(0);
    let key = match held.len() {
        _ if held.iter().any(|&seeds| seeds != first) => "exposed.mixed",
        _ if first == 0 => "exposed.empty",
        1 => "exposed.single",
        _ => "exposed.alike",
    };
    let captures = match laps {
        false => ["exposed.takes-it", "exposed.takes-both", "exposed.takes-all"],
        true => ["exposed.laps-it", "exposed.laps-both", "exposed.laps-all"],
    };
    say!(
        key,
        played = played,
        houses = houses(&reply.from),
        n = first,
        counts = list(&Vec::from_iter(held.iter().map(u8::to_string)), Joiner::And),
        capture = say!(captures[held.len().clamp(1, 3) - 1], house = reply.house),
        seeds = reply.seeds,
    )
}

impl Showing {
    /// Lights each house that a claim's words name. Those that fall are coloured as the reader's
    /// loss or gain.
    pub(crate) fn light(&mut self, claim: &Claim, reader: Side) {
        let (words, captures) = (sentence(claim), claim.fact.captures());
        for house in House::all().filter(|&it| words.contains(&chip(it))) {
            let ring = match captures.iter().find(|it| it.from.contains(&house)) {
                Some(it) if it.mover == reader => Ring::Prize,
                Some(_) => Ring::Threatened,
                None => Ring::Named,
            };
            self.rings.push((house, ring));
        }
        let arrow = |it: &&Capture| {
            let kind = if it.mover == reader { "better" } else { "reply" };
            Arrow { from: it.house, to: it.landing, kind }
        };
        // A capture that is still some moves off may start from a house that is empty now.
        let is_near =
            !matches!(claim.fact, Fact::Prepares(_) | Fact::Allows(..) | Fact::Foresees(..));
        let seeds = |it: &&&Capture| self.game.position().seeds(it.house);
        let arrows = Vec::from_iter(
            captures
                .iter()
                .filter(|it| is_near && seeds(it) > 0 && it.house != it.landing)
                .map(arrow),
        );
        self.arrows.extend(arrows);
    }
}
