//! The moves that a `go` allows.

use anyhow::{Error, anyhow};
use oware_rules::{Game, House};

/// The other words of a `go`. Any of them ends the list.
const KEYWORDS: [&str; 11] = [
    "ponder",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "depth",
    "nodes",
    "mate",
    "movetime",
    "infinite",
];

/// The legal moves that `searchmoves` lists, or all of them without it.
pub fn read_searchmoves(words: &[&str], game: &Game, faults: &mut Vec<Error>) -> Vec<House> {
    if !words.contains(&"searchmoves") {
        return game.legal_moves().collect();
    }
    let lists = words.split(|&word| word == "searchmoves").skip(1);
    let listed: Vec<_> =
        lists.flat_map(|list| list.iter().take_while(|word| !KEYWORDS.contains(word))).collect();
    if listed.is_empty() {
        faults.push(anyhow!("searchmoves needs a move"));
    }
    let mut houses = Vec::new();
    for word in listed {
        match word.chars().map(House::from_letter).collect::<Option<Vec<_>>>() {
            Some(letters) => houses.extend(letters),
            None => faults.push(anyhow!("searchmoves needs the letters of houses, not {word}")),
        }
    }
    houses.sort();
    houses.dedup();
    houses.retain(|&house| {
        let complain = |why: &_| faults.push(anyhow!("searchmoves {house} {why}"));
        game.preview(house).inspect_err(complain).is_ok()
    });
    houses
}
