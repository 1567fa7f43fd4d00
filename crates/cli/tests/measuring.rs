//! The arena, and the data that the generators leave in `assets/`.

mod common;

use std::{fs, ops::RangeInclusive};

use common::oware;

const OWARE: &str = env!("CARGO_BIN_EXE_oware");

/// Each rule set's seed and table.
const LADDERS: [(&str, &str, &str); 3] = [
    ("abapa", "2026", include_str!("../../../assets/ladder.tsv")),
    ("nam-nam", "2027", include_str!("../../../assets/ladder-nam-nam.tsv")),
    ("ouril", "2027", include_str!("../../../assets/ladder-ouril.tsv")),
];

fn rows(table: &'static str) -> Vec<Vec<&'static str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

fn ladder() -> Vec<Vec<&'static str>> {
    rows(LADDERS[0].2)
}

fn result(args: &[&str]) -> String {
    let (code, output, error) = oware(&[&["arena"], args].concat(), "");
    assert_eq!(code, 0, "{error}");
    output.lines().next().expect("a result").split_once(": ").expect("a tally").1.into()
}

/// A rung's score against the one below. Less is a flat step, and more is a wall.
const FAIR_STEP: RangeInclusive<f64> = 58.0..=82.0;

/// The games, and the percentage of their points, counted from wins, draws and losses.
fn games_and_score(counts: [&str; 3]) -> (f64, f64) {
    let [wins, draws, losses] = counts.map(|count| count.parse::<f64>().expect("a count"));
    let games = wins + draws + losses;
    (games, 100.0 * (wins + draws / 2.0) / games)
}

#[test]
fn the_steps_are_fair_up_to_the_master_and_ananse_is_a_wall() {
    for row in ladder() {
        let (games, score) = games_and_score([row[3], row[4], row[5]]);
        let wanted = match row[..2] {
            ["step", "1"] => 37.0..=47.0,
            ["step", "12"] => 95.0..=100.0,
            ["step", _] => FAIR_STEP,
            ["title", _] => 73.0..=100.0,
            // The FAQ says that opening scores about half.
            _ => 45.0..=55.0,
        };
        assert!(games >= 400.0 && wanted.contains(&score), "{row:?}");
        assert!((row[6].parse::<f64>().unwrap() - score).abs() < 0.051, "{row:?}");
        assert!(row[..3] != ["title", "11", "8"] || row[3].parse::<f64>().unwrap() / games >= 0.92);
    }
}

#[test]
fn fresh_games_find_no_flat_step_and_no_wall_up_to_the_elder() {
    for rung in 2..=8 {
        let [upper, lower] = [rung, rung - 1].map(|rung: u8| rung.to_string());
        let tally = result(&[&upper, &lower, "--games", "400", "--seed", "7"]);
        let words: Vec<&str> = tally.split(' ').collect();
        let (_, score) = games_and_score([words[0], words[2], words[4]]);
        assert!(FAIR_STEP.contains(&score), "rung {rung}: {tally}");
    }
}

#[test]
fn the_ladders_table_is_what_the_arena_measures_today() {
    for (rules, seed, table) in LADDERS {
        for row in &rows(table)[..3] {
            let expected =
                format!("{} wins, {} draws, {} losses; score {}%", row[3], row[4], row[5], row[6]);
            let games = games_and_score([row[3], row[4], row[5]]).0.to_string();
            assert!(
                result(&[row[1], row[2], "--games", &games, "--seed", seed, "--rules", rules])
                    .starts_with(&expected)
            );
        }
    }
}

#[test]
fn the_other_sets_have_no_flat_step_and_the_docs_quote_them() {
    let (docs, [nam_nam, ouril]) =
        (include_str!("../../../docs/ladder.md"), [1, 2].map(|it| rows(LADDERS[it].2)));
    for (one, other) in nam_nam.iter().zip(&ouril).filter(|it| it.0[0] == "step") {
        let [ours, theirs] = [one, other].map(|row| games_and_score([row[3], row[4], row[5]]).1);
        let is_fair = match one[1] {
            "1" => [ours, theirs].iter().all(|it| (35.0..=50.0).contains(it)),
            "12" => ours >= 75.0 && theirs >= 85.0,
            _ => ours.min(theirs) >= 58.0,
        };
        let cell = |row: &[&str]| format!("{}% ({}–{})", row[6], row[7], row[8]);
        let line = format!("| {} | {} | {} | {} |", one[1], one[2], cell(one), cell(other));
        assert!(is_fair && docs.contains(&line), "{line}");
    }
}

#[test]
fn the_docs_quote_the_ladders_table() {
    let docs = include_str!("../../../docs/ladder.md");
    for row in ladder() {
        let line = format!(
            "| {} | {}% | {}–{} | {} |",
            row[1..6].join(" | "),
            row[6],
            row[7],
            row[8],
            row[9]
        );
        assert!(docs.contains(&line), "docs/ladder.md lacks {line}");
    }
}

#[test]
fn the_first_puzzles_are_what_the_miner_finds_today() {
    let mined = oware(&["puzzles", "--weeks", "1"], "").1;
    assert_eq!(mined.lines().count(), 7);
    assert!(include_str!("../../../assets/puzzles.txt").starts_with(&mined));
}

#[test]
fn the_first_games_give_puzzles_that_the_trainer_has() {
    let mined = oware(&["drills", "trainer", "--games", "1", "--extras", "7"], "").1;
    let shipped = include_str!("../../../assets/trainer.tsv");
    assert!(mined.lines().count() > 40 && mined.lines().all(|line| shipped.contains(line)));
}

#[test]
fn the_rating_finds_simulated_players() {
    let report = oware(&["ratings", "simulate", "--players=1", "--games=8"], "").1;
    let errors = report.lines().skip(1).map(|row| row.rsplit('\t').next().unwrap().parse::<i32>());
    let errors: Vec<_> = errors.map(|error| error.unwrap().abs()).collect();
    assert!(errors.len() == 6 && errors[..3].iter().all(|&error| error < 400), "{report}");
}

#[test]
fn an_outside_engine_plays_through_uci() {
    let engine = format!("'{OWARE}' uci --opponent 9");
    assert!(result(&[&engine, "greedy", "--games", "4"]).starts_with("4 wins, 0 draws, 0 losses"));
}

#[test]
fn a_match_resumes_from_its_log_and_from_no_other() {
    let log = concat!(env!("CARGO_TARGET_TMPDIR"), "/arena.log");
    _ = fs::remove_file(log);
    result(&["3", "2", "--games", "10", "--log", log]);
    let text = fs::read_to_string(log).unwrap();
    fs::write(log, &text[..text.len() - 20]).unwrap();
    let resumed = result(&["3", "2", "--games", "40", "--jobs", "2", "--log", log]);
    assert_eq!(resumed, result(&["3", "2", "--games", "40"]));
    assert_eq!(oware(&["arena", "4", "2", "--log", log], "").0, 1);
}

#[test]
fn a_bad_match_names_its_cause() {
    for (args, cause) in [
        (["arena", "99", "1", "--games=2"], "cannot start `99`"),
        (["arena", "true", "1", "--games=2"], "stopped"),
        (["arena", "2", "1", "--games=3"], "must be even"),
    ] {
        let (code, _, error) = oware(&args, "");
        assert!(code == 1 && error.contains(cause), "{error}");
    }
}

#[test]
fn the_coachs_advice_gains_on_fresh_play_outs() {
    let args = ["coach", "measure", "--level=2", "--games=2", "--play-outs=100", "--nodes=20000"];
    let report = oware(&args, "").1;
    let figure = |name| -> f32 {
        let line = report.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'));
        line.unwrap().parse().unwrap()
    };
    assert!(figure("moments") >= 2.0 && figure("mean gain") >= 15.0, "{report}");
}
