//! Iterative deepening at the root. It can be stopped at any node, and carried on later.

use std::sync::Arc;

use oware_rules::{Game, House, Side};
use serde::{Deserialize, Serialize};

use super::{
    network::Network,
    search::{ENDING, INFINITY, PLY, Score, Search, WIN},
    table::{Bound, Table},
};
use crate::board::{Node, by_rules, rank};

const MAX_DEPTH: u8 = 200;
const TABLE_BITS: u32 = 18;
const MAX_LINE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Only the best move's score is exact.
    Play,
    /// Every move's score is exact.
    Compare,
}

/// A move, its score for the mover, and the best play that follows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    pub mover: Side,
    pub score: Score,
    /// The move itself comes first.
    pub moves: Vec<House>,
}

pub struct Ananse {
    network: Arc<Network>,
    table: Table,
    game: Game,
    purpose: Purpose,
    /// The best so far is first.
    moves: Vec<(House, i32)>,
    /// The same, as they stood when the last depth was finished.
    finished: Vec<(House, i32)>,
    /// Every move has been searched this deep, and the first `searched` one ply deeper.
    depth: u8,
    searched: usize,
    nodes: u64,
}

impl Default for Ananse {
    fn default() -> Ananse {
        Ananse::new(Network::shipped().into(), TABLE_BITS)
    }
}

impl Ananse {
    /// The table has two to the power of `table_bits` entries.
    pub fn new(network: Arc<Network>, table_bits: u32) -> Ananse {
        let (table, game) = (Table::new(table_bits), Game::default());
        let purpose = Purpose::Play;
        Ananse {
            network,
            table,
            game,
            purpose,
            moves: Vec::new(),
            finished: Vec::new(),
            depth: 0,
            searched: 0,
            nodes: 0,
        }
    }

    pub(crate) fn network(&self) -> Arc<Network> {
        self.network.clone()
    }

    /// Empties the table. A search from here to a depth or node count is the same on any device.
    pub fn forget(&mut self) {
        self.table.clear();
    }

    pub fn set_up(&mut self, game: &Game, purpose: Purpose) {
        if game.rules() != self.game.rules() {
            self.forget();
        }
        self.game.clone_from(game);
        self.moves = game.legal_moves().map(|house| (house, 0)).collect();
        by_rules!(game.rules(), self.order());
        self.finished.clone_from(&self.moves);
        (self.purpose, self.depth, self.searched, self.nodes) = (purpose, 0, 0, 0);
    }

    /// Leaves out every first move but these, until the next [`Ananse::set_up`]. It starts again
    /// from the first depth.
    pub fn restrict_to(&mut self, houses: &[House]) {
        self.moves.retain(|(house, _)| houses.contains(house));
        self.finished.clone_from(&self.moves);
        (self.depth, self.searched) = (0, 0);
    }

    /// Whether it is part of the way through comparing every move of this game.
    pub(crate) fn is_comparing(&self, game: &Game) -> bool {
        self.purpose == Purpose::Compare
            && self.game == *game
            && self.moves.len() == game.legal_moves().count()
    }

    pub fn depth(&self) -> u8 {
        self.depth
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The best move so far and its score, or `None` if the game is over.
    pub fn best(&self) -> Option<(House, Score)> {
        self.exact_moves().first().map(|&(house, score)| (house, Score(score)))
    }

    /// Whether more depth would change nothing, because the end of the game is well within sight.
    pub fn is_settled(&self) -> bool {
        let settled = |&(_, score): &(House, i32)| {
            score.abs() > ENDING && i32::from(self.depth) >= 2 * (WIN - score.abs()) + 4
        };
        self.depth >= MAX_DEPTH || self.exact_moves().iter().all(settled)
    }

    /// Best first: every move when comparing, and only the best when playing.
    pub fn variations(&self) -> Vec<Variation> {
        let (mover, rules) = (self.game.position().turn(), self.game.rules());
        let variation = |&(house, score)| Variation {
            mover,
            score: Score(score),
            moves: by_rules!(rules, self.line(house)),
        };
        self.exact_moves().iter().map(variation).collect()
    }

    /// Works on the next depth until `stop`, given the node count, says so. Returns whether that
    /// depth is finished. The first always is.
    pub fn deepen(&mut self, stop: &mut dyn FnMut(u64) -> bool) -> bool {
        by_rules!(self.game.rules(), self.deepen_on(stop))
    }

    fn order<N: Node>(&mut self) {
        let opinion = N::from(self.game.position()).judge(&self.network);
        rank(&mut self.moves, &|house, _| (N::doubt(&opinion, N::slot(house)).into(), 0));
    }

    fn deepen_on<N: Node>(&mut self, stop: &mut dyn FnMut(u64) -> bool) -> bool {
        let (board, depth) = (N::from(self.game.position()), PLY * i32::from(self.depth));
        let mut path = self.endings();
        path.push(board);
        let stop = &mut |nodes| depth > 0 && stop(nodes);
        let (network, table) = (&*self.network, &mut self.table);
        let mut search = Search { network, table, path, nodes: self.nodes, stop };
        while let Some(&(house, _)) = self.moves.get(self.searched) {
            let mut score_within =
                |alpha, beta| search.try_move(board, N::slot(house), 0, depth, alpha, beta);
            let best = self.moves[0].1;
            let score = if self.searched == 0 || self.purpose == Purpose::Compare {
                score_within(-INFINITY, INFINITY)
            } else {
                score_within(best, best + 1).and_then(|score| {
                    if score > best { score_within(best, INFINITY) } else { Some(score) }
                })
            };
            self.nodes = search.nodes;
            let Some(score) = score else { return false };
            self.moves[self.searched].1 = score;
            self.searched += 1;
            rank(&mut self.moves[..self.searched], &|_, score| (-score, 0));
        }
        self.finished.clone_from(&self.moves);
        (self.depth, self.searched) = (self.depth + 1, 0);
        true
    }

    /// The game's boards whose return the search treats as the end. In play that is all of them,
    /// which stops a winner from shuffling. A comparison keeps to the rule of the third occurrence.
    fn endings<N: Node>(&self) -> Vec<N> {
        let boards = N::history(&self.game);
        let ending = |(ply, &board): (usize, &N)| {
            let counts = self.purpose == Purpose::Play || board.occurrences_in(&boards[..ply]) > 0;
            if counts { board } else { N::default() }
        };
        boards.iter().enumerate().map(ending).collect()
    }

    fn exact_moves(&self) -> &[(House, i32)] {
        match self.purpose {
            Purpose::Play => self.moves.get(..1).unwrap_or_default(),
            // Scores from different depths cannot be compared.
            Purpose::Compare => &self.finished,
        }
    }

    /// `first`, then the best moves that the table remembers, played through the real rules.
    fn line<N: Node>(&self, first: House) -> Vec<House> {
        let (mut game, mut line) = (self.game.clone(), Vec::new());
        let mut next = Some(first);
        while let Some(house) = next.filter(|&h| line.len() < MAX_LINE && game.play(h).is_ok()) {
            line.push(house);
            let entry = self
                .table
                .get(N::from(game.position()))
                .filter(|_| game.round() == self.game.round());
            next = entry.filter(|entry| entry.bound != Bound::Unsearched).and_then(|entry| {
                game.legal_moves().min_by_key(|&house| N::doubt(&entry.opinion, N::slot(house)))
            });
        }
        line
    }
}
