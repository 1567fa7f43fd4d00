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
