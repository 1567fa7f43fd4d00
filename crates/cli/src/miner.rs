//! Finds puzzles in games between the ladder's opponents.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use anyhow::{Context, Result};
use oorandom::Rand32;
use oware_engine::{
    Opponent, Proof, Rung, pick, prove,
    puzzle::{Goal, Puzzle},
    random_opening,
};
use oware_rules::{Game, Position, Rules, Sowing};

/// What makes one weekday's puzzles.
struct Grade {
    moves: u8,
    /// For a capture, the smallest prize that is worth asking for.
    goal: Goal,
    /// The fewest legal first moves.
    choices: usize,
    /// Whether the answer goes right round the board.
    laps: bool,
}

const WEEK: [Grade; 7] = [
    Grade { moves: 1, goal: Goal::Capture(4), choices: 3, laps: false },
    Grade { moves: 1, goal: Goal::Capture(5), choices: 5, laps: true },
    Grade { moves: 2, goal: Goal::Capture(4), choices: 3, laps: false },
    Grade { moves: 2, goal: Goal::Capture(6), choices: 5, laps: false },
    Grade { moves: 3, goal: Goal::Win, choices: 3, laps: false },
    Grade { moves: 3, goal: Goal::Capture(6), choices: 5, laps: false },
    Grade { moves: 4, goal: Goal::Win, choices: 4, laps: false },
];

/// Prints a puzzle for each day, from a Monday on. More weeks only add lines to the end.
pub fn run(weeks: u32, seed: u64) -> Result<()> {
    let mut rng = Rand32::new(seed);
    let mut used = HashSet::new();
    for week in 1..=weeks {
        for grade in &WEEK {
            // One puzzle a game, so that no two days feel alike.
            let puzzle = loop {
                let game = played_game(&mut rng)?;
                let positions = game.sowings().iter().skip(8).map(|s| s.before().for_south());
                let fresh = positions.filter(|position| !used.contains(position));
                let mut fresh: Vec<Position> = fresh.collect();
                fresh.sort_by_cached_key(|_| rng.rand_u32());
                if let Some(puzzle) = fresh.into_iter().find_map(|start| grade.puzzle(start)) {
                    break puzzle;
                }
            };
            used.insert(puzzle.setting.position());
            writeln!(io::stdout(), "{puzzle}")?;
        }
        if week % 10 == 0 {
            writeln!(io::stderr(), "{week} of {weeks} weeks")?;
        }
    }
    Ok(())
}

/// Middling players leave tactics on the board.
fn played_game(rng: &mut Rand32) -> Result<Game> {
    let rung = pick(rng, (3..=7).filter_map(Rung::new)).context("no rungs")?;
    let (mut game, seed) = (random_opening(Rules::Abapa, rng, 6), rng.rand_u32().into());
    while let Some(house) = Opponent::Rung(rung).choose(&game, seed) {
        game.play(house)?;
    }
    Ok(game)
}

impl Grade {
    fn puzzle(&self, start: Position) -> Option<Puzzle> {
        let biggest = start.sowings().map(|sowing| sowing.captured()).max()?;
        if start.legal_moves().count() < self.choices || biggest == 0 {
            return None;
        }
        let game = Game::new(start);
        let mut puzzle = Puzzle::new(game.clone(), self.goal, self.moves);
        if let Goal::Capture(least) = self.goal {
            let most =
                Puzzle { goal: Goal::Capture(u8::MAX), ..puzzle.clone() }.best_line(&game).captured;
            // Where the game can end, a sweep would blur what counts as captured.
            if most < least || can_end(start, puzzle.plies()) {
                return None;
            }
            puzzle.goal = Goal::Capture(most);
        }

        let works = |sowing: &Sowing| puzzle.can_be_met(&game.followed_by(&[sowing.origin()]));
        let (answers, others): (Vec<Sowing>, Vec<Sowing>) = start.sowings().partition(works);
        let [answer] = answers[..] else { return None };
        let tempting = match self.moves {
            1 => others.iter().any(|other| other.captured() > 0),
            _ => answer.captured() < biggest,
        };
        let shorter = Puzzle { moves: self.moves - 1, ..puzzle.clone() };
        let fits =
            tempting && (answer.drops().count() >= 12) == self.laps && !shorter.can_be_met(&game);
        (fits && self.is_sound(&game, answer, &others)).then_some(puzzle)
    }

    /// Whether the answer is also good Oware, and no other move plainly wins a little later.
    fn is_sound(&self, game: &Game, answer: Sowing, others: &[Sowing]) -> bool {
        let wins_too = |other: &Sowing| {
            matches!(prove(&game.followed_by(&[other.origin()]), 100_000), Some(Proof::Lost { .. }))
        };
        match self.goal {
            Goal::Win => !others.iter().any(wins_too),
            _ => Opponent::Rung(Rung::MASTER).choose(game, 0) == Some(answer.origin()),
        }
    }
}

pub fn can_end(position: Position, plies: usize) -> bool {
    position.legal_moves().next().is_none()
        || plies > 0 && position.sowings().any(|sowing| can_end(sowing.after(), plies - 1))
}
