//! One move looked at on the board: what it does, what it allows, and what it prepares.

use oware_rules::{Game, House, Outcome, Rules, Side, Sowing};

use super::{
    claim::{Attack, Capture, Claim, Defence, Fact, in_order},
    count::tally,
    tactics::{A_CAPTURE, BIG_HOUSE, crossing, reply, swing, swing_line, threats, waiting_moves},
};

/// A legal move, and the game once it has been played.
pub struct Move {
    pub sowing: Sowing,
    after: Game,
}

impl Move {
    pub fn new(game: &Game, house: House) -> Option<Move> {
        Move::last(game.followed_by(&[house])).filter(|it| it.after.plies() > game.plies())
    }

    pub fn last(after: Game) -> Option<Move> {
        Some(Move { sowing: *after.sowings().last()?, after })
    }

    pub fn house(&self) -> House {
        self.sowing.origin()
    }

    pub fn side(&self) -> Side {
        self.sowing.mover()
    }

    pub(super) fn rules(&self) -> Rules {
        self.after.rules()
    }

    /// The most telling thing about it, good or bad.
    pub fn deed(&self) -> Claim {
        if self.reply().is_some() && !self.sowing.is_grand_slam() {
            self.exchange()
        } else {
            self.act()
        }
    }

    /// The same with no word of the reply, for a line that goes on to show one.
    pub fn act(&self) -> Claim {
        let fact = match self.capture() {
            _ if self.sowing.is_grand_slam() => Fact::Slams,
            Some(capture) if self.sowing.moves_again() => Fact::GoesAgain(capture),
            Some(capture) => Fact::Captures(capture),
            None => self.defence().or_else(|| self.threat()).unwrap_or_else(|| self.passage()),
        };
        fact.of(self.house())
    }

    /// What is good about it, for a move that is known to be good.
    pub fn virtue(&self) -> Claim {
        self.harvest().unwrap_or_else(|| self.merit())
    }

    /// In Nam-nam, the next two turns, if it gains nothing at once but does over those.
    fn harvest(&self) -> Option<Claim> {
        (self.rules().has_rounds() && self.sowing.net() <= 0).then_some(())?;
        let line = Vec::from_iter(swing_line(self.sowing, 4).iter().map(Sowing::origin));
        tally(&self.after.until(self.after.plies() - 1), &line)
            .filter(|it| matches!(it.fact, Fact::Leads(_, [ours, theirs]) if ours > theirs))
    }

    /// What is good about it, with no such line to follow.
    pub fn merit(&self) -> Claim {
        let before = self.after.until(self.after.plies() - 1);
        let others = before.legal_moves().filter(|&it| it != self.house());
        let others = Vec::from_iter(others.filter_map(|it| Move::new(&before, it)));
        let loss = Move::loss;
        let riskier = Vec::from_iter(others.iter().filter(|it| loss(it) > 0).map(Move::house));
        let fact = match (self.capture(), self.reply(), self.after.outcome()) {
            (Some(capture), reply, None) if self.sowing.net() <= 0 => Fact::Gives(capture, reply),
            (Some(_), ..) => return self.deed(),
            (_, _, Some(outcome)) => Fact::Ends(self.side(), outcome),
            _ if others.is_empty() => Fact::IsForced,
            _ if let Some(attack) = self
                .attack()
                .filter(|it| it.taken.as_ref().map_or(0, |it| it.seeds) == self.loss()) =>
            {
                Fact::Prepares(attack)
            }
            (_, Some(reply), _) => {
                Fact::Concedes { is_least: others.iter().all(|it| loss(it) >= reply.seeds), reply }
            }
            _ => self
                .defence()
                .or_else(|| self.threat())
                .or_else(|| (!riskier.is_empty()).then_some(Fact::IsSaferThan(riskier)))
                .unwrap_or_else(|| match self.waiting() {
                    counts @ [ours, theirs] if ours > theirs && self.rules() == Rules::Abapa => {
                        Fact::Outwaits(counts)
                    }
                    _ if self.rules().has_rounds() && self.is_safe() => Fact::IsSafe(None),
                    _ => self.passage(),
                }),
        };
        fact.of(self.house())
    }

    /// What it captures, and the most that a reply does.
    pub fn exchange(&self) -> Claim {
        let fact = match (self.capture(), self.reply()) {
            (Some(capture), None)
                if capture.given > 0 || !self.is_answered() && self.rules() != Rules::Abapa =>
            {
                return self.act();
            }
            (None, Some(reply)) if self.rules().has_rounds() => Fact::Lets(reply),
            (None, None) if self.sowing.starts_round() => return self.act(),
            (None, None) => self.defence().unwrap_or(Fact::IsSafe(None)),
            (capture, None) => Fact::IsSafe(capture),
            (Some(capture), Some(reply)) => Fact::Trades(capture, reply),
            (None, Some(reply)) => {
                let seeds = |house| self.sowing.after().seeds(house);
                let held = reply.from.iter().map(|&it| seeds(it)).collect();
                Fact::Exposes { held, laps: seeds(reply.house) >= BIG_HOUSE, reply }
            }
        };
        fact.of(self.house())
    }

    /// Whether it neither captures nor lets a reply do so.
    pub fn is_quiet(&self) -> bool {
        self.capture().is_none() && self.reply().is_none()
    }

    /// How the game ends, if it does so at once or a reply can end it without losing.
    pub(super) fn end(&self) -> Option<(Option<House>, Outcome)> {
        let them = !self.side();
        let ends = self.replies().filter_map(|it| Some((Some(it.house()), it.after.outcome()?)));
        let best = ends.filter(|it| it.1.winner() != Some(!them)).max_by_key(|it| it.1.score[them]);
        self.after.outcome().map(|outcome| (None, outcome)).or(best)
    }

    pub(super) fn capture(&self) -> Option<Capture> {
        Capture::of(&self.sowing)
    }

    /// The biggest capture in reply.
    pub(super) fn reply(&self) -> Option<Capture> {
        Capture::of(&reply(&self.sowing).filter(|_| self.is_answered())?)
    }

    /// Whether the other side moves next, in the same round.
    fn is_answered(&self) -> bool {
        !self.after.is_over() && !self.sowing.moves_again() && !self.sowing.starts_round()
    }

    pub(super) fn loss(&self) -> u8 {
        self.reply().map_or(0, |it| it.seeds)
    }

    /// It, and the biggest capture in reply.
    pub(super) fn line(&self) -> Vec<House> {
        [self.house()].into_iter().chain(self.reply().map(|it| it.house)).collect()
    }

    pub(super) fn replies(&self) -> impl Iterator<Item = Move> {
        self.after.legal_moves().filter_map(|it| self.then(it))
    }

    pub(super) fn then(&self, reply: House) -> Option<Move> {
        Move::new(&self.after, reply).filter(|_| self.is_answered())
    }

    /// Whether it leaves nothing to capture, in a game that goes on.
    pub(super) fn is_safe(&self) -> bool {
        self.reply().is_none() && self.is_answered()
    }

    /// Every answer must lose seeds, and not get them straight back.
    pub fn attack(&self) -> Option<Attack> {
        let is_sure = |plies| swing(self.sowing.after(), plies) <= -A_CAPTURE;
        let is_plain = self.is_answered() && !self.rules().has_rounds();
        if !is_plain || !is_sure(2) || !is_sure(3) || self.replies().any(|it| !it.is_answered()) {
            return None;
        }
        let answer = self.then(swing_line(self.sowing, 3).get(1)?.origin())?;
        Some(Attack {
            taken: answer.capture(),
            house: self.house(),
            threats: self.prizes(self.side()),
            answer: answer.house(),
            is_forced: self.after.legal_moves().count() == 1,
            capture: answer.reply()?,
        })
    }

    /// Each side's waiting moves, the mover's first.
    pub fn waiting(&self) -> [u8; 2] {
        let side = self.side();
        [side, !side].map(|it| waiting_moves(self.sowing.after(), it) as u8)
    }

    pub(super) fn prizes(&self, side: Side) -> Vec<House> {
        in_order(threats(self.sowing.after(), side).iter().flat_map(Sowing::captures))
    }

    /// Only one that it has made. In Nam-nam nearly every move has some, so they say nothing.
    pub(super) fn threat(&self) -> Option<Fact> {
        let (side, before) = (self.side(), self.sowing.before());
        let old = in_order(threats(before, side).iter().flat_map(Sowing::captures));
        let prizes = self.prizes(side);
        (prizes.iter().any(|it| !old.contains(it))
            && self.is_answered()
            && !self.rules().has_rounds())
        .then_some(Fact::Threatens(prizes))
    }

    /// The biggest capture that was threatened, if it now leaves none.
    pub fn parries(&self) -> Option<Capture> {
        Capture::of(threats(self.sowing.before(), !self.side()).first().filter(|_| self.is_safe())?)
    }

    fn defence(&self) -> Option<Fact> {
        // In Nam-nam a threat can fail in too many ways to name.
        let threat = self.parries().filter(|_| !self.rules().has_rounds())?;
        let (before, after) = (self.sowing.before(), self.sowing.after());
        let (target, attacker) = (threat.landing, threat.house);
        let how = match after.seeds(target) {
            _ if target == self.house() => Defence::Empties,
            _ if after.seeds(attacker) > before.seeds(attacker) => Defence::Overfills,
            seeds @ 3.. if seeds > before.seeds(target) => Defence::Fills(seeds),
            _ => return None,
        };
        Some(Fact::Defends(threat, how))
    }

    /// Where a house would end, if this move has added to it.
    pub fn aims(&self, house: House) -> Option<Fact> {
        let sown = self.sowing.after().with_turn(house.side()).sow(house).ok()?;
        let (seeds, landing) = (sown.before().seeds(house), sown.landing());
        (seeds > self.sowing.before().seeds(house)).then_some(Fact::Aims { house, seeds, landing })
    }

    /// Where its seeds go.
    pub fn passage(&self) -> Fact {
        let before = self.sowing.before();
        match crossing(&self.sowing) as u8 {
            _ if before.must_feed() => Fact::Feeds,
            _ if before.rules().has_rounds() => Fact::EndsIn(self.sowing.landing()),
            0 => Fact::Waits,
            seeds => {
                Fact::Crosses { seeds, is_forced: before.sowings().all(|it| crossing(&it) > 0) }
            }
        }
    }
}
