//! Games, addresses and saves, from their text.

use oware_rules::{record::read_trees, tree::Tree};

use crate::*;

pub const START: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
/// South wins at once with F.
pub const F_WINS: &str = "0-3-0-1-0-6-0-0-0-0-1-2-21-14-S";
pub const LOST_GAME: &str = "FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd";

/// Yaw wins it, and the game turns at move 12.
pub const LOST_AT_TWELVE: &str =
    "AbBfAdAeAaBaCeDdBbCaDbEeDbEaFeAbBcBfCeAfAaBbCcDaEcFdAfAaBdCbAdBcAeAdBeCfDaAbBdCcDeAf";

pub fn house(letter: char) -> House {
    House::from_letter(letter).expect("a house")
}

pub fn game(moves: &str) -> Game {
    Game::replay(Position::START, moves).expect("legal moves")
}

pub fn tree(text: &str) -> Tree {
    read_trees(text.as_bytes()).expect("a record").remove(0)
}

pub fn rung(number: u8) -> Rung {
    Rung::new(number).expect("a rung")
}

pub fn query(address: &str) -> Query {
    Route::parse(address).query().expect("an address with a query").clone()
}

pub fn by_link(address: &str) -> Option<ByLink> {
    if let Route::Friend(letter) = Route::parse(address) { ByLink::at(&letter) } else { None }
}

/// A save of a game against Kwaku.
pub fn game_save(start: &str, moves: &str) -> String {
    let timeline = format!(r#"{{"start":"{start}","moves":"{moves}","undone":""}}"#);
    let data = format!(r#""rung":1,"seed":99,"timeline":{timeline},"used_undo":false,"hinted":[]"#);
    format!(r#"{{"version":1,"data":{{{data}}}}}"#)
}

/// A save of `count` finished games, one a day.
pub fn history(count: usize) -> String {
    history_from(500, count)
}

pub fn history_from(first_seed: usize, count: usize) -> String {
    let game = |day| {
        let played = format!(r#""start":"{START}","moves":"{LOST_GAME}""#);
        format!(
            r#"{{"seed":{},"day":{day},"mode":"practice","rung":1,{played}}}"#,
            first_seed + day
        )
    };
    let games: Vec<String> = (0..count).map(game).collect();
    format!(r#"{{"version":1,"data":{{"games":[{}]}}}}"#, games.join(","))
}
