//! Records that play on after the game has ended.

use oware_rules::{
    Ending, IllegalMove, ReplayError,
    record::{Cause, read, read_to_the_end},
};

const WON: &str = "FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd";

#[test]
fn later_moves_and_their_comments_are_left_out() {
    let text = format!("[South \"A\"]\n{WON} {{ won }} E {{ too late }} a *\nF f");
    assert!(matches!(
        read(text.as_bytes()).unwrap_err().cause,
        Cause::Move(ReplayError::Illegal { reason: IllegalMove::GameOver, .. })
    ));
    let [won, next] = &read_to_the_end(text.as_bytes()).unwrap()[..] else { panic!("two games") };
    assert_eq!((won.game.letters(), won.tag("South")), (WON.into(), Some("A")));
    assert_eq!(won.comments, [(38, "won".into())]);
    assert_eq!(next.game.letters(), "Ff");
}

#[test]
fn a_third_occurrence_is_an_end_too() {
    let lap = "FfAaBbCcDdEe";
    let text = format!("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S {}", lap.repeat(3));
    let error = read(text.as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "move 13, F, comes after the end of the game");
    let game = read_to_the_end(text.as_bytes()).unwrap().remove(0).game;
    assert_eq!((game.plies(), game.outcome().unwrap().ending), (24, Ending::Repetition));
}

#[test]
fn other_faults_are_still_refused() {
    let error = |text: &str| read_to_the_end(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(error("FfEaE"), "move 3, E, is an empty house");
    assert!(error(&format!("{WON} E oops")).starts_with("\"oops\" is not a move"));
}
