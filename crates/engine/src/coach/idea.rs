//! The ideas that a player can learn. Each is a test, which a move fails and a better move passes.

use oware_rules::{Ending, Game, House, Position, Sowing};
use serde::{Deserialize, Serialize};

use super::tactics::{BIG_HOUSE, crossing, swing_after, swing_line, threats, waiting_moves};

/// A difference of fewer seeds than the smallest capture explains nothing.
const A_CAPTURE: i32 = 2;
/// An ending further off than this is more than a player could count.
const ENDING_PLIES: usize = 14;
/// With more waiting moves than this, their number is no worry yet.
const FEW: usize = 6;
const QUIET_PLIES: usize = 4;
const LONGEST_LINE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    ExposedHouse,
    MissedCapture,
    Chain,
    Bait,
    DoubleThreat,
    TheirBigHouse,
    YourBigHouse,
    WaitingMoves,
    GivingSeedsAway,
    Feeding,
    GrandSlam,
    Ending,
    MissedThreat,
}

/// How a move falls short of a better one. The two lines bear it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// Its line ends the game badly, by a repetition or an unfed row.
    EndsBadly,
    /// It would take a whole row, so it takes nothing.
    Slams,
    /// Its line loses seeds by force, and ends with that capture.
    Allows,
    /// The better line wins seeds by force, and ends with that capture.
    Misses,
    /// It sows a big house, for less than the better move keeps in hand.
    SpendsBigHouse,
    /// It adds to this big house, which then threatens nothing.
    Overfills(House),
    /// It leaves too few waiting moves.
    RunsOut,
    /// It leaves fewer waiting moves, though it may not be the first to run out.
    Wastes,
    /// It leaves a row empty, which must then be fed.
    Starves,
    /// The better move threatens more.
    MakesNoThreat,
    /// It leaves a capture on offer, or a bigger one, though there is an answer to that.
    Exposes,
    /// It sends more seeds across.
    GivesAway,
}

/// A move beside a better one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contrast {
    pub idea: Option<(Idea, Fault)>,
    /// Each line begins with its move, and goes on until the point is made.
    pub played: Vec<House>,
    pub better: Vec<House>,
}

impl Idea {
    /// From the first to learn to the last.
    pub const ALL: [Idea; 13] = [
        Idea::MissedCapture,
        Idea::ExposedHouse,
        Idea::Chain,
        Idea::MissedThreat,
        Idea::Bait,
        Idea::DoubleThreat,
        Idea::GrandSlam,
        Idea::YourBigHouse,
        Idea::TheirBigHouse,
        Idea::WaitingMoves,
        Idea::GivingSeedsAway,
        Idea::Feeding,
        Idea::Ending,
    ];

    pub fn with_id(id: &str) -> Option<Idea> {
        Idea::ALL.into_iter().find(|idea| idea.id() == id)
    }

    /// The same in every language.
    pub fn id(self) -> &'static str {
        [
            "exposed-house",
            "missed-capture",
            "chain",
            "bait",
            "double-threat",
            "their-big-house",
            "your-big-house",
            "waiting-moves",
            "giving-seeds-away",
            "feeding",
            "grand-slam",
            "ending",
            "missed-threat",
        ][self as usize]
    }
}

type Lines = [Vec<Sowing>; 2];
type Named = (Idea, Fault, Lines);

impl Contrast {
    /// Compares two lines of good play from the end of `game`. What can be counted at once is
    /// named first, then the ending, then what lies a move deeper, then the shape of the rows.
    pub fn find(game: &Game, played: &[House], better: &[House]) -> Option<Contrast> {
        let ends = [played, better].map(|line| game.followed_by(line));
        let lines = ends.each_ref().map(|end| end.sowings()[game.plies()..].to_vec());
        let moves = [*lines[0].first()?, *lines[1].first()?];
        let short = || lines.each_ref().map(|line| shorten(line));
        let named = slam(moves)
            .or_else(|| ending(&ends, &lines, 2))
            .or_else(|| tactic(moves, 2))
            .or_else(|| ending(&ends, &lines, ENDING_PLIES))
            .or_else(|| tactic(moves, 4))
            .or_else(|| big_house(moves).or(waiting(moves)).map(|it| (it.0, it.1, short())))
            .or_else(|| tactic(moves, 6))
            .or_else(|| exposure(moves))
            .or_else(|| shape(moves).map(|(idea, fault)| (idea, fault, short())))
            .or_else(|| tactic(moves, 8));
        let (idea, lines) = named.map_or((None, short()), |it| (Some((it.0, it.1)), it.2));
        let [played, better] = lines.map(|line| line.iter().map(Sowing::origin).collect());
        Some(Contrast { idea, played, better })
    }
}

/// Up to the first capture after the move, if one is near.
fn shorten(line: &[Sowing]) -> Vec<Sowing> {
    let capture = line.iter().take(LONGEST_LINE).skip(1).position(|it| it.captured() > 0);
    line.iter().take(capture.map_or(QUIET_PLIES, |at| at + 2)).copied().collect()
}

fn slam([played, better]: [Sowing; 2]) -> Option<Named> {
    let lines = [vec![played], vec![better]];
    (played.is_grand_slam() && !better.is_grand_slam()).then_some((
        Idea::GrandSlam,
        Fault::Slams,
        lines,
    ))
}

fn ending([end, better_end]: &[Game; 2], lines: &Lines, plies: usize) -> Option<Named> {
    let side = lines[0][0].origin().side();
    let outcome = end.outcome().filter(|it| it.ending != Ending::Majority)?;
    let share = |score: u8| score.clamp(23, 25);
    let is_bad = outcome.winner() != Some(side)
        && better_end.outcome().is_none_or(|it| share(it.score[side]) > share(outcome.score[side]));
    let is_near = |line: &Vec<Sowing>| line.len() <= plies;
    let better = if is_near(&lines[1]) { lines[1].clone() } else { shorten(&lines[1]) };
    (is_bad && is_near(&lines[0]))
        .then(|| (Idea::Ending, Fault::EndsBadly, [lines[0].clone(), better]))
}

/// The better move keeps or wins seeds within `plies`, whatever is played, and they do not come
/// straight back.
fn tactic(moves: [Sowing; 2], plies: u8) -> Option<Named> {
    let swings =
        |plies| moves.map(|it| swing_after(it.before().into(), it.origin().column(), plies));
    let ([ours, best], [later, best_later]) = (swings(plies), swings(plies + 2));
    if best - ours < A_CAPTURE || best_later <= later {
        return None;
    }
    let side = moves[0].origin().side();
    let mut lines = moves.map(|first| swing_line(first, plies));
    let taken = |line: &[Sowing], by| -> i32 {
        line.iter().filter(|it| it.origin().side() == by).map(|it| i32::from(it.captured())).sum()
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
    let captures = lines[telling].iter().enumerate().filter(|(_, it)| it.origin().side() == taker);
    let (at, _) = captures.max_by_key(|(_, it)| it.captured())?;
    lines[telling].truncate(at + 1);
    lines[1 - telling].truncate(at.max(1) + 1);
    let idea = if is_allowed { allowed(&lines[0], &lines[1]) } else { missed(&lines[1], moves[0]) };
    Some((idea, if is_allowed { Fault::Allows } else { Fault::Misses }, lines))
}

fn allowed(line: &[Sowing], other: &[Sowing]) -> Idea {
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
fn attackers(position: Position, mover: &Sowing) -> usize {
    let (side, all) = (mover.origin().side(), threats(position, mover.origin().side()));
    House::row(!side).filter(|&house| all.iter().any(|it| it.landing() == house)).count()
}

fn is_big(sowing: &Sowing) -> bool {
    sowing.before().seeds(sowing.origin()) >= BIG_HOUSE
}

fn big_house([played, better]: [Sowing; 2]) -> Option<(Idea, Fault)> {
    let side = played.origin().side();
    // It laps, and ends in the other row: it takes whatever is left empty there.
    let is_aimed = |after: &Sowing, house| {
        let sowing = after.after().with_turn(side).sow(house);
        sowing.is_ok_and(|it| is_big(&it) && it.landing().side() != side)
    };
    let fault = if is_big(&played) && played.captured() == 0 && !is_big(&better) {
        Fault::SpendsBigHouse
    } else {
        let is_spoiled = |&it: &House| {
            is_aimed(&better, it)
                && !is_aimed(&played, it)
                && played.after().seeds(it) > better.after().seeds(it)
        };
        Fault::Overfills(House::row(side).find(is_spoiled)?)
    };
    Some((Idea::YourBigHouse, fault))
}

/// The other side moves next, so with as many waiting moves it is the one to run out.
fn waiting(moves: [Sowing; 2]) -> Option<(Idea, Fault)> {
    let side = moves[0].origin().side();
    let [[ours, theirs], [kept, against]] =
        moves.map(|it| [side, !side].map(|side| waiting_moves(it.after(), side)));
    let is_short = ours < theirs && ours <= FEW && kept + theirs >= ours + against + 2;
    (is_short && kept > ours).then_some((Idea::WaitingMoves, Fault::RunsOut))
}

fn exposure(moves: [Sowing; 2]) -> Option<Named> {
    let replies = moves.map(|it| threats(it.after(), it.after().turn()).first().copied());
    let reply = replies[0].filter(|it| it.captured() > replies[1].map_or(0, |it| it.captured()))?;
    let lines = [vec![moves[0], reply], swing_line(moves[1], 2)];
    Some((allowed(&lines[0], &lines[1]), Fault::Exposes, lines))
}

fn shape([played, better]: [Sowing; 2]) -> Option<(Idea, Fault)> {
    let side = played.origin().side();
    let [ours, best] = [played, better].map(|it| attackers(it.after(), &it));
    let is_bare = |it: Sowing| it.after().row_seeds(side) == 0;
    if is_bare(played) && !is_bare(better) {
        Some((Idea::Feeding, Fault::Starves))
    } else if crossing(&played) >= crossing(&better) + 2 && played.captured() == 0 {
        Some((Idea::GivingSeedsAway, Fault::GivesAway))
    } else if ours == 0 && best > 0 {
        Some((if best > 1 { Idea::DoubleThreat } else { Idea::MissedThreat }, Fault::MakesNoThreat))
    } else if crossing(&played) > 0 && crossing(&better) == 0 && played.captured() == 0 {
        Some((Idea::GivingSeedsAway, Fault::GivesAway))
    } else if waiting_moves(played.after(), side) < waiting_moves(better.after(), side).min(FEW + 1)
    {
        Some((Idea::WaitingMoves, Fault::Wastes))
    } else if ours == 1 && best > 1 {
        Some((Idea::DoubleThreat, Fault::MakesNoThreat))
    } else {
        None
    }
}
