use oware_play::board::playback::{Beat, Playback};

use crate::*;
use oorandom::Rand32;
use oware_engine::random_opening;
use oware_rules::Ending;

fn finish(playback: &mut Playback, pace: Pace) -> u32 {
    std::iter::from_fn(|| playback.advance(pace)).sum()
}

fn assert_shows(playback: &Playback, game: &Game) {
    let swept = game.outcome().filter(|outcome| outcome.ending != Ending::Majority);
    let (scene, position) = (&playback.scene, game.position());
    for house in House::all() {
        let seeds = if swept.is_some() { 0 } else { position.seeds(house) };
        assert_eq!(scene.count(Pit::House(house)), seeds);
    }
    for side in Side::BOTH {
        let trays = swept.map_or(position.trays(), |outcome| outcome.score);
        assert_eq!(scene.count(Pit::Tray(side)), trays[side]);
    }
    for (index, spot) in scene.seeds.iter().enumerate() {
        assert!(!scene.seeds[..index].contains(spot), "two seeds share {spot:?}");
    }
}

#[test]
fn however_it_is_interrupted_it_ends_on_the_game() {
    let mut rng = Rand32::new(3);
    for _ in 0..30 {
        let whole = random_opening(Rules::Abapa, &mut rng, usize::MAX);
        let mut playback = Playback::new(&Game::default(), Some(Side::North));
        for plies in 0..=whole.plies() {
            playback.follow(&whole.until(plies), false);
            (0..rng.rand_range(0..12)).for_each(|_| _ = playback.advance(Pace::Normal));
            let mut expected = whole.until(plies);
            match rng.rand_range(0..5) {
                0 => playback.skip(),
                1 => playback.replay(1),
                2 => {
                    expected = whole.until(plies.saturating_sub(2));
                    playback.follow(&expected, false);
                }
                _ => continue,
            }
            finish(&mut playback, Pace::Normal);
            assert_shows(&playback, &expected);
        }
        playback.follow(&whole, false);
        finish(&mut playback, Pace::Instant);
        assert_shows(&playback, &whole);
        assert_eq!(playback.phase(), Phase::Over);
    }
}

#[test]
fn seeds_that_are_not_sown_stay_where_they_fell() {
    let mut playback = Playback::new(&Game::default(), None);
    let before = playback.scene.clone();
    playback.follow(&Game::replay(Position::START, "C").unwrap(), false);
    finish(&mut playback, Pace::Normal);
    let moved = before.seeds.iter().zip(&playback.scene.seeds).filter(|(a, b)| a != b);
    assert_eq!(moved.count(), 4);
}

#[test]
fn the_game_is_not_over_on_screen_until_the_sweep_has_been_shown() {
    let start = "0-0-0-0-0-1-0-0-0-0-0-0-24-23-S".parse().unwrap();
    let mut playback = Playback::new(&Game::new(start), Some(Side::North));
    playback.follow(&Game::replay(start, "F").unwrap(), false);
    let mut swept = false;
    while playback.advance(Pace::Normal).is_some() {
        assert_eq!(playback.phase(), Phase::Sowing);
        swept |= matches!(playback.beat, Some(Beat::Sweep(_)));
    }
    assert!(swept && playback.phase() == Phase::Over);
}

#[test]
fn even_the_quickest_turn_outlasts_a_double_tap() {
    let mut playback = Playback::new(&Game::default(), Some(Side::North));
    playback.follow(&Game::replay(Position::START, "Ca").unwrap(), false);
    assert!(finish(&mut playback, Pace::Instant) > 500);
}
