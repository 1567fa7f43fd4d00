//! A move beside a better one: the reason for the difference, and the lines that show it.

use oware_rules::{Ending, Game, House, Rules, Side, Sowing};
use serde::{Deserialize, Serialize};

use super::{
    Claim, Fate, Idea, Move, Trend, count,
    explain::{foretell, tell},
    forced::Tactic,
    tactics::{A_CAPTURE, swing_line, swing_of},
    trend::{NEAR, PlayOut, least_reason, trends},
};

/// More claims than this are too much to take in.
const MOST_CLAIMS: usize = 4;
/// How far along the engine's lines seeds are counted. It is even, so both sides move as often.
const HORIZON: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contrast {
    /// Present if it accounts for most of the difference.
    pub idea: Option<Idea>,
    pub reason: Reason,
    /// Each line begins with its move, and goes on until the point is made.
    pub played: Vec<House>,
    pub better: Vec<House>,
}

/// From the easiest to see to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The move or its reply ends the game.
    End,
    /// The reply captures more.
    Gift,
    /// The better move captures more.
    Miss,
    /// The reply sets up a capture that cannot be stopped.
    Trap,
    /// The better move does.
    Threat,
    /// Outside Abapa, the best captures of the next few turns come to more.
    Count,
    Trend(Trend),
    /// The engine's two lines differ in their captures.
    Forecast,
}

impl Contrast {
    /// What play-outs of the two moves show. `None` if nothing that a player could use accounts
    /// for most of the difference.
    pub fn of_play_outs(game: &Game, play_outs: [&[PlayOut]; 2]) -> Option<Contrast> {
        let moves = [*play_outs[0].first()?.line.first()?, *play_outs[1].first()?.line.first()?];
        Contrast::forced(game, moves, least_reason(play_outs, NEAR)).or_else(|| {
            let all = (!game.rules().has_rounds()).then(|| trends(game.position(), play_outs))?;
            all.into_iter().find_map(|(trend, line)| {
                // The line must show a loss, and not a trade.
                let cost = -net(&sowings(game, &line), trend.fate.victim());
                let is_telling =
                    cost >= if let Fate::Swept(_) = trend.fate { 0 } else { A_CAPTURE };
                let mut lines = short_lines(game, moves);
                let telling = usize::from(line.first() == Some(&moves[1].origin()));
                lines[telling] = Some(line).filter(|it| it.len() > 2 && is_telling)?;
                let mut contrast = Contrast::new(game, None, Reason::Trend(trend), lines)?;
                contrast.idea = Some(foretell(&contrast, game, trend)?.1);
                Some(contrast)
            })
        })
    }

    /// What the engine's best lines for the two moves show.
    pub fn of_lines(game: &Game, played: &[House], better: &[House]) -> Option<Contrast> {
        let lines = [played, better].map(|line| sowings(game, &line[..line.len().min(HORIZON)]));
        let (moves, side) = ([*lines[0].first()?, *lines[1].first()?], game.position().turn());
        Contrast::forced(game, moves, 0.0).or_else(|| {
            let gain = |it: &Sowing| net(&[*it], side);
            let [ours, best] = lines.each_ref().map(|line| net(line, side));
            let (telling, sign) = if -ours > best { (0, -1) } else { (1, 1) };
            let later = lines[telling].iter().enumerate().skip(2);
            let (at, capture) = later.max_by_key(|(_, it)| sign * gain(it))?;
            let seeds = sign * gain(capture);
            let mut shown = moves.map(|it| vec![it.origin()]);
            shown[telling] = houses(&lines[telling][..=at]);
            let is_reason =
                best - ours >= A_CAPTURE && 2 * seeds >= best - ours && capture.net() > 0;
            Contrast::new(game, None, Reason::Forecast, shown).filter(|_| is_reason)
        })
    }

    /// In the order to tell them. `game` ends just before the move.
    pub fn claims(&self, game: &Game) -> Vec<Claim> {
        tell(self, game).unwrap_or_default()
    }

    /// Whether a beginner could see it: it is all in the move and the reply. Ouril leaves so few
    /// moves that one more turn can be seen.
    pub(super) fn is_plain(&self, rules: Rules) -> bool {
        match self.reason {
            Reason::End | Reason::Gift | Reason::Miss => true,
            Reason::Trap | Reason::Threat => rules == Rules::Ouril,
            Reason::Count | Reason::Trend(_) | Reason::Forecast => false,
        }
    }

    fn new(
        game: &Game,
        idea: Option<Idea>,
        reason: Reason,
        lines: [Vec<House>; 2],
    ) -> Option<Contrast> {
        let [played, better] = lines.map(|line| houses(&sowings(game, &line)));
        let contrast = Contrast { idea, reason, played, better };
        (tell(&contrast, game)?.len() <= MOST_CLAIMS).then_some(contrast)
    }

    /// A difference that is certain within two turns, and comes to at least this many seeds.
    fn forced(game: &Game, moves: [Sowing; 2], least: f32) -> Option<Contrast> {
        let counted = || {
            let mut all = count::reasons(game, moves, least).into_iter();
            all.find_map(|(reason, lines)| Contrast::new(game, None, reason, lines))
        };
        if game.rules().has_rounds() {
            return Contrast::ending(game, moves)
                .map(|it| Contrast { idea: None, ..it })
                .or_else(counted);
        }
        let lasts = |plies| swing_of(&moves[1], plies) - swing_of(&moves[0], plies) >= A_CAPTURE;
        let tactic = |plies| Tactic::find(moves, plies).filter(|it| it.seeds as f32 >= least);
        let idea = |it: &Tactic| if moves[0].is_grand_slam() { Idea::GrandSlam } else { it.idea };
        let at_once = || {
            let tactic = tactic(2).filter(|_| lasts(3))?;
            let reason = if tactic.is_allowed { Reason::Gift } else { Reason::Miss };
            Contrast::new(game, Some(idea(&tactic)), reason, short_lines(game, moves))
        };
        let next_turn = || {
            let tactic = tactic(4)?;
            let (reason, at) =
                if tactic.is_allowed { (Reason::Trap, 0) } else { (Reason::Threat, 1) };
            let set_up = houses(swing_line(moves[at], 4).get(..2 - at)?);
            let attack = Move::last(game.followed_by(&set_up))?.attack()?;
            let mut lines = short_lines(game, moves);
            lines[at] = [set_up, vec![attack.answer, attack.capture.house]].concat();
            // With no threat to be seen, it is not about one.
            let is_vague = matches!(
                tactic.idea,
                Idea::ExposedHouse | Idea::MissedThreat | Idea::MissedCapture
            );
            let idea = Some(idea(&tactic)).filter(|_| !(is_vague && attack.threats.is_empty()));
            Contrast::new(game, idea, reason, lines)
        };
        // Ouril's moves are so often forced that a line of three turns can be followed.
        let in_ouril = || (game.rules() == Rules::Ouril).then(counted)?;
        Contrast::ending(game, moves).or_else(at_once).or_else(next_turn).or_else(in_ouril)
    }

    fn ending(game: &Game, moves: [Sowing; 2]) -> Option<Contrast> {
        let side = game.position().turn();
        let ends = moves.map(|it| Move::new(game, it.origin())?.end());
        let [ours, best] = ends.map(|end| {
            end.map_or(2, |(_, it)| it.winner().map_or(1, |it| 3 * u8::from(it == side)))
        });
        let line = |at: usize| {
            [Some(moves[at].origin()), ends[at].and_then(|it| it.0)].into_iter().flatten().collect()
        };
        let idea = match ends[usize::from(best == 3)]?.1.ending {
            Ending::Majority if best == 3 => Some(Idea::MissedCapture),
            Ending::Majority => Tactic::find(moves, 2).map(|it| it.idea),
            _ => Some(Idea::Ending),
        };
        Contrast::new(game, idea, Reason::End, [line(0), line(1)]).filter(|_| best > ours)
    }
}

fn short_lines(game: &Game, moves: [Sowing; 2]) -> [Vec<House>; 2] {
    moves.map(|it| Move::new(game, it.origin()).map(|it| it.line()).unwrap_or_default())
}

/// The seeds that a side captures in a line, less those that it loses.
fn net(line: &[Sowing], side: Side) -> i32 {
    line.iter().map(|it| it.net() * if it.mover() == side { 1 } else { -1 }).sum()
}

fn houses(line: &[Sowing]) -> Vec<House> {
    line.iter().map(Sowing::origin).collect()
}

/// As much of a line as is legal.
pub(super) fn sowings(game: &Game, line: &[House]) -> Vec<Sowing> {
    game.followed_by(line).sowings()[game.plies()..].to_vec()
}
