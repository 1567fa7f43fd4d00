mod common;

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use common::oware;

fn scratch(name: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    _ = fs::remove_file(&path);
    path
}

#[test]
fn a_run_that_is_killed_and_resumed_ends_with_the_same_weights() {
    let [whole, resumed, reseeded, checkpoint] =
        ["whole", "resumed", "reseeded", "checkpoint"].map(scratch);
    let plan = ["train", "--rounds=4", "--games=3"];
    let train = |extra: &[&str]| oware(&[&plan[..], extra].concat(), "");
    train(&["--out", &whole]);
    train(&["--out", &reseeded, "--seed=2"]);

    let resumable = ["--out", &resumed, "--checkpoint", &checkpoint];
    let mut command = Command::new(env!("CARGO_BIN_EXE_oware"));
    command.args(plan).args(resumable).env("RAYON_NUM_THREADS", "1").stderr(Stdio::piped());
    let mut run = command.spawn().unwrap();
    let mut progress = BufReader::new(run.stderr.take().unwrap()).lines();
    assert!(progress.next().unwrap().unwrap().starts_with("round 1 of 4"));
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(!train(&resumable).2.contains("round 1 of"));

    let [whole, resumed, reseeded] =
        [&whole, &resumed, &reseeded].map(|path| fs::read(path).unwrap());
    assert!(whole == resumed && whole != reseeded);
    assert_eq!(whole.len(), include_bytes!("../../../assets/ananse.bin").len());
    assert_eq!(train(&[&resumable[..], &["--seed=2"]].concat()).0, 1, "another plan's checkpoint");
}
