//! Each lesson's example, with its lines, and then its exercises from the easiest up.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use anyhow::{Context, Result};
use oorandom::Rand32;
use oware_engine::{
    Rung,
    coach::{
        Idea,
        tactics::{BIG_HOUSE, threats},
    },
    puzzle::{EXTRAS_AFTER, Goal, Graded, Puzzle, catalog},
};
use oware_rules::{Ending, Game, House, SEEDS, Side, Sowing, letters};

use super::{
    endings::{play_out, scatter},
    grade::{grade, is_good_oware},
    played_game,
    recipe::{evidence, pose},
};

const EXERCISES: usize = 5;
const OPENING_PLIES: usize = 12;
const MOST_GAMES: usize = 200_000;

/// A lesson's drills, and the wrong line that its example shows first.
type Lesson = (Vec<Puzzle>, Vec<House>);

pub fn run(seed: u64) -> Result<()> {
    let rng = &mut Rand32::new(seed);
    let ideas = Idea::ALL.map(|idea| (idea.id(), of_idea(idea)));
    for (topic, lesson) in
        [("draws", draws(rng)), ("opening", opening(rng))].into_iter().chain(ideas)
    {
        let (drills, wrong) = lesson.with_context(|| format!("too few exercises for {topic}"))?;
        let right = drills[0].best_line(&drills[0].setting).moves;
        writeln!(io::stdout(), "{topic}\t{}\t{}\t{}", drills[0], letters(wrong), letters(right))?;
        drills[1..].iter().try_for_each(|drill| writeln!(io::stdout(), "{topic}\t{drill}"))?;
    }
    Ok(())
}

/// From the trainer's easier half. Each exercise is rated above the last, and is no shorter.
fn of_idea(idea: Idea) -> Option<Lesson> {
    let mined = catalog().take(EXTRAS_AFTER.into());
    let mut all: Vec<Graded> = mined.filter(|it| it.idea == Some(idea)).collect();
    all.sort_by_key(|it| it.rating);
    let (fewest, most) =
        (all.iter().map(|it| it.puzzle.moves).min()?, all.iter().map(|it| it.puzzle.moves).max()?);
    let example = all.iter().map(|it| &it.puzzle).find(|it| is_plain_to_see(it, idea))?.clone();
    let (wrong, mut drills, mut rating) = (evidence(&example, idea)?, vec![example], 0);
    for longer in [0, 0, 1, 1, 2] {
        let moves = most.min(fewest + longer);
        let pool: Vec<_> = all
            .iter()
            .filter(|it| it.puzzle.moves == moves && !drills.contains(&it.puzzle))
            .collect();
        let next = pool[pool.len() / 10..].iter().find(|it| it.rating >= rating + 100)?;
        rating = next.rating;
        drills.push(next.puzzle.clone());
    }
    Some((drills, wrong))
}

/// Whether a drill's best line shows its idea, and nothing else that would need explaining.
fn is_plain_to_see(drill: &Puzzle, idea: Idea) -> bool {
    let (start, end) = (
        drill.setting.position(),
        drill.setting.followed_by(&drill.best_line(&drill.setting).moves),
    );
    let line = drill.tried(&end);
    let (first, then) = (line[0], line[0].after());
    let prepares = drill.moves == 2 && first.captured() == 0;
    let attacks = matches!(drill.goal, Goal::Capture(_));
    let aimed = || threats(then, Side::South).iter().map(Sowing::landing).collect::<HashSet<_>>();
    let overfills = |big: &Sowing| {
        start.seeds(big.origin()) >= BIG_HOUSE
            && then.seeds(big.origin()) > start.seeds(big.origin())
    };
    drill.taken(&end, Side::North) == 0
        && start.legal_moves().count() > 2
        && match idea {
            Idea::MissedThreat => prepares && aimed().len() == 1,
            Idea::DoubleThreat => prepares && attacks && aimed().len() == 2,
            Idea::YourBigHouse => prepares,
            Idea::TheirBigHouse => threats(start, Side::North).first().is_some_and(overfills),
            Idea::Feeding => prepares && start.must_feed() && then.legal_moves().count() == 1,
            Idea::Bait => drill.moves == 1 && first.captured() > 0,
            Idea::Chain => attacks && drill.moves == 1 && first.captures().count() > 2,
            Idea::WaitingMoves => drill.moves == 3 && drill.taken(&end, Side::South) == 0,
            Idea::Ending => drill.moves == 2,
            _ => drill.moves == 1,
        }
}

/// Traps in a game's first moves. The example's comes of sowing two neighbours in a row.
fn opening(rng: &mut Rand32) -> Option<Lesson> {
    let kinds = [
        (Goal::Hold, 1),
        (Goal::Hold, 1),
        (Goal::Capture(4), 1),
        (Goal::Hold, 2),
        (Goal::Capture(2), 2),
        (Goal::Capture(3), 3),
    ];
    let (mut drills, mut wrong, mut rating) = (Vec::new(), Vec::new(), 0);
    for (goal, moves) in kinds {
        drills.push((0..MOST_GAMES).find_map(|_| {
            let is_new = |game: &Game| {
                drills.iter().all(|it: &Puzzle| !it.setting.continues(&game.until(2)))
            };
            let game = Some(played_game(rng, 2)).filter(is_new)?;
            (2..=OPENING_PLIES).step_by(2).map(|ply| game.until(ply)).find_map(|setting| {
                if wrong.is_empty() {
                    let drill = Puzzle::new(setting.clone(), goal, moves);
                    wrong = neighbours_trap(&drill)?;
                    return Some(drill);
                }
                let drill = pose(&setting, goal, moves)?;
                let graded = is_good_oware(&drill).then(|| grade(&drill));
                rating = graded.filter(|it| (rating + 100..rating + 500).contains(it))?;
                Some(drill)
            })
        })?);
    }
    Some((drills, wrong))
}

fn neighbours_trap(drill: &Puzzle) -> Option<Vec<House>> {
    let setting = &drill.setting;
    let last = setting.moves().rfind(|it| it.side() == Side::South)?;
    let is_clean =
        setting.sowings().iter().all(|it| it.captured() == 0) && drill.can_be_met(setting);
    setting
        .legal_moves()
        .filter(|it| is_clean && it.column().abs_diff(last.column()) == 1)
        .find_map(|house| {
            let line =
                [vec![house], drill.best_line(&setting.followed_by(&[house])).moves].concat();
            (drill.taken(&setting.followed_by(&line), Side::North) >= 4).then_some(line)
        })
}

/// The ends of small endings: each one's goal, moves, and whether a repetition brings it.
fn draws(rng: &mut Rand32) -> Option<Lesson> {
    let kinds: [_; EXERCISES + 1] = [
        (Goal::Draw, 1, true),
        (Goal::Draw, 1, false),
        (Goal::Win, 1, true),
        (Goal::Draw, 2, false),
        (Goal::Win, 2, true),
        (Goal::Draw, 3, false),
    ];
    let find = |(goal, moves, repeats): (Goal, u8, bool)| {
        (0..MOST_GAMES).find_map(|_| {
            let game = play_out(Game::new(scatter(rng)?), [Rung::ELDER; 2], 0);
            let ply = game.plies().checked_sub(2 * usize::from(moves) - 1)?;
            let since = if repeats { ply - game.until(ply).repeatable().count() } else { ply };
            let setting = game.between(since, ply);
            let is_fit =
                setting.position().turn() == Side::South && setting.legal_moves().count() > 1;
            let is_open = goal == Goal::Win || setting.position().trays().south < SEEDS / 2;
            let drill = (is_fit && is_open).then(|| pose(&setting, goal, moves))??;
            let line = drill.best_line(&setting).moves;
            let end = setting.followed_by(&line).outcome()?;
            // The board marks a move that repeats, so the solver's own must be the one.
            let is_right = (end.ending == Ending::Repetition) == repeats
                && (!repeats || line.last().is_some_and(|it| it.side() == Side::South))
                && (goal == Goal::Win || end.winner().is_none());
            is_right.then_some(drill)
        })
    };
    Some((kinds.into_iter().map(find).collect::<Option<_>>()?, Vec::new()))
}
