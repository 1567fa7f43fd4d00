mod common;

use common::{FakeHost, Tab, game_save, house, rung, store};
use oware_engine::puzzle::PuzzleId;
use oware_play::{
    Activity, Event, Mode, Notice, Pace, Record, SaveKind, StoreError, Theme,
    lessons::Lesson,
    puzzles::{Desk, Mark, Standing},
};

const CAMPAIGN: SaveKind = SaveKind::Game(Mode::Campaign);
const START: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

fn fixture() -> Vec<(String, String)> {
    let saves: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("fixtures/version-1.json")).expect("JSON");
    saves.into_iter().map(|(key, save)| (key, save.to_string())).collect()
}

#[test]
fn version_1_opens_whole() {
    let saves = fixture();
    let mut tab = Tab::with(&saves.iter().map(|(k, v)| (&**k, &**v)).collect::<Vec<_>>());
    assert_eq!(tab.host.notices, []);
    assert_eq!((tab.moves().as_str(), tab.played().rung()), ("FbBf", Some(rung(2))));
    assert_eq!(tab.played().hints_left(Mode::Campaign), Some(2));
    assert_eq!(tab.played().stars_at_stake(), 1);
    tab.send(Event::Redo);
    assert_eq!(tab.moves(), "FbBfBe");
    assert_eq!(tab.app.ladder().record(rung(1)), Record { wins: 1, draws: 1, losses: 1, stars: 2 });
    assert_eq!((tab.app.settings().pace, tab.app.settings().theme), (Pace::Fast, Theme::Light));
    assert_eq!(tab.app.match_in(Mode::Practice).unwrap().game().letters(), "aBc");
    assert_eq!(tab.app.match_in(Mode::TwoPlayers).unwrap().game().letters(), "C");
    tab.open(Mode::Practice);
    tab.send(Event::Undo);
    tab.send(Event::Sow(house('C')));
    assert_eq!(tab.moves(), "aCb", "Ananse's remembered reply");
    tab.send(Event::Open(Some(Activity::Games)));
    let [own] = tab.app.archive().games() else { panic!("one game") };
    assert_eq!((own.game().unwrap().plies(), own.accuracy), (38, Some(61)));
    assert_eq!(tab.app.schooling().finished, [Lesson::Sow, Lesson::GrandSlam]);
    let puzzles = tab.app.puzzles();
    let marks = [PuzzleId::Day(20_811), PuzzleId::Extra(1), PuzzleId::Day(20_800)]
        .map(|id| puzzles.mark(id));
    assert_eq!(marks, [Mark::OnTheDay, Mark::Solved, Mark::Revealed].map(Some));
    assert_eq!(puzzles.attempt(Desk::Daily).unwrap().standing(), Standing::Refuted { most: 3 });
}

#[test]
fn closing_while_the_computer_thinks_resumes_with_the_same_reply() {
    let mut tab = Tab::fresh();
    tab.send(Event::Sow(house('C')));
    let asked = tab.host.search.clone().unwrap();
    let resumed = tab.reopened();
    assert_eq!(resumed.moves(), "C");
    assert_eq!(resumed.host.search.unwrap().question, asked.question);
}

#[test]
fn a_game_of_1000_plies_reloads_and_undoes_to_its_start() {
    let moves = include_str!("fixtures/1000-plies.txt").trim();
    let mut tab = Tab::with(&[("oware.campaign", &game_save(START, moves))]);
    (0..500).for_each(|_| tab.send(Event::Undo));
    assert_eq!(tab.moves(), "");
    tab = tab.reopened();
    (0..500).for_each(|_| tab.send(Event::Redo));
    assert_eq!(tab.reopened().played().game().plies(), 1_000);
}

#[test]
fn play_goes_on_when_the_store_fails() {
    for fault in [StoreError::Blocked, StoreError::Full] {
        let mut tab = Tab::on(FakeHost { fault: Some(fault), ..FakeHost::default() });
        tab.play_out();
        assert!(tab.host.notices.contains(&Notice::Store(fault)));
        assert_eq!(tab.app.ladder().reach(), rung(2));
    }
}

#[test]
fn a_damaged_save_is_kept_aside_and_the_others_load() {
    let ladder = fixture().into_iter().find(|(key, _)| key == "oware.ladder").unwrap().1;
    let good = game_save(START, "Fb");
    let mut damaged: Vec<String> = (0..good.len()).map(|end| good[..end].into()).collect();
    damaged.extend([game_save(START, "FF"), game_save("4-4-S", "")]);
    damaged.push(good.replace(r#""rung":1"#, r#""rung":0"#));
    damaged.push(good.replace(r#""undone":"""#, r#""undone":"é""#));
    for text in damaged {
        let mut tab = Tab::with(&[("oware.campaign", &text), ("oware.ladder", &ladder)]);
        tab.play_well();
        assert_eq!(tab.host.notices, [Notice::Damaged(CAMPAIGN)], "{text}");
        assert!(tab.host.store.borrow().values().any(|kept| *kept == text));
        assert_eq!(tab.app.ladder().reach(), rung(2));
        assert_eq!(tab.reopened().moves(), tab.moves());
    }
}

#[test]
fn a_damaged_save_stays_put_when_there_is_no_room_beside_it() {
    let store = store(&[("oware.campaign", "{oops")]);
    let mut tab = Tab::on(FakeHost { store, fault: Some(StoreError::Full), ..FakeHost::default() });
    tab.host.fault = None;
    tab.play('A');
    assert_eq!(tab.stored("oware.campaign").unwrap(), "{oops");
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let newer = r#"{"version":2,"game":"unknown"}"#;
    let mut tab = Tab::with(&[("oware.campaign", newer)]);
    tab.play('A');
    assert_eq!(tab.host.notices, [Notice::Newer(CAMPAIGN)]);
    assert_eq!((tab.moves().len(), tab.stored("oware.campaign").unwrap()), (2, newer.into()));
}

#[test]
fn a_stale_tab_catches_up_instead_of_overwriting() {
    let mut first = Tab::fresh();
    let mut stale = first.reopened();
    first.play('A');
    stale.play('B');
    assert_eq!(stale.moves(), first.moves());
}
