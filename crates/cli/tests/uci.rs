//! `oware uci` as interfaces and scripts drive it, and every command in a pipeline.

use std::{
    collections::BTreeSet,
    io::{self, BufRead, BufReader, PipeReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

const HOUR: &str = "go movetime 3600000";
/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

/// A running `oware`, whose input stays open until `finish`.
struct Oware {
    process: Child,
    lines: Receiver<String>,
}

impl Oware {
    fn uci(args: &[&str]) -> Oware {
        let (output, writer) = io::pipe().expect("a pipe");
        Oware::start(&[&["uci"], args].concat(), writer.into(), Stdio::inherit(), output)
    }

    /// Nobody reads its standard output. The lines are its standard error.
    fn unread(args: &[&str]) -> Oware {
        let (errors, writer) = io::pipe().expect("a pipe");
        Oware::start(args, closed_pipe(), writer.into(), errors)
    }

    /// Nobody reads its standard error. The lines are its standard output.
    fn unwatched(args: &[&str]) -> Oware {
        let (output, writer) = io::pipe().expect("a pipe");
        Oware::start(args, writer.into(), closed_pipe(), output)
    }

    fn start(args: &[&str], stdout: Stdio, stderr: Stdio, heard: PipeReader) -> Oware {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oware"));
        command.args(args).stdin(Stdio::piped()).stdout(stdout).stderr(stderr);
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(heard).lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Oware { process: command.spawn().expect("the binary starts"), lines }
    }

    fn say(&mut self, commands: &str) -> &mut Oware {
        let input = self.process.stdin.as_mut().expect("open input");
        input.write_all(format!("{commands}\n").as_bytes()).expect("it reads its input");
        self
    }

    fn line(&self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "it hangs");
        line.ok()
    }

    /// The lines up to the first that starts with `reply`.
    fn until(&self, reply: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(reply)) {
            lines.push(self.line().unwrap_or_else(|| panic!("no {reply} in {lines:?}")));
        }
        lines
    }

    /// The remaining lines, once it has ended with this exit code.
    fn exits_with(&mut self, code: i32) -> Vec<String> {
        let lines = std::iter::from_fn(|| self.line()).collect();
        assert_eq!(self.process.wait().expect("it ends").code(), Some(code), "{lines:?}");
        lines
    }

    fn finish(&mut self) -> Vec<String> {
        self.process.stdin = None;
        self.exits_with(0)
    }
}

impl Drop for Oware {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn closed_pipe() -> Stdio {
    io::pipe().expect("a pipe").1.into()
}

fn script(commands: &str) -> Vec<String> {
    Oware::uci(&[]).say(commands).finish()
}

/// The word after `name`, from each line that has one.
fn values<'a>(lines: &'a [String], name: &str) -> Vec<&'a str> {
    lines
        .iter()
        .filter_map(|line| line.split(' ').skip_while(|&word| word != name).nth(1))
        .collect()
}

/// The word after `name` in the last `info` before each `bestmove`.
fn final_values<'a>(lines: &'a [String], name: &str) -> Vec<&'a str> {
    let endings = lines.windows(2).filter(|pair| pair[1].starts_with("bestmove"));
    endings.flat_map(|pair| values(&pair[..1], name)).collect()
}

/// Commands to put behind a search, with the number of answers that are then due.
const FOLLOWERS: [(&str, usize); 5] =
    [("", 1), (HOUR, 2), ("ucinewgame", 1), ("setoption name EveryMove value true", 1), ("uci", 1)];

#[test]
fn quit_ends_a_timed_search_whatever_came_between() {
    for (follower, answers) in FOLLOWERS {
        let lines = Oware::uci(&[]).say(HOUR).say(follower).say("quit").exits_with(0);
        assert_eq!(values(&lines, "bestmove").len(), answers, "{follower}");
    }
}

#[test]
fn isready_and_stop_are_heard_whatever_came_between() {
    for (follower, answers) in FOLLOWERS {
        let mut oware = Oware::uci(&[]);
        let searching = oware.say(HOUR).say(follower).say("isready").until("readyok");
        assert!(values(&searching, "bestmove").is_empty(), "{follower}");
        let stopped = oware.say("stop\nisready").until("readyok");
        assert_eq!(values(&stopped, "bestmove").len(), answers, "{follower}");
    }
}

#[test]
fn stop_spares_the_searches_after_it() {
    let lines = script(&format!("{HOUR}\n{HOUR}\nstop\ngo depth 12"));
    assert!(matches!(final_values(&lines, "depth")[..], [_, _, "12"]), "{lines:?}");
}

#[test]
fn a_script_gets_each_full_search_in_order() {
    let lines = script(
        "go depth 14\nposition startpos moves F\ngo depth 9\nucinewgame\ngo depth 11\ngo infinite",
    );
    assert!(matches!(final_values(&lines, "depth")[..], ["14", "9", "11", _]), "{lines:?}");
    let by_south = values(&lines, "bestmove").into_iter().map(|best| "ABCDEF".contains(best));
    assert_eq!(by_south.collect::<Vec<_>>(), [true, false, true, true]);
}

#[test]
fn unasked_there_is_one_line_and_it_is_the_move_played() {
    // Varied openings compare every move, and may play one that is not the very best.
    let lines = script(&"ucinewgame\ngo depth 3\n".repeat(8));
    assert!(values(&lines, "multipv").is_empty(), "{lines:?}");
    let shown: Vec<&str> = final_values(&lines, "pv").iter().map(|line| &line[..1]).collect();
    assert_eq!(shown.len(), 8);
    assert_eq!(shown, values(&lines, "bestmove"));
}

#[test]
fn a_bare_go_follows_a_proof_as_the_browser_does() {
    // Every move loses at once. The prover takes the first, where the search alone takes another.
    for (position, proved) in
        [("0-0-8-0-7-0-0-1-0-1-1-1-22-7-N", "b"), ("1-0-0-1-0-7-0-0-3-2-2-2-6-24-S", "A")]
    {
        let lines = script(&format!("position fen {position}\ngo"));
        assert_eq!(values(&lines, "bestmove"), [proved]);
        assert_eq!(final_values(&lines, "chance"), ["0.0"]);
    }
}

#[test]
fn the_lines_asked_for_end_with_the_best() {
    for (option, ranks) in [
        ("EveryMove value true", "654321"),
        ("MultiPV value 3", "321"),
        ("multipv value 500", "654321"),
    ] {
        let lines = script(&format!("setoption name {option}\ngo depth 6"));
        let report = &lines[lines.len() - 1 - ranks.len()..];
        assert_eq!(values(report, "multipv").concat(), ranks);
        assert_eq!(values(&lines, "multipv")[0], &ranks[..1]);
        assert!(values(report, "cp").iter().map(|cp| cp.parse::<i32>().unwrap()).is_sorted());
        assert!(final_values(report, "pv")[0].starts_with(values(report, "bestmove")[0]));
    }
}

#[test]
fn multipv_is_declared_checked_and_can_be_turned_off() {
    let set = ["3", "many", "1"].map(|value| format!("setoption name MultiPV value {value}\n"));
    let lines = script(&format!("uci\n{}go depth 3", set.concat()));
    assert!(lines.contains(&"option name MultiPV type spin default 1 min 1 max 6".into()));
    assert!(lines.contains(&"info string error: MultiPV needs a number from 1 to 6".into()));
    assert!(values(&lines, "multipv").is_empty(), "{lines:?}");
}

#[test]
fn after_ponderhit_a_search_reaches_its_own_limit() {
    assert_eq!(final_values(&script("go ponder depth 20\nponderhit"), "depth"), ["20"]);
}

#[test]
fn move_time_counts_from_the_ponderhit() {
    let millis = |lines: &[String]| values(lines, "time").last().unwrap().parse::<u32>().unwrap();
    let mut oware = Oware::uci(&[]);
    oware.say("go ponder movetime 200");
    let pondered = std::iter::repeat_with(|| millis(&oware.until("info"))).find(|&ms| ms > 400);
    // The times are the engine's own, and rounded. A slow machine only lengthens them.
    assert!(millis(&oware.say("ponderhit").until("bestmove")) >= pondered.unwrap() + 199);
}

#[test]
fn only_stop_ends_a_search_that_ponderhit_leaves_running() {
    for go in ["go ponder movetime 3600000", "go ponder infinite", "go infinite", HOUR] {
        let mut oware = Oware::uci(&[]);
        let mut lines = oware.say(go).say("ponderhit\nisready").until("readyok");
        lines.extend(oware.until("info"));
        lines.extend(oware.until("info"));
        assert!(values(&lines, "bestmove").is_empty(), "{go}");
        assert_eq!(values(&oware.say("stop").finish(), "bestmove").len(), 1);
    }
}

#[test]
fn a_ready_answer_waits_for_the_ponderhit() {
    let mut oware = Oware::uci(&[]);
    oware.say("go ponder depth 2").until("info depth 2 ");
    assert_eq!(oware.say("isready").until("readyok"), ["readyok"]);
    assert_eq!(oware.say("ponderhit").until("bestmove").len(), 1);
}

#[test]
fn every_opponent_keeps_to_searchmoves() {
    let games = "ucinewgame\ngo depth 4 searchmoves BD\n".repeat(12);
    let singles = ["A", "B", "C", "D", "E", "F"].map(|h| format!("go depth 4 searchmoves {h}\n"));
    for opponent in (1..=12).map(|rung| rung.to_string()).chain(["greedy".into()]) {
        let lines =
            Oware::uci(&["--opponent", &opponent]).say(&games).say(&singles.concat()).finish();
        let played = values(&lines, "bestmove");
        assert!(played[..12].iter().all(|best| "BD".contains(best)), "{opponent}: {played:?}");
        assert_eq!(played[12..].concat(), "ABCDEF", "{opponent}");
    }
}

#[test]
fn an_opponent_plays_the_best_of_searchmoves() {
    // F takes five seeds, E takes the two that are enough to win, and A takes none.
    let position = "position fen 1-0-0-0-2-2-1-2-0-0-0-1-23-16-S";
    for opponent in ["greedy", "11", "12"] {
        let mut oware = Oware::uci(&["--opponent", opponent]);
        let lines = oware.say(position).say("go depth 4 searchmoves AE").finish();
        assert_eq!(values(&lines, "bestmove"), ["E"], "{opponent}");
    }
}

#[test]
fn searchmoves_are_joined_or_spaced_and_come_anywhere() {
    for go in [
        "searchmoves ACD depth 5",
        "depth 5 searchmoves A C D",
        "nodes 900000 searchmoves DA C A depth 5",
        "searchmoves A depth 5 searchmoves CD",
    ] {
        let lines = script(&format!("setoption name EveryMove value true\ngo {go}"));
        let firsts = values(&lines, "pv").into_iter().map(|line| &line[..1]);
        assert_eq!(BTreeSet::from_iter(firsts), ["A", "C", "D"].into(), "{go}");
        assert_eq!(final_values(&lines, "depth"), ["5"], "{go}");
    }
}

#[test]
fn a_fault_in_searchmoves_is_named_and_no_unlisted_move_is_played() {
    for (go, fault, best) in [
        ("searchmoves FB depth 3", "searchmoves F is an empty house", "B"),
        ("searchmoves a depth 3", "searchmoves a belongs to the side that is not to move", "0000"),
        ("searchmoves Aé C depth 3", "searchmoves needs the letters of houses, not Aé", "C"),
        ("searchmoves depth 3", "searchmoves needs a move", "0000"),
        ("searchmoves D depth deep", "depth needs a whole number", "D"),
    ] {
        let lines = script(&format!("position startpos moves Fa\ngo {go}"));
        assert_eq!(lines[0], format!("info string error: {fault}"));
        assert_eq!(values(&lines, "bestmove"), [best], "{go}");
    }
}

#[test]
fn closed_output_ends_every_command_quietly() {
    for args in [
        &["perft", "1"][..],
        &["replay", "../rules/tests/records/two-games.ogn"],
        &["arena", "1", "2", "--games=2"],
        &["bench", "--depth=1"],
        &["calibrate", "--games=1", "--nodes=10"],
        &["ladder"],
        &["puzzles"],
        &["help"],
    ] {
        let errors = Oware::unread(args).exits_with(0);
        assert!(errors.iter().all(|line| line.contains(" of 2 games: ")), "{args:?}: {errors:?}");
    }
}

#[test]
fn closed_output_ends_uci_while_its_input_is_open() {
    for commands in ["uci", "go depth 1", "go infinite", HOUR, "go infinite\nisready"] {
        assert_eq!(Oware::unread(&["uci"]).say(commands).exits_with(0), [""; 0], "{commands}");
    }
}

#[test]
fn closed_progress_ends_a_command_without_a_panic() {
    let weights = concat!(env!("CARGO_TARGET_TMPDIR"), "/unwatched.bin");
    for (args, lines) in [
        (&["arena", "1", "2", "--jobs=2"][..], 0),
        (&["ladder"], 1),
        (&["train", "--games=1", "--out", weights], 0),
    ] {
        assert_eq!(Oware::unwatched(args).exits_with(0).len(), lines, "{args:?}");
    }
}

#[test]
fn bad_input_still_fails_when_nobody_reads_the_cause() {
    assert_eq!(Oware::unwatched(&["replay", "no-such-file"]).exits_with(1), [""; 0]);
}

#[test]
fn a_broken_pipe_to_an_outside_engine_is_an_error() {
    let deaf = "sh -c 'read uci; exec <&-; echo uciok'";
    let errors = Oware::unread(&["arena", deaf, "1", "--games=2"]).exits_with(1);
    assert!(errors[0].starts_with("error: it has stopped"), "{errors:?}");
}
