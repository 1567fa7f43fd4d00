//! Proofs that a game is won or lost by force. Nothing here estimates, prunes or reduces.
//!
//! Repetition makes a position's value depend on its history, which a table would get wrong. So
//! the prover plays a game with no history of its own: only the positions that the real game has
//! already seen twice are endings. It finds the *shortest* forced win, and a shortest win never
//! visits a position twice, so it meets no other third occurrence and holds in the real game.
//! Wins that need a position to be repeated along the way go unproved, as do those in a later round.

use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

use crate::board::{Node, by_rules};

const MAX_PLIES: u8 = 60;
const TABLE_BITS: u32 = 16;
const WIN: i32 = 10_000;

/// A forced result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// `house` wins within `plies` against every defence.
    Won { house: House, plies: u8 },
    /// Every move loses within `plies`; `house` holds out that long.
    Lost { house: House, plies: u8 },
}

impl Proof {
    /// The quickest win, or the longest defence.
    pub fn house(self) -> House {
        let (Proof::Won { house, .. } | Proof::Lost { house, .. }) = self;
        house
    }
}

/// Looks for a forced result, giving up after about `nodes` positions.
pub fn prove(game: &Game, nodes: u64) -> Option<Proof> {
    by_rules!(game.rules(), prove_on(game, nodes))
}

fn prove_on<N: Node>(game: &Game, nodes: u64) -> Option<Proof> {
    let root = N::from(game.position());
    let mut prover = Prover::new(game, nodes / N::COST);
    let mut defences: Vec<House> = game.legal_moves().collect();
    for plies in 1..=MAX_PLIES {
        let mut forced =
            |house, attacker| prover.wins_after(root, N::slot(house), true, attacker, plies - 1);
        for house in game.legal_moves() {
            if forced(house, Attacker::Moving)? {
                return Some(Proof::Won { house, plies });
            }
        }
        let house = *defences.first()?;
        let mut unrefuted = Vec::new();
        for defence in defences {
            if !forced(defence, Attacker::Waiting)? {
                unrefuted.push(defence);
            }
        }
        if unrefuted.is_empty() {
            return Some(Proof::Lost { house, plies });
        }
        defences = unrefuted;
    }
    None
}

/// Whether the side whose win is being proved is the one to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Attacker {
    Moving,
    Waiting,
}

#[derive(Clone, Copy)]
struct Entry<N> {
    board: N,
    /// Boards are seen from the mover, so this tells the two sides' turns apart.
    roots_turn: bool,
    attacker: Attacker,
    /// The attacker cannot win in fewer plies than this.
    at_least: u8,
    /// The attacker wins within this many.
    at_most: u8,
    /// The move that last settled the question.
    decider: u8,
}

struct Prover<N> {
    table: Vec<Option<Entry<N>>>,
    /// The positions that end the game if they occur again, and whether the root's side moves.
    seen_twice: Vec<(N, bool)>,
    nodes_left: u64,
}

impl<N: Node> Prover<N> {
    fn new(game: &Game, nodes: u64) -> Prover<N> {
        let all = Vec::from_iter([game.position()].into_iter().chain(game.repeatable()));
        let seen_twice = (0..all.len())
            .filter(|&at| all[at + 1..].contains(&all[at]))
            .map(|at| (N::from(all[at]), all[at].turn() == game.position().turn()));
        let table = vec![None; 1 << TABLE_BITS];
        Prover { table, seen_twice: seen_twice.collect(), nodes_left: nodes }
    }

    /// Whether the attacker wins within `plies` of a move on `parent`. `None` is out of nodes.
    fn wins_after(
        &mut self,
        parent: N,
        slot: usize,
        roots_turn: bool,
        attacker: Attacker,
        plies: u8,
    ) -> Option<bool> {
        let child = parent.play(slot);
        let is_same = parent.keeps_turn(child);
        let next = if (attacker == Attacker::Moving) == is_same {
            Attacker::Moving
        } else {
            Attacker::Waiting
        };
        self.wins(child, roots_turn == is_same, next, plies)
    }

    fn wins(&mut self, board: N, roots_turn: bool, attacker: Attacker, plies: u8) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let attacking = attacker == Attacker::Moving;
        let moves = board.moves();
        if moves.is_empty() || self.seen_twice.contains(&(board, roots_turn)) {
            return Some(board.final_worth(WIN) == if attacking { WIN } else { -WIN });
        } else if plies == 0 {
            return Some(false);
        }

        let slot = (board.hash() >> (64 - TABLE_BITS)) as usize ^ attacker as usize;
        let first = moves.last().unwrap_or(0) as u8;
        let blank =
            Entry { board, roots_turn, attacker, at_least: 1, at_most: u8::MAX, decider: first };
        let mut entry = self.table[slot]
            .filter(|e| (e.board, e.roots_turn, e.attacker) == (board, roots_turn, attacker))
            .unwrap_or(blank);
        if plies < entry.at_least || plies >= entry.at_most {
            return Some(plies >= entry.at_most);
        }

        // One winning move settles it for the attacker, and one escape for the defender.
        let mut won = !attacking;
        for column in board.promising_moves(Some(entry.decider.into())) {
            if self.wins_after(board, column, roots_turn, attacker, plies - 1)? == attacking {
                (won, entry.decider) = (attacking, column as u8);
                break;
            }
        }
        if won {
            entry.at_most = plies;
        } else {
            entry.at_least = plies + 1;
        }
        self.table[slot] = Some(entry);
        Some(won)
    }
}
