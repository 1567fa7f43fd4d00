//! The opponent who plays at any rating.

use oorandom::Rand32;
use oware_engine::{
    Rung,
    ladder::{Anchor, Equal},
    random_opening,
};
use oware_rules::Side;

#[test]
fn the_measured_players_rise_and_span_every_rating() {
    let measured: Vec<_> = Anchor::measured().collect();
    assert!(measured.contains(&(Anchor::Rung(Rung::FIRST), 500)));
    assert!(measured.windows(2).all(|pair| pair[0].1 < pair[1].1));
    let (low, high) = Equal::RATINGS.into_inner();
    assert!(measured[0].1 <= low && measured[measured.len() - 1].1 >= high);
    assert_eq!([low - 1, high + 1].map(Equal::new), [None, None]);
}

#[test]
fn four_hundred_points_more_wins_most_games() {
    for rating in [200, 1000, 1900] {
        let wins = (0..40).filter(|&seed| {
            let mut game = random_opening(&mut Rand32::new(seed), 4);
            let stronger = Side::BOTH[seed as usize % 2];
            while !game.is_over() {
                let edge = if game.position().turn() == stronger { 400 } else { 0 };
                let legal: Vec<_> = game.legal_moves().collect();
                let house = Equal::new(rating + edge).unwrap().choose_among(&game, seed, &legal);
                game.play(house.unwrap()).unwrap();
            }
            game.outcome().unwrap().winner() == Some(stronger)
        });
        assert!(wins.count() >= 30, "{rating}");
    }
}
