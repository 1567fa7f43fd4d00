//! The ladder's fixed-depth alpha-beta search.

use oware_rules::{Game, House};

use crate::board::{Node, by_rules, rank};

const WIN: i32 = 10_000;
const INFINITY: i32 = 2 * WIN;

/// Each of these legal moves with its score at `plies` deep. The best scores are exact; the others
/// are upper bounds below them.
pub fn score_moves(game: &Game, legal: &[House], plies: u8) -> Vec<(House, i32)> {
    by_rules!(game.rules(), score_on(game, legal, plies))
}

fn score_on<N: Node>(game: &Game, legal: &[House], plies: u8) -> Vec<(House, i32)> {
    let board = N::from(game.position());
    // A fresh table, so that a choice never depends on earlier searches.
    let table_bits = (u32::from(plies) + 5).min(17);
    let mut search = Search { table: vec![None; 1 << table_bits], path: N::history(game) };
    search.path.push(board);

    let mut scored: Vec<(House, i32)> = legal.iter().map(|&house| (house, 0)).collect();
    // The shallower passes put the best move first, here and in the table.
    for depth in (0..plies).rev().step_by(2).rev() {
        let mut best = -INFINITY;
        for (house, score) in &mut scored {
            *score = search.try_move(board, N::slot(*house), 0, depth, [best - 1, INFINITY]);
            best = best.max(*score);
        }
        rank(&mut scored, &|house, score| (-score, house.index()));
    }
    scored
}

#[derive(Clone, Copy)]
struct Entry<N> {
    board: N,
    depth: u8,
    best: u8,
    lower: i16,
    upper: i16,
}

struct Search<N> {
    table: Vec<Option<Entry<N>>>,
    /// The boards that led here, from the game and then from the search.
    path: Vec<N>,
}

impl<N: Node> Search<N> {
    /// The score of a move on `parent`. The boards in `path` from `since` onwards can still recur.
    fn try_move(
        &mut self,
        parent: N,
        slot: usize,
        since: usize,
        depth: u8,
        window: [i32; 2],
    ) -> i32 {
        let board = parent.play(slot);
        let since = if parent.captures(board) { self.path.len() } else { since };
        let (sign, window) = parent.view(board, window);
        sign * self.score(board, since, depth, window)
    }

    fn score(&mut self, board: N, since: usize, depth: u8, [alpha, beta]: [i32; 2]) -> i32 {
        if board.is_over() || board.occurrences_in(&self.path[since..]) >= 2 {
            // Unused depth makes a sooner win better, and a later loss.
            return board.final_worth(WIN + i32::from(depth));
        }
        if depth == 0 {
            return board.worth();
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
            let score = self.try_move(board, column, since, depth - 1, [alpha.max(best), beta]);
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
    use oware_rules::{Position, Rules};

    use super::*;
    use crate::{board::Plain, random_opening};

    fn score_all(game: &Game, plies: u8) -> Vec<(House, i32)> {
        score_moves(game, &Vec::from_iter(game.legal_moves()), plies)
    }

    fn minimax(game: &mut Game, depth: u8) -> i32 {
        let scores = game.legal_moves().map(|house| {
            let sowing = game.play(house).unwrap();
            let board = Plain::from(sowing.after());
            let score = match depth - 1 {
                left if game.is_over() || sowing.starts_round() => {
                    board.final_worth(WIN + i32::from(left))
                }
                0 => board.worth(),
                left => minimax(game, left),
            };
            game.undo();
            if sowing.after().turn() == sowing.mover() { score } else { -score }
        });
        scores.max().unwrap()
    }

    #[test]
    fn scores_as_plain_minimax_does() {
        let mut rng = Rand32::new(5);
        for (plies, rules) in
            (0..120).step_by(2).flat_map(|it| Rules::SETS.map(|rules| (it, rules)))
        {
            let mut game = random_opening(rules, &mut rng, plies);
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
