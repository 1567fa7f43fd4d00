//! The ladder's fixed-depth alpha-beta search.

use std::cmp::Reverse;

use oware_rules::{Game, House};

use super::evaluation::evaluate;
use crate::board::Board;

const WIN: i32 = 10_000;
const INFINITY: i32 = 2 * WIN;

/// Each of these legal moves with its score at `plies` deep. The best scores are exact; the others
/// are upper bounds below them.
pub fn score_moves(game: &Game, legal: &[House], plies: u8) -> Vec<(House, i32)> {
    let board = Board::from(game.position());
    // A fresh table, so that a choice never depends on earlier searches.
    let table_bits = (u32::from(plies) + 5).min(17);
    let mut search = Search { table: vec![None; 1 << table_bits], path: Board::history(game) };
    search.path.push(board);

    let mut scored: Vec<(House, i32)> = legal.iter().map(|&house| (house, 0)).collect();
    // The shallower passes put the best move first, here and in the table.
    for depth in (0..plies).rev().step_by(2).rev() {
        let mut best = -INFINITY;
        for (house, score) in &mut scored {
            *score = -search.after(board, house.column(), 0, depth, -INFINITY, 1 - best);
            best = best.max(*score);
        }
        scored.sort_by_key(|&(house, score)| (Reverse(score), house.index()));
    }
    scored
}

#[derive(Clone, Copy)]
struct Entry {
    board: Board,
    depth: u8,
    best: u8,
    lower: i16,
    upper: i16,
}

struct Search {
    table: Vec<Option<Entry>>,
    /// The boards that led here, from the game and then from the search.
    path: Vec<Board>,
}

impl Search {
    /// The score for the side that faces `column` played on `parent`. The boards in `path` from
    /// `since` onwards can still recur.
    fn after(
        &mut self,
        parent: Board,
        column: usize,
        since: usize,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let board = parent.play(column);
        let since = if parent.gain(board) > 0 { self.path.len() } else { since };
        if board.moves().is_empty() || board.occurrences_in(&self.path[since..]) >= 2 {
            // Unused depth makes a sooner win better, and a later loss.
            return board.swept_lead().signum() * (WIN + i32::from(depth));
        }
        if depth == 0 {
            return evaluate(board);
        }

        let slot = (board.hash() >> 40) as usize & (self.table.len() - 1);
        let known = self.table[slot].filter(|entry| entry.board == board);
        if let Some(entry) = known.filter(|entry| entry.depth == depth) {
            let (lower, upper) = (i32::from(entry.lower), i32::from(entry.upper));
            if lower >= beta || lower == upper {
                return lower;
            } else if upper <= alpha {
                return upper;
            }
        }

        self.path.push(board);
        let (mut best, mut best_column) = (-INFINITY, 0);
        for column in board.promising_moves(known.map(|entry| entry.best.into())) {
            let score = -self.after(board, column, since, depth - 1, -beta, -alpha.max(best));
            if score > best {
                (best, best_column) = (score, column);
            }
            if best >= beta {
                break;
            }
        }
        self.path.pop();

        self.table[slot] = Some(Entry {
            board,
            depth,
            best: best_column as u8,
            lower: if best > alpha { best } else { -INFINITY } as i16,
            upper: if best < beta { best } else { INFINITY } as i16,
        });
        best
    }
}

#[cfg(test)]
mod tests {
    use oorandom::Rand32;
    use oware_rules::Position;

    use super::*;
    use crate::random_opening;

    fn score_all(game: &Game, plies: u8) -> Vec<(House, i32)> {
        score_moves(game, &Vec::from_iter(game.legal_moves()), plies)
    }

    fn minimax(game: &mut Game, depth: u8) -> i32 {
        let board = Board::from(game.position());
        if game.is_over() {
            return board.swept_lead().signum() * (WIN + i32::from(depth));
        } else if depth == 0 {
            return evaluate(board);
        }
        let scores = game.legal_moves().map(|house| {
            game.play(house).unwrap();
            let score = -minimax(game, depth - 1);
            game.undo();
            score
        });
        scores.max().unwrap()
    }

    #[test]
    fn scores_as_plain_minimax_does() {
        let mut rng = Rand32::new(5);
        for plies in (0..120).step_by(2) {
            let mut game = random_opening(&mut rng, plies);
            if let Some(&(_, score)) = score_all(&game, 5).first() {
                assert_eq!(score, minimax(&mut game, 5), "{}", game.letters());
            }
        }
    }

    #[test]
    fn sees_a_third_occurrence_coming() {
        let start: Position = "0-0-0-0-0-1-0-0-0-0-0-1-24-22-S".parse().unwrap();
        let once = Game::replay(start, "FfAaBbCcDdE").unwrap();
        let twice = Game::replay(start, "FfAaBbCcDdEeFfAaBbCcDdE").unwrap();
        assert_eq!(once.position(), twice.position());
        assert!(score_all(&once, 1)[0].1 > -WIN);
        assert_eq!(score_all(&twice, 1)[0].1, -WIN);
    }
}
