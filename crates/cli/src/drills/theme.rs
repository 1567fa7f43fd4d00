//! The idea that a wrong move in a puzzle overlooks. Changing it changes the generated files.

use oware_engine::coach::{
    Idea,
    forced::{Tactic, allowed, attackers, is_big},
    tactics::{crossing, swing_line, threats, waiting_moves},
};
use oware_rules::{Ending, Game, House, Sowing};

/// An ending further off than this is more than a player could count.
const ENDING_PLIES: usize = 14;
/// With more waiting moves than this, their number is no worry yet.
const FEW: usize = 6;

/// What can be counted at once is named first, then the ending, then what lies a move deeper, then
/// the shape of the rows.
pub fn theme(game: &Game, wrong: &[House], right: &[House]) -> Option<Idea> {
    let ends = [wrong, right].map(|line| game.followed_by(line));
    let moves = [*ends[0].sowings().get(game.plies())?, *ends[1].sowings().get(game.plies())?];
    let tactic = |plies| Tactic::find(moves, plies).map(|it| it.idea);
    let ending = |plies| {
        (ends[0].plies() <= game.plies() + plies && ends_badly(&ends, moves[0]))
            .then_some(Idea::Ending)
    };
    (moves[0].is_grand_slam() && !moves[1].is_grand_slam())
        .then_some(Idea::GrandSlam)
        .or_else(|| ending(2))
        .or_else(|| tactic(2))
        .or_else(|| ending(ENDING_PLIES))
        .or_else(|| tactic(4))
        .or_else(|| spoils_big_house(moves).then_some(Idea::YourBigHouse))
        .or_else(|| runs_out(moves).then_some(Idea::WaitingMoves))
        .or_else(|| tactic(6))
        .or_else(|| exposure(moves))
        .or_else(|| shape(moves))
        .or_else(|| tactic(8))
}

fn ends_badly([end, other]: &[Game; 2], wrong: Sowing) -> bool {
    let (side, share) = (wrong.origin().side(), |score: u8| score.clamp(23, 25));
    end.outcome().is_some_and(|outcome| {
        outcome.ending != Ending::Majority
            && outcome.winner() != Some(side)
            && other.outcome().is_none_or(|it| share(it.score[side]) > share(outcome.score[side]))
    })
}

/// It sows one for nothing, or overfills one that was aimed at the other row.
fn spoils_big_house([wrong, right]: [Sowing; 2]) -> bool {
    let side = wrong.origin().side();
    let is_aimed = |after: &Sowing, house| {
        let sowing = after.after().with_turn(side).sow(house);
        sowing.is_ok_and(|it| is_big(&it) && it.landing().side() != side)
    };
    let is_overfilled = |it| {
        is_aimed(&right, it)
            && !is_aimed(&wrong, it)
            && wrong.after().seeds(it) > right.after().seeds(it)
    };
    is_big(&wrong) && wrong.captured() == 0 && !is_big(&right)
        || House::row(side).any(is_overfilled)
}

/// The other side moves next, so with as many waiting moves it is the one to run out.
fn runs_out(moves: [Sowing; 2]) -> bool {
    let side = moves[0].origin().side();
    let [[ours, theirs], [kept, against]] =
        moves.map(|it| [side, !side].map(|side| waiting_moves(it.after(), side)));
    ours < theirs && ours <= FEW && kept + theirs >= ours + against + 2 && kept > ours
}

fn exposure(moves: [Sowing; 2]) -> Option<Idea> {
    let replies = moves.map(|it| threats(it.after(), it.after().turn()).first().copied());
    let reply = replies[0].filter(|it| it.captured() > replies[1].map_or(0, |it| it.captured()))?;
    Some(allowed(&[moves[0], reply], &swing_line(moves[1], 2)))
}

fn shape([wrong, right]: [Sowing; 2]) -> Option<Idea> {
    let side = wrong.origin().side();
    let [ours, best] = [wrong, right].map(|it| attackers(it.after(), &it));
    let is_bare = |it: Sowing| it.after().row_seeds(side) == 0;
    let waits = |it: Sowing| waiting_moves(it.after(), side);
    Some(match (crossing(&wrong), crossing(&right), wrong.captured()) {
        _ if is_bare(wrong) && !is_bare(right) => Idea::Feeding,
        (more, fewer, 0) if more >= fewer + 2 => Idea::GivingSeedsAway,
        _ if ours == 0 && best == 1 => Idea::MissedThreat,
        _ if ours == 0 && best > 1 => Idea::DoubleThreat,
        (1.., 0, 0) => Idea::GivingSeedsAway,
        _ if waits(wrong) < waits(right).min(FEW + 1) => Idea::WaitingMoves,
        _ if ours == 1 && best > 1 => Idea::DoubleThreat,
        _ => return None,
    })
}
