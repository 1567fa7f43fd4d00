use crate::*;

fn against(venue: Venue, number: u8) -> NewGame {
    NewGame::at(venue).against(Opponent::Rung(rung(number)))
}

/// The house that is hinted.
fn take_hint(tab: &mut Tab) -> Option<House> {
    tab.act(Playing::ask_for_hint);
    tab.board::<Playing>().showing.hint
}

#[test]
fn a_win_unlocks_the_next_rung_and_the_opener_alternates() {
    let mut tab = Tab::fresh();
    tab.start(against(Venue::Campaign, 2));
    assert_eq!(tab.played().rung(), Some(rung(1)));
    assert_eq!(tab.played().game().start().turn(), Side::South);
    tab.play_out();
    assert_eq!(tab.campaign().tally(rung(1)), Tally { wins: 1, stars: 3, ..Tally::default() });

    tab.start(against(Venue::Campaign, 2));
    assert_eq!(tab.played().rung(), Some(rung(2)));
    assert_eq!(tab.played().game().start().turn(), Side::North);
    tab.wait();
    assert!(!tab.played().can_undo(), "the computer's opening move stays");
}

#[test]
fn a_draw_unlocks_nothing() {
    let mut tab = Tab::at("0-0-0-0-0-1-0-0-0-0-0-0-24-23-S");
    tab.play('F');
    assert_eq!(tab.played().verdict(), Some(Verdict::Draw));
    assert_eq!(tab.campaign().reach(), rung(1));
    assert_eq!(tab.campaign().tally(rung(1)).draws, 1);
}

#[test]
fn a_hint_costs_one_star_and_an_undo_two() {
    let mut hinted = Tab::at(F_WINS);
    take_hint(&mut hinted);
    hinted.play('F');
    assert_eq!(hinted.campaign().tally(rung(1)).stars, 2);

    let mut undone = Tab::at(F_WINS);
    undone.play('D');
    undone.undo();
    undone.play('F');
    assert_eq!(undone.campaign().tally(rung(1)).stars, 1);
}

#[test]
fn a_game_counts_once_with_its_best_result() {
    let mut tab = Tab::at(F_WINS);
    tab.play('F');
    tab.undo();
    tab.redo();
    assert_eq!(tab.campaign().tally(rung(1)), Tally { wins: 1, stars: 3, ..Tally::default() });
}

#[test]
fn undo_and_redo_move_by_turns_and_never_reroll_the_reply() {
    let mut tab = Tab::fresh();
    for _ in 0..8 {
        let before = tab.moves();
        tab.play_well();
        let after = tab.moves();
        tab.undo();
        assert_eq!(tab.moves(), before);
        tab.redo();
        assert_eq!(tab.moves(), after);
        tab.undo();
        tab = tab.reopened();
        tab.play_well();
        assert_eq!(tab.moves(), after);
    }
}

#[test]
fn ananses_undone_replies_are_remembered_and_not_searched_again() {
    let mut tab = Tab::fresh();
    tab.start(against(Venue::Practice, 12));
    tab.open(Venue::Practice);
    tab.play('A');
    let first = tab.moves();
    tab.undo();
    tab.play('B');
    tab.undo();
    tab = tab.reopened();
    tab.open(Venue::Practice);
    tab.press('A');
    assert_eq!((tab.moves(), tab.search()), (first, None));
}

#[test]
fn a_late_reply_is_dropped() {
    for interrupt in [Tab::undo, |tab: &mut Tab| tab.start(NewGame::at(Venue::Campaign))] {
        let mut tab = Tab::fresh();
        tab.press('A');
        let late = tab.search().unwrap();
        interrupt(&mut tab);
        tab.press('B');
        let before = tab.moves();
        tab.app.receive(answer(late));
        assert_eq!(tab.moves(), before);
        assert!(!tab.played().awaits_player() && tab.search().is_some());
    }
}

#[test]
fn the_player_cannot_move_for_the_computer() {
    let mut tab = Tab::fresh();
    for letter in ['A', 'B', 'a'] {
        tab.press(letter);
    }
    assert_eq!(tab.moves(), "A");
}

#[test]
fn campaign_hints_run_out_and_are_never_refunded() {
    let mut tab = Tab::fresh();
    for left in [2, 1, 0] {
        take_hint(&mut tab);
        tab = tab.reopened();
        assert!(take_hint(&mut tab).is_some(), "asking again is free");
        assert_eq!(tab.played().hints_left(), Some(left));
        tab.play_well();
    }
    assert_eq!(take_hint(&mut tab), None);
    assert!(tab.status::<Playing>().contains("No hints are left"));
    tab.undo();
    assert!(!tab.status::<Playing>().contains("No hints"));
    assert_eq!(tab.played().hints_left(), Some(0));
}

#[test]
fn practice_is_open_and_changes_no_progress() {
    let mut tab = Tab::fresh();
    tab.play('C');
    let campaign = tab.stored("oware.campaign");
    tab.app.apply(|cx| cx.store.change(|it: &mut Terms| it.opener = Some(Side::North)));
    tab.start(against(Venue::Practice, 3));
    tab.open(Venue::Practice);
    tab.play_out();
    assert_eq!(tab.played().verdict(), Some(Verdict::Win));
    assert_eq!(tab.played().game().start().turn(), Side::North);
    assert_eq!((tab.stored("oware.ladder"), tab.stored("oware.campaign")), (None, campaign));
}

#[test]
fn two_players_take_back_one_move_at_a_time_and_get_no_hints() {
    let mut tab = Tab::fresh();
    tab.open(Venue::TwoPlayers);
    "AaB".chars().for_each(|letter| tab.play(letter));
    tab.undo();
    tab.undo();
    assert_eq!((take_hint(&mut tab), tab.moves().as_str()), (None, "A"));
}

#[test]
fn the_engine_speaks_anywhere_at_no_cost_to_the_game_in_hand() {
    let save = game_save(START, "Fb");
    let mut tab = Tab::with(&[("oware.campaign", &save), ("oware.practice", &save)]);
    let before = tab.played();
    tab.visit("#/analysis?moves=Fb");
    tab.wait();
    assert!(tab.board::<Analysis>().showing.hint.is_some());
    tab.open(Venue::Practice);
    assert!(take_hint(&mut tab).is_some());
    assert_eq!(tab.app.match_at(Venue::Campaign), Some(before));
}

#[test]
fn counts_a_known_game() {
    let game = Game::replay(Position::START, "FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd").unwrap();
    let recap = oware_play::game::Recap::of(&game, None).unwrap();
    assert_eq!((recap.moves, recap.longest_quiet, recap.scores.len()), (38, 8, 39));
    assert_eq!(recap.sowings, oware_rules::BySide { south: 19, north: 19 });
    assert_eq!(recap.captures, oware_rules::BySide { south: 1, north: 7 });
    assert_eq!(recap.biggest_capture, oware_rules::BySide { south: 2, north: 8 });
}

#[test]
fn a_sweep_is_charted_but_is_no_capture() {
    let game = Game::new("1-1-1-0-1-0-0-0-0-0-0-0-21-23-S".parse().unwrap());
    let recap = oware_play::game::Recap::of(&game, None).unwrap();
    assert_eq!(recap.scores.iter().map(|s| s.to_string()).collect::<Vec<_>>(), ["21-23", "25-23"]);
    assert_eq!(recap.biggest_capture.south, 0);
}
