//! Whatever the record reader does not understand is an error, and is never dropped.

use oorandom::Rand32;
use oware_rules::record::{Cause, Record, read};

const USUAL: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const NORTH_OPENS: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N";

fn records(text: &str) -> Vec<Record> {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Each game's moves, with a space between games.
fn games(text: &str) -> String {
    records(text).iter().map(|record| record.game.letters()).collect::<Vec<_>>().join(" ")
}

fn refusal(text: &str) -> String {
    read(text.as_bytes()).expect_err(text).to_string()
}

#[test]
fn digits_that_number_nothing_are_not_moves() {
    for (text, word) in [
        ("[South \"A\"]\n1. 64 21", "64"),
        ("[South \"A\"]\n1 2 3", "1"),
        ("1. F b 2. 64 21", "64"),
        ("1. F b 2.64 21", "64"),
        ("1. 64 21\n2. F b", "64"),
        ("25.12.2026\n1. 64 b", "64"),
        ("1. F 2 2. B 6", "2"),
        ("1. F b 2. B 6", "6"),
        ("1. f1 a2", "F1"),
        ("1. e4 e5", "E4"),
        ("F 99999999999999999999999 b", "99999999999999999999999"),
        (&format!("{USUAL} 6"), "6"),
    ] {
        assert_eq!(read(text.as_bytes()).expect_err(text).cause, Cause::NotAMove(word.into()));
    }
}

#[test]
fn a_gain_needs_no_plus() {
    for gains in ["5. A2 f3", "5. A 2 f 3", "5. A 2 6. f 3", "5. A 2 f 3 2 3"] {
        assert_eq!(games(&format!("1. FbBf 3. BeDe {gains}")), "FbBfBeDeAf");
    }
    assert_eq!(games("0-0-0-0-0-1-1-1-0-0-0-0-23-22-S 1. F 25 22"), "F");
}

#[test]
fn a_date_or_a_number_may_stand_above_the_moves() {
    for line in ["2026", "7", "2026.12.25", "1.12.26", "25. 12. 2026", "25 12 2026", "3.1"] {
        for moves in ["1. F b 2. B f", "FbBf"] {
            assert_eq!(games(&format!("{line}\n{moves}")), "FbBf", "{line}");
        }
    }
}

#[test]
fn every_way_of_numbering_is_read() {
    for text in [
        "1 F b 2 B f 3 B e",
        "1Fb2Bf3Be",
        "1.Fb2.Bf3.Be4.",
        "01. F 02. b 03. B 04. f 05. B 06. e",
        "1. F 1... b 2. B $1 2… f!? 3 . B+ e#",
        "1. FbBf 3. Be",
        "12. F b 13. B f 14. B e",
        "1 F b\n2 B f\n3 B e\n4\n5",
        "1. FbBf\n2. Be",
        &format!("[FEN \"{USUAL}\"]\n23. F b 24. B f 25. B e"),
    ] {
        assert_eq!(games(text), "FbBfBe", "{text}");
    }
    assert_eq!(games("1... a 2. B b 3. C"), "aBbC");
}

#[test]
fn a_second_variant_or_start_is_not_ignored() {
    let twice =
        |name, one, two| format!("[Event \"?\"]\n[{name} \"{one}\"]\n[{name} \"{two}\"]\nA");
    assert_eq!(refusal(&twice("FEN", USUAL, NORTH_OPENS)), "the tag FEN has two different values");
    assert_eq!(
        refusal(&twice("Variant", "?", "Kalah")),
        "the variant is not Oware Abapa, Nam-nam or Ouril"
    );
    assert_eq!(games(&twice("FEN", NORTH_OPENS, NORTH_OPENS)), "a");
}

#[test]
fn two_starting_positions_must_agree() {
    assert_eq!(
        refusal(&format!("[FEN \"{USUAL}\"]\n{NORTH_OPENS} A")),
        "\"4-4-4-4-4-4-4-4-4-4-4-4-\" differs from the game's other starting position"
    );
    assert_eq!(games(&format!("[FEN \"{NORTH_OPENS}\"]\n{NORTH_OPENS} A")), "a");
}

#[test]
fn a_position_and_its_moves_are_read_as_uci_writes_them() {
    for (text, moves) in [
        (&*format!("{USUAL} moves FbBf"), "FbBf"),
        (&format!("{NORTH_OPENS}\nMoves A B"), "aB"),
        (&format!("position fen {NORTH_OPENS} moves a"), "a"),
        ("position startpos moves FbBf", "FbBf"),
        ("position startpos", ""),
    ] {
        assert_eq!(games(text), moves, "{text}");
    }
    for (text, word) in [("position fen moves Fb", "position"), ("Fb moves Bf", "moves")] {
        assert_eq!(read(text.as_bytes()).expect_err(text).cause, Cause::NotAMove(word.into()));
    }
}

fn with_results(tagged: &str, typed: &str) -> String {
    format!("[Result \"{tagged}\"]\n1. F b {typed}\n")
}

#[test]
fn a_typed_result_that_agrees_with_the_tag_is_read() {
    for (tagged, typed) in [
        ("25 - 23", "25 - 23"),
        ("25-23", "25 – 23"),
        ("Draw", "Draw"),
        ("Draw", "draw"),
        ("A wins (time)", "A wins\n(time)"),
        ("1-0", "25-23"),
        ("Draw", "½-½"),
        ("25-23", "*"),
    ] {
        let [record] = &records(&with_results(tagged, typed))[..] else { panic!("{typed}") };
        assert_eq!((&*record.game.letters(), record.tag("Result")), ("Fb", Some(tagged)));
        assert_eq!(record.comments, []);
    }
    assert_eq!(records("1. F b 25 - 23")[0].tag("Result"), Some("25-23"));
}

#[test]
fn a_typed_result_that_differs_from_the_tag_is_kept_as_a_comment() {
    for (tagged, typed) in
        [("25-23", "23-25"), ("25-23", "26-22"), ("0-1", "25-23"), ("Draw", "1-0")]
    {
        let record = records(&with_results(tagged, typed)).remove(0);
        assert_eq!(record.tag("Result"), Some(tagged));
        assert_eq!(record.comments, [(2, typed.into())]);
    }
    assert!(refusal(&with_results("25-23", "Draw")).starts_with("\"Draw\" is not a move"));
}

#[test]
fn a_result_tag_in_words_swallows_neither_a_score_nor_a_move() {
    assert_eq!(records(&with_results("Resigned", "20-8"))[0].comments, [(2, "20-8".into())]);
    assert_eq!(games(&with_results("B", "2. B")), "FbB");
}

#[test]
fn a_semicolon_starts_a_comment() {
    for (text, plies, comment) in [
        ("1. F b 2. B f ; B e", 4, "B e"),
        ("1. F b ;A a\n2. B f", 2, "A a"),
        ("1. F b; good move\r2. B f", 2, "good move"),
        ("1. F b\n; 2. A a; 3. C c\n2. B f", 2, "2. A a; 3. C c"),
        (";; a fast game; truly :-)\nFbBf", 0, "a fast game; truly :-)"),
        ("1. F b ; 2. A a\n2. B f", 2, "2. A a"),
        ("FbBf 1-0 ; and {so} B e", 4, "and {so} B e"),
    ] {
        let record = records(text).remove(0);
        assert_eq!(record.game.letters(), "FbBf", "{text}");
        assert_eq!(record.comments, [(plies, comment.into())]);
    }
    assert_eq!(games("[Event \"?\"]\nF ; :-{\n[Event \"?\"]\nA"), "F A");
}

#[test]
fn semicolons_between_moves_lose_none() {
    for text in [
        "F;f;B;e",
        "F; f; B; e;",
        "F ; f ; B ; e",
        "F;f\nB;e",
        ";F;f\n;B;e",
        "F;f\nB ;e",
        "F f; B e",
        "1. F f; 2. B e; 1-0",
        "1;F;f;;\n2;B;e;;",
        "F;f {note};B;e",
        "F ; f\nB ; e",
        "f ; f\nb ; e",
        "F f ; B e",
        "F f ; {note} B e",
        "1. F f ; 2. B e",
        "1. F f; B; e",
        "; F; f\n; B; e",
    ] {
        assert_eq!(games(text), "FfBe", "{text}");
    }
    assert!(refusal("F;x;B;e").starts_with("\"x\" is not a move"));
}

#[test]
fn a_semicolon_that_could_be_either_is_refused() {
    for (text, doubt) in [("1. F b 2. B f; B e", "; B e"), ("F b; B f resigns", "; B f resigns")] {
        let reason = "could be moves or a comment; remove the \";\", or use { }";
        assert_eq!(refusal(text), format!("\"{doubt}\" {reason}"));
    }
}

#[test]
fn an_open_comment_does_not_swallow_moves() {
    assert_eq!(refusal("F b { good B f { better } A a"), "a \"{\" has no partner");
    assert_eq!(games("F b { oh no :-{ } B f"), "FbBf");
}

fn above_tags(text: &str) -> String {
    format!("{text}\n\n[Event \"?\"]\nC")
}

#[test]
fn a_short_game_above_tags_is_not_a_title() {
    for (text, moves) in
        [("1. F b 2. B f", "FbBf"), ("F f", "Ff"), ("FbBf", "FbBf"), ("F *\nB *\nRound two", "F B")]
    {
        assert_eq!(games(&above_tags(text)), format!("{moves} C"));
    }
}

#[test]
fn a_title_that_hides_part_of_a_record_is_refused() {
    for (text, word) in [
        ("Monday\n1. F b 2. B f", "Monday"),
        ("Game one: FbBfBeDeAfAaAbFcBeEd", "Game"),
        ("1. F b 2. B x", "x"),
        ("[Variant Kalah]", "[Variant"),
        (&format!("From [FEN \"{NORTH_OPENS}\"]"), "From"),
    ] {
        let error = read(above_tags(text).as_bytes()).expect_err(text);
        assert_eq!(error.cause, Cause::NotAMove(word.into()));
    }
}

#[test]
fn titles_are_still_titles() {
    for text in [
        "25 Dec 2026",
        "1. Feb.",
        "2026.12.25",
        "Addis Abeba, group A\n----------",
        "1. A game of two friends",
        "Final; A v B, 26-22",
        "26-22",
        "-----2026-----",
        "The 1. F b 2. B f 3. B e opening",
        "1. F b 2. B f: a sharp line",
        "Notes { on 1. F b 2. B f }",
    ] {
        assert_eq!(games(&above_tags(text)), "C");
    }
}

#[test]
fn a_title_may_repeat_the_opening_of_its_game() {
    for title in ["1. F b 2. B f", "A study\n1. F b\n2. B f"] {
        assert_eq!(games(&format!("{title}\n[Event \"?\"]\nFbBfBe")), "FbBfBe");
    }
}

#[test]
fn a_position_above_tags_is_their_start() {
    assert_eq!(games(&above_tags(NORTH_OPENS)), "c");
    assert_eq!(refusal(&above_tags("4-4-4-4-4-4-4-4-4-4-4-3-0-0-S")), "the position has 47 seeds");
}

#[test]
fn a_score_with_no_game_is_refused_if_it_could_be_moves() {
    assert_eq!(refusal("1. 64-21\n2. 35-12"), "\"64-21\" is the result of no game");
    assert_eq!(games("12-25\nF f *\n26-22"), "Ff");
}

#[test]
fn a_comment_among_the_tags_does_not_part_them() {
    let text = format!("[FEN \"{NORTH_OPENS}\"] ; odds\n{{ a test }}\n[South \"A\"]\nA B");
    let [record] = &records(&text)[..] else { panic!("one game") };
    assert_eq!((&*record.game.letters(), record.tag("South")), ("aB", Some("A")));
    assert_eq!(record.comments, [(0, "odds".into()), (0, "a test".into())]);
}

#[test]
fn an_open_tag_does_not_swallow_the_next_line() {
    let error = read(b"[South \"A\r[Variant \"Kalah\"]\rF").unwrap_err();
    assert!(matches!(error.cause, Cause::BadTag(_)), "{error}");
}

#[test]
fn no_jumble_panics_and_whatever_is_read_can_be_written() {
    let pieces = "F|f|a2|f1c2|é|½|–|-|1|1.|2…|255|18446744073709551615|)|;|; |,| | |\n|{|}|*|+|/|\
        4S|6/6 24 24 S|2S,5/6 |23 |N|position |startpos |moves |Draw|[%clk |]|[P1 \"é\"]|\
        [Result \"Draw\"]|[Result \"é ½\"]";
    let pieces: Vec<&str> = pieces.split('|').collect();
    let (mut rng, mut accepted) = (Rand32::new(41), 0);
    for _ in 0..50_000 {
        let text: String = (0..rng.rand_range(1..9))
            .map(|_| pieces[rng.rand_range(0..pieces.len() as u32) as usize])
            .collect();
        for record in read(text.as_bytes()).unwrap_or_default() {
            assert_eq!(records(&record.to_string())[0].game, record.game, "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > 1_000);
}
