//! Seeds that are won or lost whatever is played, and the idea behind that.

use oware_rules::{House, Position, Sowing};

use super::{
    Idea,
    tactics::{A_CAPTURE, BIG_HOUSE, swing_line, swing_of, threats},
};

pub struct Tactic {
    pub idea: Idea,
    /// The move lets seeds be captured, rather than missing a capture.
    pub is_allowed: bool,
    /// How many seeds better the better move is.
    pub seeds: i32,
}

impl Tactic {
    /// For a move and a better one, if that keeps or wins seeds within `plies` and they do not come
    /// straight back.
    pub fn find(moves: [Sowing; 2], plies: u8) -> Option<Tactic> {
        let swings = |plies| moves.map(|it| swing_of(&it, plies));
        let ([ours, best], [later, best_later]) = (swings(plies), swings(plies + 2));
        if best - ours < A_CAPTURE || best_later <= later {
            return None;
        }
        let side = moves[0].origin().side();
        let mut lines = moves.map(|first| swing_line(first, plies));
        let taken = |line: &[Sowing], by| -> i32 {
            line.iter()
                .filter(|it| it.origin().side() == by)
                .map(|it| i32::from(it.captured()))
                .sum()
        };
        let lost = taken(&lines[0], !side) - taken(&lines[1], !side);
        let is_allowed = lost > taken(&lines[1], side) - taken(&lines[0], side);
        // Beyond the next move, only a loss on balance shows that a capture cannot be escaped.
        let [to_come, best_to_come] =
            [ours - i32::from(moves[0].captured()), best - i32::from(moves[1].captured())];
        if plies > 2 && if is_allowed { to_come >= 0 } else { best_to_come <= 0 } {
            return None;
        }
        let (telling, taker) = if is_allowed { (0, !side) } else { (1, side) };
        let captures =
            lines[telling].iter().enumerate().filter(|(_, it)| it.origin().side() == taker);
        let (at, _) = captures.max_by_key(|(_, it)| it.captured())?;
        lines[telling].truncate(at + 1);
        lines[1 - telling].truncate(at.max(1) + 1);
        let idea =
            if is_allowed { allowed(&lines[0], &lines[1]) } else { missed(&lines[1], moves[0]) };
        Some(Tactic { idea, is_allowed, seeds: best - ours })
    }
}

/// The idea behind a line that ends with the other side's capture, beside one that does not.
pub fn allowed(line: &[Sowing], other: &[Sowing]) -> Idea {
    let (first, capture) = (line[0], line[line.len() - 1]);
    let is_ours = |it: &&Sowing| it.origin().side() == first.origin().side();
    let has_fed =
        |line: &[Sowing]| line.iter().skip(1).filter(is_ours).any(|it| it.before().must_feed());
    let is_chain = |it: &Sowing| it.captures().count() > 1;
    if line.len() == 2
        && (1..capture.captured()).contains(&first.captured())
        && other[0].captured() < first.captured()
    {
        Idea::Bait
    } else if is_big(&capture) {
        Idea::TheirBigHouse
    } else if has_fed(line) && !has_fed(other) {
        Idea::Feeding
    } else if is_double(line) && !is_double(other) {
        Idea::DoubleThreat
    } else if is_chain(&capture) && !other.iter().filter(|it| !is_ours(it)).any(is_chain) {
        Idea::Chain
    } else {
        Idea::ExposedHouse
    }
}

fn missed(line: &[Sowing], played: Sowing) -> Idea {
    let capture = line[line.len() - 1];
    if line.len() == 1 {
        Idea::MissedCapture
    } else if is_big(&capture) && capture.origin() == played.origin() {
        Idea::YourBigHouse
    } else if line.iter().skip(1).any(|it| it.before().must_feed()) {
        Idea::Feeding
    } else if is_double(line) && attackers(played.after(), &played) < 2 {
        Idea::DoubleThreat
    } else {
        Idea::MissedThreat
    }
}

/// Whether a line's last capture was one of two or more that were threatened a move before.
fn is_double(line: &[Sowing]) -> bool {
    matches!(line, [.., set_up, _, _] if attackers(set_up.after(), set_up) > 1)
}

/// Two houses that are aimed at the same one make a single threat.
pub fn attackers(position: Position, mover: &Sowing) -> usize {
    let (side, all) = (mover.origin().side(), threats(position, mover.origin().side()));
    House::row(!side).filter(|&house| all.iter().any(|it| it.landing() == house)).count()
}

pub fn is_big(sowing: &Sowing) -> bool {
    sowing.before().seeds(sowing.origin()) >= BIG_HOUSE
}
