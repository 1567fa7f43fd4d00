//! Where one game ends and the next begins, and move numbers that are out of order.

use oware_rules::record::{Cause, read, read_trees};

/// Each game's moves, with a bar between games.
fn games(text: &str) -> String {
    let records = read(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"));
    records.iter().map(|record| record.game.letters()).collect::<Vec<_>>().join("|")
}

#[test]
fn a_line_that_starts_again_from_one_is_another_game() {
    for (text, expected) in [
        ("1. F b\n1. C d", "Fb|Cd"),
        ("1. F b 2. B\r\n\r\n  1.Cd\r1) A a", "FbB|Cd|Aa"),
        ("1. f b\n1. c d", "Fb|Cd"),
        ("1. F\n1. C", "F|C"),
        ("1. F 1... b\n1. C 1... d", "Fb|Cd"),
        ("1... b\n1... a 2. B", "b|aB"),
        ("1... a\n1. C d", "a|Cd"),
        ("1. F 2. b\n1. C 2. d", "Fb|Cd"),
        ("F b\n1. C d", "Fb|Cd"),
        ("1;F;b\n2;B;f\n1;C;d", "FbBf|Cd"),
        ("1. F b\n{ again } 1. C d", "Fb|Cd"),
        ("1. f1c2 a2d1\n1. f1c2", "Ff|F"),
        ("[South \"A\"]\n12. F b\n1. C d\n[South \"B\"]\n1. A", "Fb|Cd|A"),
        ("1. F b\n1. C d\n[South \"B\"]\n1. A", "Fb|Cd|A"),
    ] {
        assert_eq!(games(text), expected, "{text}");
    }
}

#[test]
fn a_number_that_skips_or_goes_back_is_named() {
    for (text, found, due) in [
        ("1. F b 3. B f", 3, 2),
        ("1. F b 1. C d", 1, 2),
        ("1. F b\n1... c 2. B", 1, 2),
        ("1. F b 2. B f\n2. B e", 2, 3),
        ("1. F b\n2.\n3. B f", 3, 2),
        ("1. F b 3.\nB f", 3, 2),
        ("1. F 3... b", 3, 1),
        ("1. F 1... b 1... B", 1, 2),
        ("1. F 2. b 4. B", 4, 3),
        ("1. a B 3. b", 3, 2),
        ("50... a 52. B", 52, 51),
        ("1 F b 3 B f", 3, 2),
        ("1,F,b\n3,B,f", 3, 2),
        ("1. F b (1... c 2. B) 3. B", 3, 2),
        // The lost row is the cause, and the empty house only follows from it.
        ("1. F f 3. F", 3, 2),
        ("1. F b 3. B f *\n[Event \"?\"]", 3, 2),
        ("18446744073709551615. F b 2. B", 2, usize::MAX),
    ] {
        let cause = read(text.as_bytes()).expect_err(text).cause;
        assert_eq!(cause, Cause::Misnumbered { found, due }, "{text}");
    }
}

#[test]
fn numbers_in_order_make_one_game_however_they_are_laid_out() {
    for (text, expected) in [
        ("1. F\n1... b\n2. B\n2... f", "FbBf"),
        ("1. F\n1. b\n2. B\n2. f", "FbBf"),
        ("1. F\n1. ... B", "Fb"),
        ("1,F\n1,B\n2,B\n2,F", "FbBf"),
        ("F\n1... b 2. B f", "FbBf"),
        ("0. F b\n1. B f", "FbBf"),
        ("1.\nF b 2.\nB f\n3.\n4.", "FbBf"),
        ("25.12.2026.\nF b 2. B f", "FbBf"),
        ("7.\n1. F b\n1.12.2026\n2. B f", "FbBf"),
        ("1,F,12,b,7\n2,B,30,f,1", "FbBf"),
        ("1 F 2 b 3 B\n4 f", "FbBf"),
        ("1 F b 2 B f 3 B e 4 D e 5 A 2 f 3 6 A a 2 7 A", "FbBfBeDeAfAaA"),
        ("1. a B 2. b C", "aBbC"),
        ("1. ... a 2. B b", "aBb"),
        ("1... a B b 3. C", "aBbC"),
        ("1. F b (\n1. C d 2. A\n) 2. B {\n1. A a } f", "FbBf"),
    ] {
        assert_eq!(games(text), expected, "{text}");
    }
}

#[test]
fn a_variation_with_the_wrong_numbers_is_kept_as_words() {
    let aside = |text: &str| {
        let tree = read_trees(format!("7. F b 8. B f {text}").as_bytes()).unwrap().remove(0);
        (tree.extent().0, tree.note(tree.find(&tree.main_line())).comment().to_string())
    };
    for line in ["(8... c 9. A)", "(c 9. A)", "(8. c A)"] {
        assert_eq!(aside(line), (6, String::new()), "{line}");
    }
    for words in ["(7... c 8. A)", "(8... c 10. A)"] {
        assert_eq!(aside(words), (4, words.into()));
    }
}

#[test]
fn each_position_line_is_a_game() {
    let north = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N";
    for (text, expected) in [
        ("position startpos moves Fb\nposition startpos moves Cd", "Fb|Cd"),
        ("position startpos\r\nposition startpos moves Fb\r\nposition startpos", "|Fb|"),
        (&format!("position startpos\nposition fen {north} moves a"), "|a"),
        (&format!("{north} a B\n{north}\n1. c"), "aB|c"),
        ("position startpos\nposition startpos moves Fb\n[Event \"?\"]\nC", "|Fb|C"),
        (&format!("[FEN \"{north}\"]\nposition fen {north} moves a"), "a"),
    ] {
        assert_eq!(games(text), expected, "{text}");
    }
    let error = read(b"position startpos moves Fb\nposition fen 4-4-4-4-4-4-4-4-4-4-4-3-0-0-S");
    assert_eq!(error.unwrap_err().to_string(), "in game 2, the position has 47 seeds");
}
