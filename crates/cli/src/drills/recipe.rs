//! The kinds of puzzle, and the tests that a position must pass to be one.

use oware_engine::{
    coach::{
        Idea,
        tactics::{BIG_HOUSE, crossing, ripening, threats, waiting_moves},
    },
    puzzle::{Goal, Puzzle},
};
use oware_rules::{Ending, Game, House, Position, Side, Sowing};

use super::theme::theme;
use crate::miner::can_end;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub idea: Idea,
    /// Any number in it is the least that is worth asking for.
    pub goal: Goal,
    pub moves: u8,
}

/// Each idea and goal, with how many to find of one move, of two, and so on. The rare come first,
/// so that they have the first pick of positions.
const KINDS: [(Idea, Goal, &[usize]); 17] = [
    (Idea::GrandSlam, Goal::Capture(2), &[50, 60, 30]),
    (Idea::Bait, Goal::Gain(0), &[110, 90]),
    (Idea::WaitingMoves, Goal::Outwait, &[0, 40, 60, 60, 50, 40]),
    (Idea::GivingSeedsAway, Goal::Win, &[0, 40, 60, 60]),
    (Idea::GivingSeedsAway, Goal::Hold, &[70, 70]),
    (Idea::Feeding, Goal::Capture(2), &[0, 60, 70]),
    (Idea::Feeding, Goal::Win, &[0, 0, 30, 40]),
    (Idea::Ending, Goal::Win, &[20, 50, 80, 80]),
    (Idea::YourBigHouse, Goal::Capture(4), &[60, 90, 80, 40]),
    (Idea::TheirBigHouse, Goal::Hold, &[100, 110, 60]),
    (Idea::DoubleThreat, Goal::Capture(2), &[0, 110, 60]),
    (Idea::DoubleThreat, Goal::Hold, &[0, 90]),
    (Idea::Chain, Goal::Capture(4), &[60, 70, 60]),
    (Idea::Chain, Goal::Hold, &[60, 60]),
    (Idea::MissedThreat, Goal::Capture(2), &[0, 120, 120, 70]),
    (Idea::ExposedHouse, Goal::Hold, &[130, 130, 70]),
    (Idea::MissedCapture, Goal::Capture(2), &[120, 70, 30]),
];

/// Every recipe, and how many of it the trainer has.
pub fn recipes() -> impl Iterator<Item = (Recipe, usize)> {
    KINDS.into_iter().flat_map(|(idea, goal, counts)| {
        let all = counts.iter().zip(1..).filter(|it| *it.0 > 0);
        all.map(move |(&count, moves)| (Recipe { idea, goal, moves }, count))
    })
}

impl Recipe {
    pub fn drill(self, setting: &Game) -> Option<Puzzle> {
        let drill =
            self.is_likely(setting.position()).then(|| pose(setting, self.goal, self.moves))??;
        evidence(&drill, self.idea).map(|_| drill)
    }

    /// A quick look, which spares most of the searching.
    fn is_likely(self, position: Position) -> bool {
        let rows = Side::BOTH.map(|side| position.row_seeds(side));
        let is_late = rows[0] + rows[1] <= 16;
        (self.goal != Goal::Win || is_late)
            && position.legal_moves().count() >= if self.goal == Goal::Win { 2 } else { 3 }
            && match self.idea {
                Idea::GrandSlam => position.sowings().any(|it| it.is_grand_slam()),
                Idea::Bait => !threats(position, Side::South).is_empty(),
                Idea::WaitingMoves => {
                    waiting_moves(position, Side::North) + 1 == usize::from(self.moves)
                }
                Idea::Feeding => rows[0].min(rows[1]) <= 4,
                Idea::YourBigHouse => ripening(position, Side::South).count() > 0,
                Idea::TheirBigHouse => ripening(position, Side::North).count() > 0,
                _ => true,
            }
    }
}

/// The hardest goal of this kind that can be met here, if just one move meets it and it takes all
/// of its moves.
pub fn pose(setting: &Game, least: Goal, moves: u8) -> Option<Puzzle> {
    let drill = |goal| Puzzle::new(setting.clone(), goal, moves);
    let harder = |goal: &Goal| match *goal {
        Goal::Capture(seeds) => Some(Goal::Capture(seeds + 1)),
        Goal::Gain(seeds) => Some(Goal::Gain(seeds + 1)),
        _ => None,
    };
    let goals = std::iter::successors(Some(least), harder).map(drill);
    let drill = goals.take_while(|it| it.can_be_met(setting)).last()?;
    let answers = drill.answers(setting);
    let is_about_the_end = matches!(drill.goal, Goal::Win | Goal::Draw);
    let is_sound = answers.len() == 1
        && (moves == 1 || Puzzle::new(setting.clone(), drill.goal, moves - 1).answers(setting) != answers)
        // Where the game can end, a sweep would blur what counts as captured.
        && (is_about_the_end || !can_end(setting.position(), drill.plies().min(7)));
    is_sound.then_some(drill)
}

/// Whether a drill is about an idea. If a wrong move is what shows that, this is its line.
pub fn evidence(drill: &Puzzle, idea: Idea) -> Option<Vec<House>> {
    let (setting, best) = (&drill.setting, drill.best_line(&drill.setting).moves);
    let end = setting.followed_by(&best);
    let (line, answer) = (drill.tried(&end), *best.first()?);
    let ours = || line.iter().filter(|it| it.origin().side() == answer.side());
    let is_swept = end.outcome().is_some_and(|it| it.ending != Ending::Majority);
    let wrong = |is_telling: &dyn Fn(&Sowing, &[House]) -> bool| {
        setting.position().sowings().filter(|it| it.origin() != answer).find_map(|it| {
            let line =
                [vec![it.origin()], drill.best_line(&setting.followed_by(&[it.origin()])).moves]
                    .concat();
            is_telling(&it, &line).then_some(line)
        })
    };
    let is_big = |it: &Sowing| it.captured() > 0 && it.before().seeds(it.origin()) >= BIG_HOUSE;
    match (idea, drill.goal) {
        (Idea::MissedCapture, _) => (line[0].captured() > 0).then(Vec::new),
        (Idea::Chain, Goal::Capture(_)) => {
            ours().any(|it| it.captures().count() > 1).then(Vec::new)
        }
        (Idea::YourBigHouse, _) => ours().any(is_big).then(Vec::new),
        (Idea::Feeding, _) => line.iter().any(|it| it.before().must_feed()).then(Vec::new),
        (Idea::Ending, _) => is_swept.then(Vec::new),
        (Idea::GrandSlam, _) => wrong(&|it, _| it.is_grand_slam()).map(|line| line[..1].to_vec()),
        (Idea::WaitingMoves, _) => wrong(&|it, _| crossing(it) == 0),
        // The seed that crosses is the one that aims their house.
        (Idea::GivingSeedsAway, Goal::Hold) => {
            let start = setting.position();
            let is_gift = |it: &Sowing, line: &[House]| matches!(*line, [_, reply] if it.after().seeds(reply) > start.seeds(reply));
            let is_calm = crossing(&line[0]) == 0 && threats(start, Side::North).is_empty();
            wrong(&|it, line| is_calm && is_gift(it, line))
        }
        (Idea::GivingSeedsAway, _) => {
            let keeps_all = is_swept && ours().all(|it| crossing(it) == 0);
            wrong(&|it, _| keeps_all && crossing(it) > 0)
                .map(|line| line.into_iter().take(2).collect())
        }
        (_, goal) => {
            let line = wrong(&|_, line| theme(setting, line, &best) == Some(idea))?;
            Some(if matches!(goal, Goal::Capture(_)) { Vec::new() } else { line })
        }
    }
}
