mod common;

use common::{F_WINS, Tab, answer, house, rung};
use oware_play::{Event, HintState, Mode, Record, Setup, Verdict};
use oware_rules::Side;

fn campaign_against(number: u8) -> Event {
    Event::Start(Setup { rung: Some(rung(number)), ..Setup::rematch(Mode::Campaign) })
}

fn take_hint(tab: &mut Tab) {
    tab.send(Event::Hint);
    tab.wait();
}

#[test]
fn a_win_unlocks_the_next_rung_and_the_opener_alternates() {
    let mut tab = Tab::fresh();
    tab.send(campaign_against(2));
    assert_eq!(tab.played().rung(), Some(rung(1)));
    assert_eq!(tab.played().game().start().turn(), Side::South);
    tab.play_out();
    assert_eq!(tab.app.ladder().record(rung(1)), Record { wins: 1, stars: 3, ..Record::default() });

    tab.send(campaign_against(2));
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
    assert_eq!(tab.app.ladder().reach(), rung(1));
    assert_eq!(tab.app.ladder().record(rung(1)).draws, 1);
}

#[test]
fn a_hint_costs_one_star_and_an_undo_two() {
    let mut hinted = Tab::at(F_WINS);
    take_hint(&mut hinted);
    hinted.play('F');
    assert_eq!(hinted.app.ladder().record(rung(1)).stars, 2);

    let mut undone = Tab::at(F_WINS);
    undone.play('D');
    undone.send(Event::Undo);
    undone.play('F');
    assert_eq!(undone.app.ladder().record(rung(1)).stars, 1);
}

#[test]
fn a_game_counts_once_with_its_best_result() {
    let mut tab = Tab::at(F_WINS);
    tab.play('F');
    tab.send(Event::Undo);
    tab.send(Event::Redo);
    assert_eq!(tab.app.ladder().record(rung(1)), Record { wins: 1, stars: 3, ..Record::default() });
}

#[test]
fn undo_and_redo_move_by_turns_and_never_reroll_the_reply() {
    let mut tab = Tab::fresh();
    for _ in 0..8 {
        let before = tab.moves();
        tab.play_well();
        let after = tab.moves();
        tab.send(Event::Undo);
        assert_eq!(tab.moves(), before);
        tab.send(Event::Redo);
        assert_eq!(tab.moves(), after);
        tab.send(Event::Undo);
        tab = tab.reopened();
        tab.play_well();
        assert_eq!(tab.moves(), after);
    }
}

#[test]
fn ananses_undone_replies_are_remembered_and_not_searched_again() {
    let mut tab = Tab::fresh();
    tab.send(Event::Start(Setup { rung: Some(rung(12)), ..Setup::rematch(Mode::Practice) }));
    tab.open(Mode::Practice);
    tab.play('A');
    let first = tab.moves();
    tab.send(Event::Undo);
    tab.play('B');
    tab.send(Event::Undo);
    tab = tab.reopened();
    tab.open(Mode::Practice);
    tab.send(Event::Sow(house('A')));
    assert_eq!((tab.moves(), tab.host.search), (first, None));
}

#[test]
fn a_late_reply_is_dropped() {
    for interruption in [Event::Undo, Event::Start(Setup::rematch(Mode::Campaign))] {
        let mut tab = Tab::fresh();
        tab.send(Event::Sow(house('A')));
        let late = tab.host.search.clone().unwrap();
        tab.send(interruption);
        tab.send(Event::Sow(house('B')));
        let before = tab.moves();
        tab.send(Event::Reply(answer(late)));
        assert_eq!(tab.moves(), before);
        assert!(tab.played().awaits_computer());
    }
}

#[test]
fn the_player_cannot_move_for_the_computer() {
    let mut tab = Tab::fresh();
    for letter in ['A', 'B', 'a'] {
        tab.send(Event::Sow(house(letter)));
    }
    assert_eq!(tab.moves(), "A");
}

#[test]
fn campaign_hints_run_out_and_are_never_refunded() {
    let mut tab = Tab::fresh();
    for left in [2, 1, 0] {
        take_hint(&mut tab);
        tab = tab.reopened();
        take_hint(&mut tab);
        assert!(matches!(tab.app.hint(), HintState::Given(_)), "asking again is free");
        assert_eq!(tab.played().hints_left(Mode::Campaign), Some(left));
        tab.play_well();
    }
    take_hint(&mut tab);
    assert_eq!(tab.app.hint(), HintState::Unasked);
    tab.send(Event::Undo);
    assert_eq!(tab.played().hints_left(Mode::Campaign), Some(0));
}

#[test]
fn practice_is_open_and_changes_no_progress() {
    let mut tab = Tab::fresh();
    tab.play('C');
    let campaign = tab.stored("oware.campaign");
    tab.send(Event::Start(Setup {
        mode: Mode::Practice,
        rung: Some(rung(3)),
        opener: Some(Side::North),
        start: None,
    }));
    tab.open(Mode::Practice);
    tab.play_out();
    assert_eq!(tab.played().verdict(), Some(Verdict::Win));
    assert_eq!(tab.played().game().start().turn(), Side::North);
    assert_eq!((tab.stored("oware.ladder"), tab.stored("oware.campaign")), (None, campaign));
}

#[test]
fn two_players_take_back_one_move_at_a_time_and_get_no_hints() {
    let mut tab = Tab::fresh();
    tab.open(Mode::TwoPlayers);
    "AaB".chars().for_each(|letter| tab.play(letter));
    tab.send(Event::Undo);
    tab.send(Event::Undo);
    take_hint(&mut tab);
    assert_eq!((tab.moves().as_str(), tab.app.hint()), ("A", HintState::Unasked));
}
