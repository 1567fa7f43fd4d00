//! The pieces of a review that need searching. Each is quick, and the same on any device.

use std::cmp::Reverse;

use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

use super::{Contrast, Fact, Move, level::Level};
use crate::{
    Limits, Rung, Thought,
    ananse::{Ananse, Purpose, Variation},
};

/// Ananse's nodes for a look at every move, and then for checking the advice against the move played.
const GLANCE: u32 = 60_000;
const CHECK: u32 = 400_000;
/// A find is rated within this much of the best move.
const MARGIN: i32 = 90;
/// A game that it rates beyond this is decided, and moves cannot be ranked within it.
const DECIDED: i32 = 1_200;
/// The look that picks a move out must not be the one that confirms it.
const SECOND_LOOK: u64 = 1 << 20;
/// How often a level is asked for its own choice.
const ASKINGS: u8 = 20;
/// A better move gains this much, in tenths of a point.
pub(super) const WORTHWHILE: u16 = 60;
/// Moves this close are about as good as each other.
pub(super) const CLOSE: u16 = 50;

/// The mover's chance after each move, by house, in tenths of a point.
pub type Chances = [Option<u16>; 12];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// A first look at the game's last `plies` moves.
    Survey { game: Game, plies: usize, level: Rung },
    /// A close look at its last move.
    Examine { game: Game, level: Rung },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Surveyed(Vec<Chances>),
    Examined(Examination),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Examination {
    pub chances: Chances,
    /// Present if a sound move was clearly better, for a reason that can be told.
    pub contrast: Option<Contrast>,
    /// Ananse's choice, if it was asked.
    pub strongest: Option<House>,
    /// The move was clearly the best, and this level would seldom play it.
    pub is_a_find: bool,
}

impl Task {
    pub fn run(&self, ananse: &mut Ananse) -> Finding {
        let network = ananse.network();
        match self {
            Task::Survey { game, plies, level } => {
                let level = Level::new(&network, *level, game.rules());
                let look = |ply| survey(&level, &game.until(ply), game.sowings()[ply].origin());
                let first = game.plies().saturating_sub(*plies);
                Finding::Surveyed((first..game.plies()).map(look).collect())
            }
            Task::Examine { game, level } => {
                let (mut before, level) =
                    (game.clone(), Level::new(&network, *level, game.rules()));
                let played = before.undo().map(|it| it.origin());
                let found = played.and_then(|played| examine(ananse, &level, &before, played));
                Finding::Examined(found.unwrap_or_default())
            }
        }
    }
}

/// The move that was played gets twice the effort, because it makes the graph.
fn survey(level: &Level, game: &Game, played: House) -> Chances {
    let mut chances = Chances::default();
    for house in game.legal_moves() {
        let mut effort = level.efforts()[0];
        effort.play_outs *= 1 + u32::from(house == played);
        chances[house.index()] = Some(level.chance(game, house, effort, 0));
    }
    chances
}

fn examine(ananse: &mut Ananse, level: &Level, game: &Game, played: House) -> Option<Examination> {
    let (mut chances, mut play_outs) = (Chances::default(), [const { Vec::new() }; 12]);
    for house in game.legal_moves() {
        let (chance, all) = level.play_outs(game, house, level.efforts()[1], SECOND_LOOK);
        (chances[house.index()], play_outs[house.index()]) = (Some(chance), all);
    }
    let chance = |house: House| chances[house.index()].unwrap_or(0);
    let rival = game.legal_moves().filter(|&it| it != played).map(chance).max()?;
    let mut found = Examination { chances, ..Examination::default() };
    let could_be_a_find = chance(played) >= rival + 2 * CLOSE
        && is_hard(level, game, played)
        && has_a_point(game, played);
    if rival < chance(played) + WORTHWHILE && !could_be_a_find {
        return Some(found);
    }

    let all = compare(ananse, game, &Vec::from_iter(game.legal_moves()), GLANCE);
    let ours = line_of(&all, played)?;
    found.is_a_find = could_be_a_find && all.iter().all(|it| rating(it) <= rating(ours) + MARGIN);
    let is_better = |it: &&Variation| {
        chance(it.moves[0]) >= chance(played) + WORTHWHILE && rating(it) >= rating(ours)
    };
    let better = Vec::from_iter(all.iter().filter(is_better).map(|it| it.moves[0]));
    let best = better.iter().map(|&it| chance(it)).max().unwrap_or(0);
    let contrast =
        |it: House| Contrast::of_play_outs(game, [played, it].map(|it| &play_outs[it.index()][..]));
    // Of moves that gain most of what can be gained, the one with the plainest reason is the better advice.
    found.contrast = (better
        .into_iter()
        .filter(|&it| 2 * (chance(it) - chance(played)) >= best - chance(played)))
    .filter_map(contrast)
    .filter(|it| level.style().plies > 2 || it.is_plain(game.rules()))
    .min_by_key(|it| (it.claims(game).len(), Reverse(chance(it.better[0]))))
    .filter(|it| is_sound(ananse, game, [played, it.better[0]]));
    found.strongest = Some(all.first()?.moves[0]);
    Some(found)
}

fn is_sound(ananse: &mut Ananse, game: &Game, moves: [House; 2]) -> bool {
    let both = compare(ananse, game, &moves, CHECK);
    match moves.map(|house| line_of(&both, house).map(rating)) {
        [Some(ours), Some(better)] => better >= ours,
        _ => false,
    }
}

fn line_of(variations: &[Variation], house: House) -> Option<&Variation> {
    variations.iter().find(|it| it.moves.first() == Some(&house))
}

fn rating(variation: &Variation) -> i32 {
    variation.score.0.clamp(-DECIDED, DECIDED)
}

/// Whether there is something on the board to praise it for.
fn has_a_point(game: &Game, house: House) -> bool {
    Move::new(game, house).is_some_and(|it| {
        !matches!(
            it.virtue().fact,
            Fact::Concedes { .. }
                | Fact::Gives(..)
                | Fact::IsSafe(None)
                | Fact::EndsIn(_)
                | Fact::Crosses { .. }
                | Fact::Waits
                | Fact::Feeds
        )
    })
}

/// It is not the biggest capture on offer, and the level plays it at most three times in five.
fn is_hard(level: &Level, game: &Game, house: House) -> bool {
    let taken = |house| game.preview(house).map_or(0, |it| it.captured());
    let is_greedy = taken(house) > 0 && game.legal_moves().all(|it| taken(it) <= taken(house));
    let finds = (0..ASKINGS).filter(|&it| level.style().choose(game, it.into()) == Some(house));
    !is_greedy && game.legal_moves().count() > 2 && 5 * finds.count() <= 3 * usize::from(ASKINGS)
}

fn compare(ananse: &mut Ananse, game: &Game, houses: &[House], nodes: u32) -> Vec<Variation> {
    let limits = Limits { nodes: Some(nodes), ..Limits::NONE };
    let thought = Thought::new(ananse, game, Purpose::Compare, limits, 0.0);
    ananse.restrict_to(houses);
    thought.finish(ananse).variations
}
