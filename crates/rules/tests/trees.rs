//! Trees of moves, and their way through OGN.

use oorandom::Rand32;
use oware_rules::{
    Game, House, Position, Side,
    record::{Cause, MAX_PLIES, read, read_trees},
    tree::{Mark, Node, Step, Tree},
};

/// Whatever might be taken for OGN's own signs.
const HAZARDS: [&str; 24] = [
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\"",
    "\\",
    ";",
    "\n",
    "\r\n",
    "\t",
    " ",
    "F b",
    "1. ",
    "*",
    "25-23",
    "[South \"x\"]",
    "[%cal YAb]",
    "[%clk 1]",
    "[%before]",
    "“",
    "Ɛɔé\u{200b}",
    "<b>&",
];

fn game(moves: &str) -> Game {
    Game::replay(Position::START, moves).expect("legal moves")
}

fn tree(text: &str) -> Tree {
    read_trees(text.as_bytes()).expect("a record").remove(0)
}

fn pick<T: Copy>(rng: &mut Rand32, all: &[T]) -> T {
    all[rng.rand_range(0..all.len() as u32) as usize]
}

fn text(rng: &mut Rand32) -> String {
    (0..rng.rand_range(0..6)).map(|_| pick(rng, &HAZARDS)).collect()
}

fn random_tree(rng: &mut Rand32) -> Tree {
    let ending = "1-0-0-0-0-1-0-0-0-1-0-0-22-23-S".parse().expect("a position");
    let mut tree = Tree::new(pick(rng, &[Position::START, Position::opening(Side::North), ending]));
    let houses = Vec::from_iter(House::all());
    for _ in 0..rng.rand_range(0..40) {
        let moves = tree.steps().into_iter().filter_map(|it| match it {
            Step::Move(node) => Some(node),
            _ => None,
        });
        let node = pick(rng, &Vec::from_iter(moves.chain([Node::START])));
        match rng.rand_range(0..12) {
            0 => tree.promote(node),
            1 => tree.remove(node),
            2 | 3 => tree.note_mut(node).set_comment(&text(rng)),
            4 if node != Node::START => tree.note_mut(node).mark = Some(pick(rng, &Mark::ALL)),
            5 => tree.note_mut(node).toggle([0; 2].map(|_| pick(rng, &houses[4..8]))),
            7 => tree.note_mut(node).clock = Some(rng.rand_range(0..9_000)),
            6 => tree.set_tag(pick(rng, &["South", "Event", "Result", "Coach"]), &text(rng)),
            _ => {
                let mut game = tree.game(node);
                for _ in 0..rng.rand_range(1..30) {
                    _ = game.play(pick(rng, &houses));
                }
                tree.add(&game);
            }
        }
    }
    tree
}

#[test]
fn any_tree_comes_back_from_ogn_in_full_and_in_brief() {
    let (rng, mut nested) = (&mut Rand32::new(13), 0);
    for _ in 0..1_500 {
        let trees = [random_tree(rng), random_tree(rng)];
        let (full, brief) = (format!("{}\n{}", trees[0], trees[1]), format!("{:#}", trees[0]));
        assert_eq!(read_trees(full.as_bytes()).as_deref(), Ok(&trees[..]), "{full}");
        assert_eq!(tree(&brief), trees[0], "{brief}");
        assert_eq!(read(full.as_bytes()).unwrap()[0].game, trees[0].main_line());
        nested += usize::from(trees[0].extent().1 > 1);
    }
    assert!(nested > 300);
}

#[test]
fn a_study_is_written_as_chess_players_would_expect() {
    let typed = "{Start\r\nhere} F $1 b?! {[%csl Gb][%cal RFb] Weak} (c (d!!) B) (e) B f (a {x})";
    let written = tree(typed).to_string();
    assert_eq!(
        written.split_once("\n\n").unwrap().1,
        "1. F! { [%before] Start\nhere } b?! { [%csl Yb] [%cal YFb] Weak } ( 1... c 2. B )\n\
         ( 1... d!! ) ( 1... e ) 2. B f ( 2... a { x } )\n"
    );
}

#[test]
fn a_game_with_no_notes_is_written_as_its_record_is() {
    let text = r#"[South "Ama"] FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd"#;
    assert_eq!(tree(text).to_string(), read(text.as_bytes()).unwrap()[0].to_string());
}

#[test]
fn brackets_that_hold_no_legal_line_are_kept_as_words() {
    for aside in ["(a bad idea)", "(1... c 2. F)", "(2. B)", "(1-0)"] {
        let tree = tree(&format!("1. F b {aside} 2. B"));
        assert_eq!((tree.note(tree.find(&game("Fb"))).comment(), tree.extent()), (aside, (3, 0)));
    }
    assert_eq!(tree("F B (C B) B"), tree("F b (c B) B"));
}

#[test]
fn a_variation_cannot_play_past_a_third_repetition() {
    let round = "AdBeCfFaDbAcEdBeCfFaDbAc";
    let moves =
        |rest| tree(&format!("1-0-0-0-0-1-0-0-0-1-0-0-22-23-S {round} B ({rest})")).extent();
    assert_eq!([moves("E"), moves("Ed")], [(26, 1), (25, 0)]);
}

#[test]
fn the_limit_on_moves_counts_every_line() {
    let text = format!("F {}", "(Cd)".repeat(MAX_PLIES / 2));
    assert_eq!(read_trees(text.as_bytes()).unwrap_err().cause, Cause::TooLong);
}

#[test]
fn a_line_is_promoted_one_level_at_a_time_and_removed_whole() {
    let mut study = tree("F b (c B (C d)) B");
    let node = study.find(&game("FcCd"));
    for expected in ["F b (c C (B) d) B", "F c (b B) C (B) d", "F c (b B) C (B) d"] {
        study.promote(node);
        assert_eq!(study, tree(expected));
    }
    study.remove(study.find(&game("Fc")));
    assert_eq!((&study, study.find(&game("FcC"))), (&tree("F b B"), study.find(&game("F"))));
}

#[test]
fn one_tree_contains_another_only_with_all_of_its_work() {
    let whole = tree(r#"[South "Ama"] F! {Good. Sharp.} b (c {[%csl Yb]})"#);
    assert!(["F {Good.} b (c)", "F! b"].iter().all(|it| whole.contains(&tree(it))));
    for other in ["F c", "F d", "F? b", "F {Bad.}", "F b {[%csl Yb]}", r#"[South "Esi"] F"#] {
        assert!(!whole.contains(&tree(other)) && whole != tree(other), "{other}");
    }
    assert_ne!(tree("F b (c)"), tree("F c (b)"));
}

/// Aualé takes every house letter for a move, but skips from `{` to `}` and from `(` to `)`.
fn moves_for_aualé(ogn: &str) -> String {
    let (mut moves, mut skips_to) = (String::new(), None);
    for letter in ogn.split_once("\n\n").map_or("", |it| it.1).chars() {
        match (skips_to, letter) {
            (Some(end), _) => skips_to = Some(end).filter(|&end| end != letter),
            (None, '{') => skips_to = Some('}'),
            (None, '(') => skips_to = Some(')'),
            (None, _) => moves.extend(House::from_letter(letter).map(House::letter)),
        }
    }
    moves
}

#[test]
fn aualé_finds_the_main_line_whatever_the_comments_say() {
    let study = tree("F {Main (best)} b (c {Safe (or so) and dull :)} B) B");
    let written = study.to_string();
    assert_eq!((moves_for_aualé(&written), tree(&written)), ("FbB".into(), study));
    assert!(written.contains("{ Main (best) }"));

    let rng = &mut Rand32::new(14);
    for study in
        std::iter::repeat_with(|| random_tree(rng)).filter(|it| it.extent().1 == 1).take(300)
    {
        assert_eq!(moves_for_aualé(&study.to_string()), study.main_line().letters(), "{study}");
    }
}

#[test]
fn a_comment_on_a_position_with_no_moves_is_hidden_from_aualé() {
    let task = tree("[Event \"Task\"] {Find the best (and only) capture}");
    let written = task.to_string();
    assert!(written.ends_with("\n( { [%before] Find the best (and only[%rparen] capture } )\n"));
    assert_eq!((moves_for_aualé(&written), tree(&written)), (String::new(), task));
}

#[test]
fn the_brief_form_of_saves_and_links_does_not_change() {
    let stored = "[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S\"][South \"Ama\"]\n\
        F!{[%before] Start}{[%clk 0:01:05] [%csl Yb] a  [ %eval 0.3]}b(c{Safe (or so) +-}B)B";
    assert_eq!(format!("{:#}", tree(stored)), stored);
}
