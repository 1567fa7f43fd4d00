//! Every row of the tables in `vectors/`.

use oware_rules::{Game, House, Position, letters};

fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let cells = |line| str::split(line, '\t').map(|cell| if cell == "-" { "" } else { cell });
    let row = |line| cells(line).collect::<Vec<_>>().try_into().expect("a full row");
    table.lines().skip(1).map(row).collect()
}

#[test]
fn single_moves() {
    let rows = rows(include_str!("vectors/moves.tsv"));
    assert_eq!(rows.len(), 241);
    for row @ [_, position, legal, letter, lands, captures, grand_slam, after] in rows {
        let position: Position = position.parse().unwrap();
        assert_eq!(letters(position.legal_moves()), legal, "{row:?}");
        let sowing = position.sow(House::from_letter(letter.parse().unwrap()).unwrap()).unwrap();
        assert_eq!(sowing.landing().to_string(), lands, "{row:?}");
        assert_eq!(letters(sowing.captures()), captures, "{row:?}");
        assert_eq!(sowing.is_grand_slam(), grand_slam == "yes", "{row:?}");
        assert_eq!(sowing.after().to_string(), after, "{row:?}");
    }
}

#[test]
fn whole_games_end_on_their_last_move() {
    let rows = rows(include_str!("vectors/games.tsv"));
    assert_eq!(rows.len(), 100);
    for row @ [ending, start, moves, last_position, score] in rows {
        // Replaying refuses any move after the end, so the game ended no sooner.
        let game = Game::replay(start.parse().unwrap(), moves).unwrap();
        let outcome = game.outcome().unwrap();
        assert_eq!(game.position().to_string(), last_position, "{row:?}");
        assert_eq!(outcome.ending.to_string(), ending, "{row:?}");
        assert_eq!(outcome.score.to_string(), score, "{row:?}");
    }
}

#[test]
fn leaf_counts() {
    fn count(position: Position, levels: &mut [u64]) {
        match levels {
            [] => {}
            [last] => *last += position.legal_moves().count() as u64,
            [level, deeper @ ..] => position.sowings().for_each(|sowing| {
                *level += 1;
                count(sowing.after(), deeper);
            }),
        }
    }
    let rows = rows(include_str!("vectors/perft.tsv"));
    let expected: Vec<u64> = rows.iter().map(|[_, leaves]| leaves.parse().unwrap()).collect();
    let mut levels = [0; 11];
    count(Position::START, &mut levels);
    assert_eq!(levels[..], expected);
}
