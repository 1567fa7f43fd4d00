//! Why a move was worse than another. Every fact here comes from playing moves through the rules.

use oware_rules::{Game, House, Outcome, Side, Sowing};

/// How far along the engine's lines seeds are counted. It is even, so both sides move as often.
const HORIZON: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The move itself ends the game, and does not win it.
    Ends(Outcome),
    /// It captured nothing, because it would have taken the whole row.
    GrandSlam,
    /// This reply captures more than any that the better move allows.
    Allows(Sowing),
    /// The better move captures more at once.
    Misses(Sowing),
    /// The better move's line wins the game, and this move's does not.
    MissesWin(Vec<House>),
    /// This move's line loses the game, and the better move's does not.
    Loses(Vec<House>),
    /// This move's line leaves the mover this many seeds down, which is worse than the better one's.
    Costs(Vec<House>, u8),
    /// The better move's line leaves the mover this many seeds up, which is more than this one's.
    Forgoes(Vec<House>, u8),
    /// Neither line shows it in seeds.
    Positional,
}

impl Reason {
    /// Compares two lines of play from the end of `game`.
    pub fn find(game: &Game, played: &[House], better: &[House]) -> Option<Reason> {
        let mover = game.position().turn();
        let [mine, best] = [played, better].map(|line| after(game, line, 1));
        let [sown, best_sown] = [mine.sowings().last()?, best.sowings().last()?];
        let replies = |game: &Game| {
            game.legal_moves().flat_map(|house| game.preview(house)).collect::<Vec<_>>()
        };
        let unavoidable = replies(&best).iter().map(Sowing::captured).max().unwrap_or(0);
        let reply = played.get(1).and_then(|&house| mine.preview(house).ok());

        let winner =
            |line| after(game, line, usize::MAX).outcome().and_then(|outcome| outcome.winner());
        let lead = |line| gain(game, &after(game, line, HORIZON), mover);
        let near = |line: &[House]| line[..line.len().min(HORIZON)].to_vec();

        Some(if let Some(outcome) = mine.outcome().filter(|end| end.winner() != Some(mover)) {
            Reason::Ends(outcome)
        } else if sown.is_grand_slam() && best_sown.captured() > 0 {
            Reason::GrandSlam
        } else if let Some(reply) =
            reply.filter(|reply| reply.captured() > unavoidable.max(sown.captured()))
        {
            Reason::Allows(reply)
        } else if best_sown.captured() > sown.captured() {
            Reason::Misses(*best_sown)
        } else if winner(better) == Some(mover) && winner(played) != Some(mover) {
            Reason::MissesWin(better.to_vec())
        } else if winner(played) == Some(!mover) && winner(better) != Some(!mover) {
            Reason::Loses(played.to_vec())
        } else if lead(played) < lead(better).min(0) - 1 {
            Reason::Costs(near(played), lead(played).unsigned_abs())
        } else if lead(better) > lead(played).max(0) + 1 {
            Reason::Forgoes(near(better), lead(better).unsigned_abs())
        } else {
            Reason::Positional
        })
    }
}

fn after(game: &Game, line: &[House], plies: usize) -> Game {
    game.followed_by(&line[..line.len().min(plies)])
}

/// The seeds that `side` captured between two points of a game, less those that it lost.
fn gain(from: &Game, to: &Game, side: Side) -> i8 {
    let captured = |side| (to.position().trays()[side] - from.position().trays()[side]) as i8;
    captured(side) - captured(!side)
}
