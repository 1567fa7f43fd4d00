//! Proofs that a game is won or lost by force. Nothing here estimates, prunes or reduces.
//!
//! Repetition makes a position's value depend on its history, which a table would get wrong. So
//! the prover plays a game with no history of its own: only the positions that the real game has
//! already seen twice are endings. It finds the *shortest* forced win, and a shortest win never
//! visits a position twice, so it meets no other third occurrence and holds in the real game.
//! Wins that need a position to be repeated along the way go unproved.

use oware_rules::{Game, House};
use serde::{Deserialize, Serialize};

use crate::board::Board;

const MAX_PLIES: u8 = 60;
const TABLE_BITS: u32 = 16;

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
    let root = Board::from(game.position());
    let mut prover = Prover::new(game, nodes);
    let mut defences: Vec<House> = game.legal_moves().collect();
    for plies in 1..=MAX_PLIES {
        let child = |house: House| root.play(house.column());
        for house in game.legal_moves() {
            if prover.forced(child(house), Attacker::Waiting, plies - 1)? {
                return Some(Proof::Won { house, plies });
            }
        }
        let house = *defences.first()?;
        let mut unrefuted = Vec::new();
        for defence in defences {
            if !prover.forced(child(defence), Attacker::Moving, plies - 1)? {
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
struct Entry {
    board: Board,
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

struct Prover {
    table: Vec<Option<Entry>>,
    /// The positions that end the game if they occur again, and whether the root's side moves.
    seen_twice: Vec<(Board, bool)>,
    nodes_left: u64,
}

impl Prover {
    fn new(game: &Game, nodes: u64) -> Prover {
        let mut boards = Board::history(game);
        boards.push(game.position().into());
        let seen_twice = (0..boards.len())
            .filter(|&ply| boards[ply].occurrences_in(&boards[..ply]) > 0)
            .map(|ply| (boards[ply], (boards.len() - ply) % 2 == 1));
        let table = vec![None; 1 << TABLE_BITS];
        Prover { table, seen_twice: seen_twice.collect(), nodes_left: nodes }
    }

    /// Whether the attacker wins within `plies` of a child of the root. `None` is out of nodes.
    fn forced(&mut self, child: Board, attacker: Attacker, plies: u8) -> Option<bool> {
        self.wins(child, false, attacker, plies)
    }

    fn wins(
        &mut self,
        board: Board,
        roots_turn: bool,
        attacker: Attacker,
        plies: u8,
    ) -> Option<bool> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let attacking = attacker == Attacker::Moving;
        let moves = board.moves();
        if moves.is_empty() || self.seen_twice.contains(&(board, roots_turn)) {
            return Some(board.swept_lead().signum() == if attacking { 1 } else { -1 });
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
        let next = if attacking { Attacker::Waiting } else { Attacker::Moving };
        let mut won = !attacking;
        for column in board.promising_moves(Some(entry.decider.into())) {
            if self.wins(board.play(column), !roots_turn, next, plies - 1)? == attacking {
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
