//! The opponents' names and ratings, and Ata, who plays at any rating.

use oorandom::Rand32;
use oware_engine::{Opponent, Rung, random_opening};
use oware_rules::{Rules, Side};

#[test]
fn the_measured_players_rise_and_span_every_rating() {
    let measured: Vec<_> = Opponent::measured().collect();
    assert!(measured.contains(&(Opponent::Rung(Rung::FIRST), 500)));
    assert!(measured.windows(2).all(|pair| pair[0].1 < pair[1].1));
    let (low, high) = Opponent::ATA_RATINGS.into_inner();
    assert!(measured[0].1 <= low && measured[measured.len() - 1].1 >= high);
    assert_eq!([i32::MIN, i32::MAX].map(Opponent::ata), [low, high].map(Opponent::Ata));
}

#[test]
fn each_name_reads_back_and_has_a_rating() {
    let names = ["random", "greedy", "rating-800", "3", "depth-1", "depth-7", "depth-255", "12"];
    let opponents = names.map(|name| name.parse::<Opponent>().unwrap());
    assert_eq!(opponents.map(String::from), names);
    assert!(opponents.map(Opponent::rating).is_sorted_by(|weaker, stronger| weaker < stronger));
    for name in ["", "0", "13", "depth-0", "depth-", "rating-199", "rating-3001", "Greedy"] {
        assert!(name.parse::<Opponent>().is_err(), "{name}");
    }
}

#[test]
fn four_hundred_points_more_wins_most_games() {
    for rating in [200, 1000, 1900] {
        let wins = (0..40).filter(|&seed| {
            let mut game = random_opening(Rules::Abapa, &mut Rand32::new(seed), 4);
            let stronger = Side::BOTH[seed as usize % 2];
            while !game.is_over() {
                let edge = if game.position().turn() == stronger { 400 } else { 0 };
                let legal: Vec<_> = game.legal_moves().collect();
                let house = Opponent::Ata(rating + edge).choose_among(&game, seed, &legal);
                game.play(house.unwrap()).unwrap();
            }
            game.outcome().unwrap().winner() == Some(stronger)
        });
        assert!(wins.count() >= 30, "{rating}");
    }
}
