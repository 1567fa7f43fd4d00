//! Files as large as the reader allows.

use std::collections::HashSet;

use oorandom::Rand32;
use oware_rules::{
    Position, Sowing, letters,
    record::{MAX_BYTES, MAX_PLIES, read},
};

/// The longest game allowed, with no capture to cut its history short.
fn endless_game() -> String {
    let start: Position = "1-1-1-1-1-1-1-1-1-1-1-1-18-18-S".parse().expect("a position");
    let (mut rng, mut seen) = (Rand32::new(31), HashSet::from([start]));
    let mut line: Vec<Sowing> = Vec::new();
    while line.len() < MAX_PLIES {
        let position = line.last().map_or(start, |sowing| sowing.after());
        let quiet = position.sowings().filter(|s| s.captured() == 0 && !seen.contains(&s.after()));
        match quiet.map(|sowing| (rng.rand_u32(), sowing)).min_by_key(|&(lot, _)| lot) {
            Some((_, sowing)) => {
                seen.insert(sowing.after());
                line.push(sowing);
            }
            None => _ = line.pop().expect("a way on"),
        }
    }
    format!("{start} {}", letters(line.iter().map(|sowing| sowing.origin())))
}

#[test]
fn a_megabyte_of_any_one_thing_is_read() {
    let tagged = "[Event \"?\"]\n";
    for (head, piece, tail, games) in [
        (tagged, "[A \"b\"]", "F", 1),
        (tagged, "[A \"b\"]{c}", "F", 1),
        (tagged, "[Result \"1-0\"]\n", "F 1-0", 1),
        (tagged, "; c\n", "F", 1),
        ("F", "{c}", "f", 1),
        ("F {", "[%clk 1]", "} f", 1),
        ("F {", "[%eval ", "} f", 1),
        ("F", "±", "f", 1),
        ("F {", "x{", "} f", 1),
        ("F", "(A)", "f", 1),
        ("F", ";", "f", 1),
        ("F", "; !", "; f", 1),
        ("", "1.,", "F", 1),
        ("", "*\n", "F f\n[Event \"?\"]", 2),
        ("", "A title ( ", "\n[Event \"?\"]", 1),
        ("[Result \"! ! ! ! x\"]", "! ", "F", 1),
    ] {
        let text = format!("{head}{}{tail}", piece.repeat((MAX_BYTES - 50) / piece.len()));
        assert_eq!(read(text.as_bytes()).expect(piece).len(), games);
    }
}

#[test]
fn a_megabyte_of_games_is_read() {
    for game in ["F *\n".into(), "[Event \"?\"]\nF *\nTitle\n".into(), endless_game() + " *\n"] {
        let count = (MAX_BYTES - 50) / game.len();
        let text = game.repeat(count) + "[Event \"?\"]";
        assert_eq!(read(text.as_bytes()).unwrap().len(), count + 1);
    }
}

#[test]
fn a_megabyte_of_games_with_no_results_is_read() {
    let count = (MAX_BYTES - 50) / 7;
    let text = "1. F b\n".repeat(count) + "[Event \"?\"]";
    assert_eq!(read(text.as_bytes()).unwrap().len(), count + 1);
}

#[test]
fn every_comment_of_a_long_game_is_written() {
    let record = read((endless_game() + &"{x}".repeat(300_000)).as_bytes()).unwrap().remove(0);
    assert_eq!(record.to_string().matches('x').count(), 300_000);
}
