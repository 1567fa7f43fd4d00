//! Perfect play in a puzzle, by looking at every line.

use oware_rules::{Game, House, Side};
use serde::{Deserialize, Serialize};

use super::{Goal, Puzzle};

const MET: i32 = 100_000;
/// Being quicker counts for more than any number of seeds.
const A_PLY: i32 = 100;

/// What best play by both sides comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub moves: Vec<House>,
    pub meets_goal: bool,
    /// The solver's seeds since the puzzle's start.
    pub captured: u8,
}

impl Puzzle {
    /// Whether the goal can be forced from the end of a try.
    pub fn can_be_met(&self, game: &Game) -> bool {
        self.search(&mut game.clone(), MET / 2, MET / 2 + 1) > MET / 2
    }

    /// Best play on from a try. The defender stops the goal if it can. If not, it delays it, and
    /// leaves the solver as many ways to go wrong as it can.
    pub fn best_line(&self, game: &Game) -> Line {
        let (mut game, mut moves) = (game.clone(), Vec::new());
        while self.verdict(&game).is_none()
            && let Some(house) = self.best_move(&game)
            && game.play(house).is_ok()
        {
            moves.push(house);
        }
        let meets_goal = self.verdict(&game) == Some(true);
        Line { moves, meets_goal, captured: self.taken(&game, Side::South) }
    }

    fn best_move(&self, game: &Game) -> Option<House> {
        game.legal_moves().min_by_key(|&house| {
            let mut next = game.followed_by(&[house]);
            let score = self.search(&mut next, -MET, 2 * MET);
            if house.side() == Side::South {
                return (-score, 0, 0);
            }
            let is_open = score > MET / 2 && self.verdict(&next).is_none();
            let choices = next.legal_moves().count().max(1);
            let ease = if is_open { 60 * self.answers(&next).len() / choices } else { 0 };
            ((score + A_PLY / 2).div_euclid(A_PLY), ease, score)
        })
    }

    /// South's score. South raises it and North lowers it.
    fn search(&self, game: &mut Game, mut low: i32, mut high: i32) -> i32 {
        if let Some(is_met) = self.verdict(game) {
            return self.score(game, is_met);
        }
        let is_ours = game.position().turn() == Side::South;
        for house in game.legal_moves() {
            if game.play(house).is_err() {
                continue;
            }
            let score = self.search(game, low, high);
            game.undo();
            (low, high) = if is_ours { (low.max(score), high) } else { (low, high.min(score)) };
            if low >= high {
                break;
            }
        }
        if is_ours { low } else { high }
    }

    fn score(&self, game: &Game, is_met: bool) -> i32 {
        let [ours, theirs] = Side::BOTH.map(|side| i32::from(self.taken(game, side)));
        let delay = A_PLY * self.tried(game).len() as i32;
        match (is_met, self.goal) {
            (true, _) => MET - delay + ours - theirs,
            (false, Goal::Capture(_)) => ours,
            (false, Goal::Gain(_)) => ours - theirs,
            (false, _) => delay + ours - theirs,
        }
    }
}
