//! PlayStrategy's PGN and FEN.

use oorandom::Rand32;
use oware_rules::{
    Game, House,
    record::{Record, read},
};

fn record(text: &str) -> Record {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}")).remove(0)
}

fn refusal(text: &str) -> String {
    read(text.as_bytes()).expect_err(text).to_string()
}

#[test]
fn a_game_keeps_its_players_and_result_but_not_its_clocks() {
    let game = record(
        "[P1 \"one\"]\n[P2 \"two\"]\n[Result \"1-0\"]\n[Variant \"Oware\"]\n\n\
         1. f1c2 { [%clk 0:05:00] } 1... a2d1?! { Risky. [%clk 0:04:58] } 2. b1f2 1-0",
    );
    assert_eq!(game.game.summary(), "5-0-6-6-5-1-6-5-5-5-4-0-0-0-N * unfinished");
    assert_eq!(game.game.letters(), "FfB");
    let tags = ["South", "North", "Result", "P1"].map(|name| game.tag(name));
    assert_eq!(tags, [Some("one"), Some("two"), Some("1-0"), None]);
    assert_eq!(game.comments, [(2, "Risky.".into())]);
}

#[test]
fn moves_need_no_tags() {
    assert_eq!(record("1. f1c2 a2d1").game.letters(), "Ff");
    assert_eq!(record("1... a2d1").game.letters(), "f");
    let drawn = record("1.f1c2 a2d1 1/2-1/2");
    assert_eq!((drawn.game.plies(), drawn.tag("Result")), (2, Some("1/2-1/2")));
}

#[test]
fn a_wrong_square_is_refused() {
    assert_eq!(refusal("1. f1c2 a2c1"), "\"1. a2c1\" is not a move; its last seed lands on d1");
    assert_eq!(refusal("1. f1c2 a1e1"), "move 1, A, belongs to the side that is not to move");
    assert!(refusal("1. e2e4").starts_with("\"e4\" is not a move"));
}

#[test]
fn whole_games_are_read_with_their_laps() {
    let square = |index: usize| match index % 12 {
        south @ ..6 => format!("{}1", char::from(b'a' + south as u8)),
        north => format!("{}2", char::from(b'a' + 11 - north as u8)),
    };
    let (mut rng, mut laps) = (Rand32::new(21), 0);
    for _ in 0..50 {
        let (mut game, mut text) = (Game::default(), String::new());
        while !game.is_over() {
            let house = House::new(game.position().turn(), rng.rand_range(0..6) as usize);
            let (from, seeds) = (house.index(), usize::from(game.position().seeds(house)));
            if game.play(house).is_ok() {
                let skips = (seeds - 1) / 11;
                text += &format!("{}{} ", square(from), square(from + seeds + skips));
                laps += skips;
            }
        }
        assert_eq!(record(&text).game, game, "{text}");
    }
    assert!(laps > 0);
}

#[test]
fn a_fen_is_read_bare_or_in_a_tag() {
    for (fen, ours) in [
        ("4S,4S,4S,4S,4S,4S/4S,4S,4S,4S,4S,4S 0 0 S 1", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"),
        ("2S,4,13S/1,3S,3,1S 20 9 N 300", "0-3-0-0-0-1-13-0-0-0-0-2-20-9-N"),
        ("6/5,2S 24 22 S", "0-0-0-0-0-2-0-0-0-0-0-0-24-22-S"),
        ("5,11S/2,S,2,23S 10 3 S 50", "0-0-1-0-0-23-11-0-0-0-0-0-10-3-S"),
        ("S,5/S,s,4 22 23 N 9", "1-1-0-0-0-0-0-0-0-0-0-1-22-23-N"),
        // The last position of a game, whose scores include the sweep.
        ("6/1S,2S,4 26 22 S 60", "1-2-0-0-0-0-0-0-0-0-0-0-23-22-S"),
    ] {
        for text in [fen.into(), format!("[FEN \"{fen}\"]")] {
            assert_eq!(record(&text).game.start().to_string(), ours);
        }
    }
    for moves in ["50... a2b1 51. f1f2", "moves fF"] {
        let text = format!("2S,4,13S/1,3S,3,1S 20 9 N 50 {moves}");
        assert_eq!(record(&text).game.letters(), "fF");
    }
}

#[test]
fn a_broken_fen_is_refused() {
    assert_eq!(refusal("2S,4,1S/6 20 20 S 1"), "the position has 43 seeds");
    for text in [
        "2S,4/6 23 23 S 1",
        "2S,5,1S/6 22 23 S 1",
        "2S,5/6 23 23 W 1",
        "2S,5/6",
        "[FEN \"2S,5/6 23 23 N 1 f\"]",
    ] {
        assert!(refusal(text).starts_with("the position is not written like"), "{text}");
    }
}

#[test]
fn a_fen_above_tags_is_never_skipped_as_a_title() {
    let above_tags = |text: &str| format!("{text}S,5/S,5 23 23 N 9\n[Event \"?\"]");
    assert_eq!(record(&above_tags("")).game.start().to_string(), "1-0-0-0-0-0-0-0-0-0-0-1-23-23-N");
    assert!(refusal(&above_tags("From ")).starts_with("\"From\" is not a move"));
}
