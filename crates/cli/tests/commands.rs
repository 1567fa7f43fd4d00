//! The `oware` binary, run as a user would.

mod common;

use common::oware;

#[test]
fn perft_gives_every_known_count() {
    for row in include_str!("../../rules/tests/vectors/perft.tsv").lines().skip(1) {
        let (depth, leaves) = row.split_once('\t').unwrap();
        assert!(oware(&["perft", depth], "").1.starts_with(&format!("{leaves} ")), "{row}");
    }
}

#[test]
fn replay_reports_finished_and_unfinished_games() {
    let finished = oware(&["replay", "-"], "FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd\n");
    assert_eq!(finished.1, "0-0-0-0-4-0-1-5-2-0-6-2-2-26-S 2-26 majority\n");
    let north_opens = oware(&["replay", "-"], "a B");
    assert_eq!(north_opens.1, "4-0-5-5-5-5-0-5-5-5-5-4-0-0-N * unfinished\n");
}

#[test]
fn replay_names_the_cause_of_bad_input() {
    let expected = (1, String::new(), "error: move 3, E, is an empty house\n".to_string());
    assert_eq!(oware(&["replay", "-"], "FfEaE"), expected);
    let (code, _, error) = oware(&["replay", "no-such-file"], "");
    assert!(code == 1 && error.contains("cannot read no-such-file"));
}

#[test]
fn uci_plays_and_knows_a_finished_game() {
    let script = "uci\nisready\nposition fen 0-3-0-1-0-6-0-0-0-0-1-2-21-14-S\ngo movetime 10\n\
        position fen 0-3-0-1-0-6-0-0-0-0-1-2-21-14-S moves F\ngo depth 1\n";
    let output = oware(&["uci"], script).1;
    let replies: Vec<&str> = output.lines().filter(|line| !line.starts_with(['i', 'o'])).collect();
    assert_eq!(replies, ["uciok", "readyok", "bestmove F", "bestmove 0000"]);
}

#[test]
fn uci_never_answers_for_a_position_that_it_refused() {
    let output = oware(&["uci"], "position startpos moves FF\ngo depth 1\n").1;
    assert!(output.starts_with("info string error: move 1, F,"));
    assert!(output.ends_with("bestmove 0000\n"));
}

#[test]
fn uci_randomness_follows_the_seed_and_each_new_game() {
    let script = "ucinewgame\ngo\n".repeat(30);
    let run = |seed| oware(&["uci", "--opponent", "greedy", "--seed", seed], &script).1;
    assert_eq!(run("1"), run("1"));
    assert_ne!(run("1"), run("2"));
    assert!(run("1").contains("bestmove A") && run("1").contains("bestmove F"));
}

#[test]
fn uci_stays_responsive_in_an_infinite_search() {
    let output =
        oware(&["uci"], "go infinite\nisready\nstop\nposition startpos moves F\ngo depth 5\n").1;
    let replies: Vec<&str> = output.lines().filter(|line| !line.starts_with("info")).collect();
    assert!(replies.len() == 3 && replies[0] == "readyok", "{output}");
    assert!(replies[1].starts_with("bestmove") && output.contains("info depth 5 "));
}

#[test]
fn uci_can_report_on_every_move() {
    let output = oware(&["uci"], "setoption name EveryMove value true\ngo nodes 2000\n").1;
    assert!("ABCDEF".chars().all(|house| output.contains(&format!(" pv {house}"))), "{output}");
}

#[test]
fn replay_prints_a_line_for_each_game_of_a_record() {
    let output = oware(&["replay", "../rules/tests/records/two-games.ogn"], "").1;
    assert!(
        matches!(output.lines().collect::<Vec<_>>()[..], [a, b] if a.ends_with("2-26 majority") && b.ends_with("28-2 majority"))
    );
}

#[test]
fn review_prints_json_or_a_record_that_reads_back() {
    let moves = "FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd";
    let (code, json, progress) =
        oware(&["review", "-", "--level", "2", "--json"], &format!("{moves}\n[Round \"2\"]\nC"));
    assert_eq!((code, progress.as_str()), (0, "game 1 of 2: 100%\ngame 2 of 2: 100%\n"));
    let games: Vec<serde_json::Value> =
        json.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let moments = games[0]["moments"].as_array().unwrap();
    assert!((2..=6).contains(&moments.len()) && games[1]["moments"] == serde_json::json!([]));
    for moment in moments {
        let ply = moment["ply"].as_u64().unwrap() as usize;
        assert!(moment["played"] == moves[ply - 1..ply] && moment["better"] != moment["played"]);
    }

    let record = oware(&["review", "-"], &format!("[North \"Adwoa\"]\n{moves} {{ mine }}")).1;
    assert_eq!(oware(&["replay", "-"], &record), oware(&["replay", "-"], moves));
    let words = record.replace('\n', " ");
    assert!(
        words.contains("mine")
            && moments.iter().all(|it| words.contains(it["text"].as_str().unwrap()))
    );
}

#[test]
fn review_refuses_what_replay_does() {
    for (file, text) in [("-", "FfEaE"), ("-", ""), ("no-such-file", "")] {
        assert_eq!(oware(&["review", file], text), oware(&["replay", file], text));
    }
    let (code, _, error) = oware(&["review", "-", "--level", "13"], "");
    assert!(code == 2 && error.contains("a rung from 1 to 12"));
}

#[test]
fn uci_plays_at_a_rating_by_flag_or_by_option() {
    let games = "ucinewgame\nposition startpos moves FbBf\ngo infinite\nstop\n".repeat(20);
    let set = |elo| {
        format!("setoption name UCI_Elo value {elo}\nsetoption name UCI_LimitStrength value true\n")
    };
    let by_flag = oware(&["uci", "--rating", "300"], &games).1;
    assert_eq!(by_flag, oware(&["uci"], &(set(300) + &games)).1);
    assert_ne!(by_flag, oware(&["uci"], &(set(2900) + &games)).1);
    assert_eq!(by_flag.matches("bestmove").count(), 20);
    assert_eq!(oware(&["uci", "--rating", "2500"], "go searchmoves B\n").1, "bestmove B\n");

    assert!(
        oware(&["uci"], &set(199)).1.contains("error: UCI_Elo: expected a rating from 200 to 3000")
    );
    let (code, _, error) = oware(&["uci", "--rating", "3001"], "");
    assert!(code == 2 && error.contains("from 200 to 3000"));
}

#[test]
fn each_command_takes_its_rules() {
    let output = |args: &[&str], input| oware(args, input).1;
    assert!(output(&["perft", "8", "--rules", "nam-nam"], "").starts_with("243511 "));
    assert!(output(&["perft", "8", "--rules", "ouril"], "").starts_with("259250 "));
    assert!(oware(&["perft", "1", "--rules", "kalah"], "").2.contains("expected abapa"));

    // South's only seeds are in a house that it has won.
    let script = "position fen 0-0-0-0-0-0-2-1-3-0-0-2-20-20-S-7-N\ngo depth 3\n";
    assert!(output(&["uci", "--rules", "nam-nam"], script).contains("bestmove a"));
    assert!(output(&["uci"], script).contains("needs --rules nam-nam"));
    let review = output(&["review", "-", "--level", "1"], "[Variant \"Ouril\"] FbCf");
    assert!(review.starts_with("[Variant \"Ouril\"]"), "{review}");
}
