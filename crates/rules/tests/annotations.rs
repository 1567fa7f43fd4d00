//! Signs after moves, and commands in comments.

use oware_rules::{
    record::{Cause, read, read_trees},
    tree::Tree,
};

fn tree(text: &str) -> Tree {
    read_trees(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}")).remove(0)
}

#[test]
fn a_verdict_on_the_position_is_passed_over() {
    let signs = "+- -+ = += =+ +/- -/+ +/= =/+ +-- +− –+ ± ∓ ⩲ ⩱ ∞ =/∞ ~ □ $0 $14 $255";
    let clean = tree("1. F! b (1... c) 2. B 1-0");
    for sign in signs.split(' ').flat_map(|sign| [sign.into(), format!(" {sign}")]) {
        let text = format!("1. F!{sign} b{sign} (1... c{sign}) 2. B+0{sign} 1-0");
        assert_eq!(tree(&text), clean, "{text}");
    }
    assert_eq!(tree("1. F! +0.35 b -1.20 (1... c) 2. B 1-0"), clean);
}

#[test]
fn a_mark_that_a_phone_has_joined_is_a_mark() {
    assert_eq!(tree("F‼ b⁉\u{fe0f} B⁇ f⁈"), tree("F!! b!? B?? f?!"));
}

#[test]
fn dashes_and_words_do_not_pass_for_signs() {
    for word in ["-", "--", "/", "===", "F-b", "F/b", "-3", "bad=", "+-x"] {
        let error = read(format!("1. F b {word}").as_bytes()).expect_err(word);
        assert_eq!(error.cause, Cause::NotAMove(word.into()));
    }
}

#[test]
fn no_command_shows_as_text() {
    for (comment, words) in [
        ("[%eval 0.3]", ""),
        ("[%eval #-3,20] [%emt 0:00:05] Sharp", "Sharp"),
        ("Sharp [%eval\n0.3] and [%novelty] new", "Sharp and new"),
        ("[%csl Ga4][%cal Ge2e4] Sharp", "Sharp"),
        ("[%before] [%csl Yb] Sharp", "Sharp"),
    ] {
        let text = format!("F {{ {comment} }} b");
        let tree = tree(&text);
        for record in [tree.record(&tree.main_line()), read(text.as_bytes()).unwrap().remove(0)] {
            assert_eq!(String::from_iter(record.comments.into_iter().map(|it| it.1)), words);
        }
    }
    assert_eq!(tree("F {[%eval 1][%clk\n0:01:05]}"), tree("F {[%clk 0:01:05]}"));
    assert_eq!(tree("F (or [%eval 1] so)"), tree("F {(or so)}"));
}

#[test]
fn what_only_looks_like_a_command_is_kept() {
    for words in ["[% of wins]", "[%eval 0.3", "[ %eval 0.3]"] {
        assert_eq!(read(format!("F {{{words}}}").as_bytes()).unwrap()[0].comments[0].1, words);
    }
}
