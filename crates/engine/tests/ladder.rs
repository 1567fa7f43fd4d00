//! The rungs stay put, whatever else in the engine changes.

use oware_engine::{Opponent, Rung};
use oware_rules::{Game, Position};

#[test]
fn each_rung_plays_its_recorded_game_against_itself() {
    let games: Vec<&str> = include_str!("ladder-games.txt").lines().collect();
    assert_eq!(games.len(), 11);
    for (rung, recorded) in Rung::all().zip(games) {
        let mut game = Game::new(Position::START);
        while let Some(house) = Opponent::Rung(rung).choose(&game, 7) {
            game.play(house).unwrap();
        }
        assert_eq!(game.letters(), recorded, "{rung:?}");
    }
}
