//! The claims that give a contrast's reason. No capture by either move, or in reply, is left out.

use oware_rules::{Game, House, Rules, Side};

use super::{
    Capture, Claim, Contrast, Defence, Fact, Fate, Idea, Move, Reason, Trend,
    contrast::sowings,
    count::tally,
    tactics::{BIG_HOUSE, crossing, ripening, swing_of},
};

/// With more waiting moves than this, their number is no worry yet.
const FEW: u8 = 9;

struct Pair {
    played: Move,
    better: Move,
}

/// `None` if the board does not bear the reason out.
pub(super) fn tell(contrast: &Contrast, game: &Game) -> Option<Vec<Claim>> {
    let pair = Pair::of(contrast, game)?;
    let Pair { played, better } = &pair;
    let claims = match contrast.reason {
        Reason::End => pair.endings(),
        Reason::Gift => vec![Some(played.exchange()), Some(pair.instead()), pair.balance()],
        Reason::Miss => {
            let is_idle = played.is_quiet() && !played.sowing.is_grand_slam();
            let nothing = is_idle.then(|| Fact::TakesNothing.of(played.house()));
            vec![Some(better.exchange()), captures(played), nothing, pair.balance()]
        }
        Reason::Trap => pair.trap(*contrast.played.get(1)?)?,
        Reason::Threat => pair.threat()?,
        Reason::Count => {
            vec![Some(tally(game, &contrast.played)?), Some(tally(game, &contrast.better)?)]
        }
        Reason::Trend(trend) => pair.around(foretell(contrast, game, trend)?.0, trend.seeds)?,
        Reason::Forecast => {
            let line = if contrast.played.len() > 1 { &contrast.played } else { &contrast.better };
            let capture = Capture::of(sowings(game, line).last()?)?;
            let (seeds, between) = (capture.seeds, line.get(1..line.len() - 1)?.to_vec());
            pair.around(vec![Fact::Foresees(between, capture).of(line[0])], seeds)?
        }
    };
    let slam = played.sowing.is_grand_slam().then(|| Fact::Slams.of(played.house()));
    Some(Vec::from_iter([slam].into_iter().chain(claims).flatten()))
        .filter(|it| adds_up(it, played.side()))
}

/// Whether a reader who adds up the captures that are told comes to the sum that is given.
fn adds_up(claims: &[Claim], side: Side) -> bool {
    let net = |house: House| -> i32 {
        let told = claims.iter().filter(|it| it.house == house).flat_map(|it| it.fact.captures());
        told.map(|it| it.net(side)).sum()
    };
    claims.iter().all(|claim| match claim.fact {
        Fact::Outscores { other, seeds, .. } => net(claim.house) - net(other) == i32::from(seeds),
        _ => true,
    })
}

/// A trend, between what can be seen of its cause after each move; and its idea.
pub(super) fn foretell(
    contrast: &Contrast,
    game: &Game,
    trend: Trend,
) -> Option<(Vec<Claim>, Idea)> {
    let pair = Pair::of(contrast, game)?;
    let Pair { played, better } = &pair;
    let is_loss = trend.fate.victim() == played.house().side();
    let [often, rarely] = if is_loss { [played, better] } else { [better, played] };
    let seeds = |it: &Move, house| it.sowing.after().seeds(house);
    // Only a house that the two moves leave differently can be the cause.
    let aims = |by: &Move, house, is_wanted: &dyn Fn(u8, House) -> bool| {
        let fact = by.aims(house).filter(|_| seeds(played, house) != seeds(better, house))?;
        matches!(fact, Fact::Aims { seeds, landing, .. } if is_wanted(seeds, landing))
            .then_some(fact)
    };
    let last = *sowings(game, if is_loss { &contrast.played } else { &contrast.better }).last()?;
    let spends = |house| {
        let is_idle = house == played.house() && played.capture().is_none();
        is_idle.then(|| Fact::Spends(game.position().seeds(house)))
    };
    let (cause, cure, idea) = match trend.fate {
        _ if trend.is_squeeze => {
            let [cause, cure] = [often, rarely].map(|it| {
                let at_home = (it.sowing.drops().count() - crossing(&it.sowing)) as u8;
                let is_spread = it.house() == better.house() && at_home > 2;
                Some(if is_spread {
                    Fact::Spreads(at_home, it.waiting())
                } else {
                    Fact::Outwaits(it.waiting())
                })
            });
            pair.is_short_of_moves().then_some((cause, cure, Idea::WaitingMoves))?
        }
        Fate::Lands(house) => {
            let ends =
                |side| move |seeds, landing: House| seeds >= BIG_HOUSE && landing.side() == side;
            let aimed = aims(often, house, &ends(!house.side()));
            let spoiled = spends(house).or_else(|| aims(rarely, house, &ends(house.side())));
            let kept = seeds(better, played.house());
            let is_opened = is_loss && kept > 2 && last.captures().any(|it| it == played.house());
            match (aimed, spoiled, if is_loss { Idea::TheirBigHouse } else { Idea::YourBigHouse }) {
                (None, None, idea) if house != played.house() => is_opened
                    .then(|| (Some(Fact::Opens), Some(Fact::Keeps(played.house(), kept)), idea))?,
                found => found,
            }
        }
        Fate::Falls(house) => {
            // The attacker must be in sight, and the capture not one that can be made at once.
            let by =
                trend.by.filter(|_| played.reply().is_none_or(|it| !it.from.contains(&house)))?;
            let aimed = aims(often, by, &|_, landing| landing == last.landing());
            let threatens = |it: &Move| it.prizes(!house.side()).contains(&house);
            let threat =
                better.threat().filter(|_| !is_loss && threatens(better) && !threatens(played));
            (
                Some(aimed.or(threat)?),
                spends(by),
                if is_loss { Idea::GivingSeedsAway } else { Idea::MissedThreat },
            )
        }
        Fate::Swept(_) => {
            let is_gift =
                matches!((played.passage(), better.passage()), (Fact::Crosses { .. }, Fact::Waits));
            is_gift
                .then(|| (Some(often.passage()), Some(rarely.passage()), Idea::GivingSeedsAway))?
        }
        Fate::RunsOut(_) => return None,
    };
    let mut claims = Vec::from_iter(
        cause.into_iter().chain([Fact::Tends(trend)]).map(|it| it.of(often.house())),
    );
    let cure = cure.or(trend.is_seldom_else.then_some(Fact::Averts(trend)))?;
    claims.insert(
        if !is_loss && !matches!(cure, Fact::Averts(_)) { 0 } else { claims.len() },
        cure.of(rarely.house()),
    );
    Some((claims, idea))
}

/// Whatever a move captures or lets be captured.
fn captures(it: &Move) -> Option<Claim> {
    if it.reply().is_some() { Some(it.exchange()) } else { it.capture().map(|_| it.act()) }
}

impl Pair {
    fn of(contrast: &Contrast, game: &Game) -> Option<Pair> {
        let first = |line: &[House]| Move::new(game, *line.first()?);
        Some(Pair { played: first(&contrast.played)?, better: first(&contrast.better)? })
    }

    /// The better move's exchange. How it defends is told only of the capture that the other move
    /// allows, and only if that move does not do the same.
    fn instead(&self) -> Claim {
        let (claim, reply) = (self.better.exchange(), self.played.reply());
        let Fact::Defends(threat, how) = &claim.fact else { return claim };
        let seeds = |it: &Move| it.sowing.after().seeds(threat.house);
        let is_shared = *how == Defence::Overfills && seeds(&self.played) == seeds(&self.better);
        let is_telling = reply.is_some_and(|it| {
            it.house == threat.house && (*how != Defence::Empties || it.from.contains(&claim.house))
        }) && !is_shared;
        if is_telling { claim } else { Fact::IsSafe(None).of(claim.house) }
    }

    /// The sum, where there is one to do.
    fn balance(&self) -> Option<Claim> {
        let is_sum = self.better.reply().is_some()
            || [&self.played, &self.better]
                .iter()
                .any(|it| it.capture().is_some_and(|it| it.given > 0))
            || self.played.capture().and(self.played.reply()).is_some();
        self.outscores(1).filter(|_| is_sum)
    }

    fn outscores(&self, turns: u8) -> Option<Claim> {
        let seeds =
            swing_of(&self.better.sowing, 2 * turns) - swing_of(&self.played.sowing, 2 * turns);
        let fact =
            Fact::Outscores { other: self.played.house(), turns, seeds: seeds.try_into().ok()? };
        Some(fact.of(self.better.house()))
    }

    fn endings(&self) -> Vec<Option<Claim>> {
        let tell = |it: &Move| {
            let (now, end) = match it.end() {
                Some((Some(reply), outcome)) => {
                    (captures(it), Fact::LetsEnd(reply, !it.side(), outcome))
                }
                Some((None, outcome)) => (captures(it), Fact::Ends(it.side(), outcome)),
                None if it.is_quiet()
                    && self.played.reply().is_some()
                    && self.played.end().is_some() =>
                {
                    return [Some(self.instead()), None];
                }
                None => (captures(it), Fact::GoesOn),
            };
            [now, Some(end.of(it.house()))]
        };
        [tell(&self.played), tell(&self.better)].concat()
    }

    fn trap(&self, reply: House) -> Option<Vec<Option<Claim>>> {
        let Pair { played, better } = self;
        let reply = played.then(reply)?;
        let trap = Fact::Allows(reply.capture(), reply.attack()?).of(played.house());
        let is_safe =
            played.capture().is_none() && better.is_safe() && swing_of(&better.sowing, 4) >= 0;
        let answer = better
            .then(reply.house())
            .filter(|_| is_safe)
            .and_then(|it| it.replies().find(Move::is_safe));
        let holds = answer
            .map(|it| Fact::Holds { reply: reply.house(), answer: it.house() }.of(better.house()));
        let first = match played.capture() {
            _ if played.loss() > reply.sowing.captured() => captures(played),
            capture => capture.map(|it| Fact::Captures(it).of(played.house())),
        };
        Some(vec![first, Some(trap), captures(better), holds.or_else(|| self.outscores(2))])
    }

    fn threat(&self) -> Option<Vec<Option<Claim>>> {
        let Pair { played, better } = self;
        let attack =
            better.attack().filter(|_| played.attack().is_none() || played.capture().is_some())?;
        let first = match better.capture() {
            _ if better.loss() > attack.taken.as_ref().map_or(0, |it| it.seeds) => captures(better),
            capture => capture.map(|it| Fact::Captures(it).of(better.house())),
        };
        let parry = played.replies().find(Move::is_safe).filter(|_| played.is_quiet());
        let parry = parry.map(|it| Fact::IsParried(it.house()).of(played.house()));
        let threat = Fact::Prepares(attack).of(better.house());
        Some(vec![first, Some(threat), captures(played), parry.or_else(|| self.outscores(2))])
    }

    /// Claims about a later capture, between those about the captures at once. `None` if those
    /// matter as much, or lead to more.
    fn around(&self, why: Vec<Claim>, seeds: u8) -> Option<Vec<Option<Claim>>> {
        let Pair { played, better } = self;
        let price = swing_of(&played.sowing, 2) - swing_of(&better.sowing, 2);
        let is_calm =
            |it: &Move| it.reply().and_then(|reply| it.then(reply.house)?.reply()).is_none();
        let is_weighty =
            i32::from(seeds) > price.abs() + i32::from(price > 0) && seeds >= better.loss();
        let [first, second, last] = match (played.capture().or(better.capture()), better.reply()) {
            (None, Some(reply)) if reply.seeds == played.loss() => [
                Some(
                    Fact::SharesLoss { other: better.house(), seeds: reply.seeds }
                        .of(played.house()),
                ),
                None,
                None,
            ],
            (_, Some(reply)) if better.capture().is_none() && reply.seeds > played.loss() => [
                captures(played),
                None,
                Some(Fact::Concedes { reply, is_least: false }.of(better.house())),
            ],
            _ => [captures(played), captures(better), None],
        };
        let all = [first].into_iter().chain(why.into_iter().map(Some)).chain([second, last]);
        (is_weighty && is_calm(played) && is_calm(better)).then(|| all.collect())
    }

    /// Whether the move played leaves too few waiting moves, and the better one clearly does better.
    fn is_short_of_moves(&self) -> bool {
        let Pair { played, better } = self;
        let ([ours, theirs], [kept, against]) = (played.waiting(), better.waiting());
        // Running out costs seeds only with a big house at hand, or near the end.
        let (after, side) = (played.sowing.after(), played.house().side());
        let is_late = after.row_seeds(side) + after.row_seeds(!side) <= 24;
        let matters = is_late || ripening(after, side).chain(ripening(after, !side)).count() > 0;
        let is_short = ours <= FEW && ours <= theirs && theirs >= 2;
        let is_mended = kept + theirs >= ours + against + 2 && kept >= against.max(2);
        // A capture in reply may take the very seeds that were to make those moves.
        let lasts = better
            .reply()
            .and_then(|it| better.then(it.house))
            .is_none_or(|it| it.waiting()[1] > ours);
        played.rules() == Rules::Abapa && matters && is_short && is_mended && lasts
    }
}
