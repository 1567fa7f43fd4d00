//! The coach's ideas, its counting, and the review that it makes of them.

use oware_engine::{
    Opponent, Rung,
    ananse::Ananse,
    coach::{
        Coaching, Contrast, Idea,
        tactics::{gift, threats, waiting_moves},
    },
};
use oware_rules::{Game, House, Position, Side, Sowing};

/// South slips at move 3, is not punished, and loses the game at move 12.
const LOST_AT_TWELVE: &str =
    "AbBfAdAeAaBaCeDdBbCaDbEeDbEaFeAbBcBfCeAfAaBbCcDaEcFdAfAaBdCbAdBcAeAdBeCfDaAbBdCcDeAf";

fn line(letters: &str) -> Vec<House> {
    letters.chars().filter_map(House::from_letter).collect()
}

fn position(text: &str) -> Position {
    text.parse().expect("a position")
}

fn review(game: Game, level: u8) -> Coaching {
    let mut coaching = Coaching::new(game, Rung::new(level).expect("a rung"));
    coaching.complete(&mut Ananse::default(), &mut |_| {});
    coaching
}

#[test]
fn each_idea_is_named_for_the_worse_move_and_not_for_the_better() {
    for (start, played, better, idea) in [
        ("1-4-4-4-0-5-4-4-0-0-4-1-8-9-S", "B", "A", Idea::ExposedHouse),
        ("4-4-4-4-4-1-1-1-0-0-0-0-12-13-S", "A", "F", Idea::MissedCapture),
        ("0-0-0-0-12-8-0-0-11-1-3-7-2-4-S", "E", "F", Idea::Chain),
        ("3-0-2-1-3-3-1-2-1-0-0-0-16-16-S", "F", "E", Idea::GrandSlam),
        ("2-2-0-1-0-1-1-0-0-4-0-2-17-18-S", "F", "B", Idea::Bait),
        ("0-0-1-0-8-0-0-1-1-13-10-8-4-2-S", "E", "C", Idea::TheirBigHouse),
    ] {
        let game = Game::new(position(start));
        let named = |a, b| Contrast::of_lines(&game, &line(a), &line(b))?.idea;
        assert_eq!(named(played, better), Some(idea), "{start}");
        assert_ne!(named(better, played), Some(idea), "{start}");
    }
}

fn most_waiting_moves(position: Position) -> usize {
    let stays = |it: &Sowing| it.drops().all(|house| house.side() == Side::South);
    let sowings = position.with_turn(Side::South).sowings().filter(stays);
    sowings.map(|it| 1 + most_waiting_moves(it.after())).max().unwrap_or(0)
}

#[test]
fn no_order_of_play_makes_more_waiting_moves() {
    for digits in (0..3_usize.pow(5)).step_by(2) {
        let row = [0, 1, 2, 3, 4].map(|at| digits / 3_usize.pow(at) % 3);
        if row.iter().sum::<usize>() <= 4 {
            let [a, b, c, d, e] = row;
            let start = position(&format!(
                "{a}-{b}-{c}-{d}-{e}-0-{}-0-0-0-0-0-20-20-S",
                8 - a - b - c - d - e
            ));
            assert_eq!(waiting_moves(start, Side::South), most_waiting_moves(start), "{start}");
        }
    }
}

#[test]
fn a_gift_is_a_capture_that_another_move_would_have_denied() {
    let start = position("1-4-4-4-0-5-4-4-0-0-4-1-8-9-S");
    assert_eq!(threats(start, Side::North)[0].origin().letter(), 'f');
    assert_eq!(
        line("BA").into_iter().map(|it| gift(start, it).is_some()).collect::<Vec<_>>(),
        [true, false]
    );
    let no_choice = position("1-0-0-0-0-0-4-4-4-0-4-2-14-15-S");
    assert_eq!(gift(no_choice, line("A")[0]), None);
}

#[test]
fn the_turning_point_is_where_the_game_was_lost_for_good() {
    let coaching = review(Game::replay(Position::START, LOST_AT_TWELVE).unwrap(), 5);
    assert_eq!(coaching.turning_point(), Some(23));
    let moments = coaching.moments(Side::South);
    assert!(moments.len() <= 3);
    let turning = moments.iter().find(|it| it.ply == 23).unwrap();
    assert_eq!((turning.better.letter(), turning.contrast.idea.unwrap()), ('F', Idea::Chain));
    assert!(
        coaching.is_as_good(turning, turning.better)
            && !coaching.is_as_good(turning, turning.played)
    );

    let score = |house| {
        let wins = (5_000..5_200).filter(|&seed| {
            let mut game = coaching.game().until(22);
            let mut next = Some(house);
            while next.is_some_and(|house| game.play(house).is_ok()) {
                next = Opponent::Rung(coaching.level()).choose(&game, seed);
            }
            game.outcome().unwrap().winner() == Some(Side::South)
        });
        wins.count()
    };
    assert!(score(turning.better) > score(turning.played) + 30);
}

#[test]
fn a_game_with_few_moves_or_none_is_reviewed() {
    for moves in ["", "A", "Ab"] {
        let coaching = review(Game::replay(Position::START, moves).unwrap(), 12);
        assert_eq!((coaching.progress(), coaching.level()), (100, Rung::MASTER));
        assert_eq!(Side::BOTH.map(|side| coaching.moments(side).len()), [0, 0]);
    }
}
