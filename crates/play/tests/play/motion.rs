//! Where seeds lie, and the keyframes that take them there.

use oware_play::board::{motion::*, playback::Spot};

use crate::*;

use oware_rules::BySide;

fn bowl(house: House) -> Hollow {
    let (column, y) = match house.side() {
        Side::South => (house.column(), 160.0),
        Side::North => (5 - house.column(), 50.0),
    };
    Hollow { x: 150.0 + 110.0 * column as f32, y, width: 100.0, height: 100.0 }
}

fn tray(side: Side) -> Hollow {
    Hollow {
        x: if side == Side::South { 800.0 } else { 45.0 },
        y: 105.0,
        width: 86.0,
        height: 270.0,
    }
}

fn layout() -> Layout {
    let bowls: Vec<_> = House::all().map(bowl).collect();
    Layout::new(bowls.try_into().expect("twelve"), BySide::from_fn(tray))
}

fn apart(a: Pose, b: Pose) -> f32 {
    (a.x - b.x).hypot(a.y - b.y)
}

#[test]
fn all_48_seeds_fit_in_any_hollow_and_six_can_be_counted() {
    let layout = layout();
    let pose = |place, slot| layout.pose(Spot { place, slot });
    for house in House::all() {
        let (Hollow { x, y, .. }, place) = (bowl(house), Pit::House(house));
        for slot in 0..48 {
            let reach = apart(pose(place, slot), Pose { x, y, scale: 1.0 });
            assert!(reach + layout.seed_width() / 2.0 <= 50.0, "{house} {slot}");
        }
        for (slot, other) in (0..6).flat_map(|slot| (0..slot).map(move |other| (slot, other))) {
            assert!(apart(pose(place, slot), pose(place, other)) >= 0.9 * layout.seed_width());
        }
    }
    for slot in 0..48 {
        let (Pose { x, y, .. }, tray) = (pose(Pit::Tray(Side::South), slot), tray(Side::South));
        assert!((x - tray.x).abs() < 31.0 && (y - tray.y).abs() < 110.0, "{slot}");
    }
}

#[test]
fn a_plan_carries_each_seed_to_where_the_rules_put_it_and_leaves_the_rest() {
    English::speak();
    let layout = layout();
    for (position, letter, moving) in [
        ("2-2-20-2-2-2-3-3-3-3-3-3-0-0-S", 'C', 20),
        // Four are sown, and three more are captured.
        ("3-0-13-1-4-2-5-1-2-0-7-1-5-4-S", 'E', 7),
    ] {
        let mut game = Game::new(position.parse().unwrap());
        let mut board = Board::new(Showing::new(game.clone(), Players::TWO_PEOPLE));
        let before = board.playback.scene.clone();
        game.play(house(letter)).unwrap();
        board.show(Showing::new(game.clone(), Players::TWO_PEOPLE));
        let plan = board.cue().unwrap().plan.unwrap();
        assert!(
            House::all().all(|it| plan.end().count(Pit::House(it)) == game.position().seeds(it))
        );

        let mut tracks = plan.tracks(&layout);
        let (shadow, track) = tracks.pop().unwrap();
        assert_eq!((shadow, track.last().unwrap().pose.scale), (SHADOW, 0.0));
        assert_eq!(tracks.len(), moving);
        for (seed, track) in tracks {
            assert_eq!(track[0].pose, layout.pose(before.seeds[seed]));
            assert_eq!(track.last().unwrap().pose, layout.pose(plan.end().seeds[seed]));
            assert!(track.windows(2).all(|pair| pair[0].millis < pair[1].millis));
        }
    }
}

#[test]
fn every_shadow_falls_down_and_a_little_right_however_its_seed_is_turned() {
    for seed in 0..SHADOW {
        let [x, y] = shade(seed);
        let (sin, cos) = f32::from(turn(seed)).to_radians().sin_cos();
        let (right, down) = (x * cos - y * sin, x * sin + y * cos);
        assert!((right - 0.375).hypot(down - 0.927) < 0.001, "seed {seed}: {right}, {down}");
    }
}
