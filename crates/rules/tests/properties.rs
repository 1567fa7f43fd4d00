//! What must hold in every position of seeded random games, and the edges that they rarely reach.

use oorandom::Rand32;
use oware_rules::{Ending, Game, House, IllegalMove, Position, PositionError, Side};

fn in_random_games(mut check: impl FnMut(&Game)) {
    let mut rng = Rand32::new(48);
    for round in 0..150 {
        let mut game = Game::new(Position::opening(Side::BOTH[round % 2]));
        loop {
            check(&game);
            let moves: Vec<House> = game.legal_moves().collect();
            if moves.is_empty() {
                break;
            }
            let house = moves[rng.rand_range(0..moves.len() as u32) as usize];
            game.play(house).expect("a legal move");
        }
    }
}

#[test]
fn there_are_always_48_seeds() {
    in_random_games(|game| {
        let position = game.position();
        let held = |side| position.row_seeds(side) + position.trays()[side];
        assert_eq!(held(Side::South) + held(Side::North), 48);
        if let Some(outcome) = game.outcome().filter(|outcome| outcome.ending != Ending::Majority) {
            assert_eq!(outcome.score.south + outcome.score.north, 48);
        }
    });
}

/// The rules once more, on bare numbers: twelve houses, then two trays. `None` is an illegal move.
fn sow_by_hand(mut seeds: [u8; 14], mover: usize, origin: usize) -> Option<[u8; 14]> {
    let theirs = 6 - 6 * mover..12 - 6 * mover;
    let is_starved = |seeds: &[u8; 14]| seeds[theirs.clone()] == [0; 6];
    let (mut hand, mut at) = (std::mem::take(&mut seeds[origin]), origin);
    if hand == 0 || theirs.contains(&origin) {
        return None;
    }
    while hand > 0 {
        at = (at + 1) % 12;
        if at != origin {
            (seeds[at], hand) = (seeds[at] + 1, hand - 1);
        }
    }
    let mut reaped = seeds;
    while theirs.contains(&at) && matches!(reaped[at], 2 | 3) {
        reaped[12 + mover] += std::mem::take(&mut reaped[at]);
        at = (at + 11) % 12;
    }
    [reaped, seeds].into_iter().find(|after| !is_starved(after))
}

fn numbers(position: Position) -> [u8; 14] {
    let houses = House::all().map(|house| position.seeds(house));
    let all = houses.chain(Side::BOTH.map(|side| position.trays()[side]));
    Vec::from_iter(all).try_into().expect("fourteen numbers")
}

#[test]
fn preview_and_play_agree_with_sowing_by_hand_and_undo_restores_everything() {
    in_random_games(|game| {
        let before = game.position();
        for house in House::all() {
            let expected = sow_by_hand(numbers(before), before.turn() as usize, house.index())
                .filter(|_| !game.is_over());
            assert_eq!(game.preview(house).ok().map(|sowing| numbers(sowing.after())), expected);
            let mut played = game.clone();
            assert_eq!(played.play(house).ok().map(|_| numbers(played.position())), expected);
            if expected.is_some() {
                assert_eq!(played.position().turn(), !before.turn());
                assert_eq!(played.undo().map(|sowing| sowing.origin()), Some(house));
            }
            assert_eq!(&played, game);
        }
    });
}

#[test]
fn a_trace_accounts_for_every_seed() {
    in_random_games(|game| {
        for sowing in game.position().sowings() {
            assert!(sowing.drops().all(|house| house != sowing.origin()));
            assert!(sowing.after().row_seeds(sowing.after().turn()) > 0);
            for house in House::all() {
                let captured = sowing.captures().any(|taken| taken == house);
                let left = if captured { 0 } else { sowing.sown(house) };
                assert_eq!(sowing.after().seeds(house), left);
            }
        }
    });
}

#[test]
fn occurrences_match_a_count_over_the_whole_history() {
    in_random_games(|game| {
        let earlier = game.sowings().iter().filter(|sowing| sowing.before() == game.position());
        assert_eq!(game.occurrences(), earlier.count() + 1);
    });
}

#[test]
fn a_position_reads_back_as_written() {
    in_random_games(|game| assert_eq!(game.position().to_string().parse(), Ok(game.position())));
}

#[test]
fn a_repetition_ending_does_not_survive_an_undo() {
    let start = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S".parse().unwrap();
    let mut game = Game::replay(start, &"FfAaBbCcDdEe".repeat(2)).unwrap();
    assert_eq!(game.outcome().unwrap().ending, Ending::Repetition);
    let last = game.undo().unwrap();
    assert_eq!((game.outcome(), game.occurrences()), (None, 2));
    game.play(last.origin()).unwrap();
    assert_eq!(game.outcome().unwrap().ending, Ending::Repetition);
}

#[test]
fn the_winner_is_named_after_the_sweep() {
    let game = Game::new("1-1-1-0-1-0-0-0-0-0-0-0-21-23-S".parse().unwrap());
    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.score.to_string(), "25-23");
    assert_eq!(outcome.winner(), Some(Side::South));
}

#[test]
fn an_illegal_move_names_its_reason() {
    let position: Position = "1-0-0-0-1-1-0-0-0-0-0-0-22-23-S".parse().unwrap();
    let reason = |letter| position.sow(House::from_letter(letter).unwrap()).unwrap_err();
    assert_eq!(reason('A'), IllegalMove::MustFeed);
    assert_eq!(reason('B'), IllegalMove::EmptyHouse);
    assert_eq!(reason('a'), IllegalMove::WrongSide);
}

#[test]
fn bad_positions_are_refused() {
    let read = str::parse::<Position>;
    assert_eq!(read("4-4-4-4-4-4-4-4-4-4-4-3-0-0-S"), Err(PositionError::SeedCount(47)));
    // 304 would wrap round to 48 in a byte.
    assert_eq!(read("255-49-0-0-0-0-0-0-0-0-0-0-0-0-S"), Err(PositionError::SeedCount(304)));
    for text in ["", "-", "48-S", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-X", "é-4-4-4-4-4-4-4-4-4-4-4-0-0-S"]
    {
        assert_eq!(read(text), Err(PositionError::Malformed), "{text}");
    }
}
