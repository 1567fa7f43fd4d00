mod common;

use common::{F_WINS, FakeHost, START, Tab, game_save, house, rung, store};
use oware_engine::puzzle::PuzzleId;
use oware_play::{
    Activity, Backup, BackupError, Day, Event, Mode, Notice, Pace, Record, SaveKind, Setup, Stop,
    StoreError, Theme, TimeControl, Venue,
    activities::Drilling,
    drills::{Choice, Ending},
    lessons::Lesson,
    puzzles::{Desk, Mark, Standing},
};
use oware_rules::Side;

const CAMPAIGN: SaveKind = SaveKind::Game(Venue::Campaign);

const BACKUP: &str = include_str!("fixtures/backup-1.json");

fn fixture() -> Vec<(String, String)> {
    let saves: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("fixtures/version-1.json")).expect("JSON");
    saves.into_iter().map(|(key, save)| (key, save.to_string())).collect()
}

fn veteran() -> Tab {
    Tab::with(&fixture().iter().map(|(key, text)| (&**key, &**text)).collect::<Vec<_>>())
}

fn restore(tab: &mut Tab, file: &str) {
    tab.send(Event::Restore(Backup::read(file.as_bytes()).expect("a backup").into()));
}

fn backup(tab: &mut Tab) -> String {
    tab.history();
    tab.app.backup().text()
}

#[test]
fn version_1_opens_whole() {
    assert_is_the_fixture(veteran());
}

#[test]
fn a_backup_carries_everything_to_a_new_device() {
    for file in [BACKUP, &backup(&mut veteran())] {
        let mut tab = Tab::fresh();
        restore(&mut tab, file);
        assert_is_the_fixture(tab.reopened());
    }
}

#[track_caller]
fn assert_is_the_fixture(mut tab: Tab) {
    assert_eq!(tab.host.notices, []);
    assert_eq!((tab.moves().as_str(), tab.played().rung()), ("FbBf", Some(rung(2))));
    assert_eq!(tab.played().hints_left(Mode::Campaign), Some(2));
    assert_eq!(tab.played().stars_at_stake(), 1);
    tab.send(Event::Redo);
    assert_eq!(tab.moves(), "FbBfBe");
    assert_eq!(tab.app.ladder().record(rung(1)), Record { wins: 1, draws: 1, losses: 1, stars: 2 });
    assert_eq!((tab.app.settings().pace, tab.app.settings().theme), (Pace::Fast, Theme::Light));
    assert_eq!(tab.app.match_in(Mode::Practice).expect("it was saved").game().letters(), "aBc");
    assert_eq!(tab.app.match_in(Mode::TwoPlayers).expect("it was saved").game().letters(), "C");
    tab.open(Mode::Practice);
    tab.send(Event::Undo);
    tab.send(Event::Sow(house('C')));
    assert_eq!(tab.moves(), "aCb", "Ananse's remembered reply");
    tab.send(Event::Open(Some(Activity::Games)));
    let [own] = tab.app.archive().games() else { panic!("one game") };
    assert_eq!((own.game().expect("it was saved").plies(), own.accuracy), (38, Some(61)));
    assert_eq!(tab.app.schooling().finished, [Lesson::Sow, Lesson::GrandSlam]);
    let puzzles = tab.app.puzzles();
    let marks = [PuzzleId::Day(20_811), PuzzleId::Extra(1), PuzzleId::Day(20_800)]
        .map(|id| puzzles.mark(id));
    assert_eq!(marks, [Mark::OnTheDay, Mark::Solved, Mark::Revealed].map(Some));
    assert_eq!(
        puzzles.attempt(Desk::Daily).expect("it was saved").standing(),
        Standing::Refuted { most: 3 }
    );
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
        let told = Notice::Damaged { kind: CAMPAIGN, is_partly: false, is_copied: true };
        assert_eq!(tab.host.notices, [told], "{text}");
        assert!(tab.host.store.borrow().values().any(|kept| *kept == text));
        assert_eq!(tab.app.ladder().reach(), rung(2));
        assert_eq!(tab.reopened().moves(), tab.moves());
    }
}

#[test]
fn a_damaged_save_stays_put_when_there_is_no_room_beside_it() {
    let store = store(&[("oware.campaign", "{oops")]);
    let mut tab = Tab::on(FakeHost { store, fault: Some(StoreError::Full), ..FakeHost::default() });
    tab.play('A');
    assert_eq!(tab.stored("oware.campaign").unwrap(), "{oops");
    tab.host.fault = None;
    tab.send(Event::Refresh);
    assert_eq!(tab.reopened().moves(), tab.moves());
    assert!(tab.host.store.borrow().values().any(|kept| kept == "{oops"));
}

#[test]
fn one_damaged_result_leaves_the_rest_of_the_campaign() {
    let ladder = fixture().into_iter().find(|(key, _)| key == "oware.ladder").unwrap().1;
    let tab = Tab::with(&[("oware.ladder", &ladder.replace("loss", "losm"))]).reopened();
    assert_eq!(tab.app.ladder().record(rung(1)), Record { wins: 1, draws: 1, losses: 0, stars: 2 });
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

#[test]
fn a_stale_tab_does_not_start_afresh_over_a_game_that_it_has_not_seen() {
    let mut first = Tab::fresh();
    let mut stale = first.reopened();
    first.play('A');
    stale.send(Event::Start(Setup::rematch(Mode::Campaign)));
    assert_eq!(stale.reopened().moves(), first.moves());
}

#[test]
fn a_page_killed_at_any_write_of_the_last_move_counts_the_game_once() {
    for writes in 0..4 {
        let mut tab = Tab::at(F_WINS);
        tab.host.writes_left = Some(writes);
        tab.play('F');
        let mut later = tab.reopened();
        later.play('F');
        let record = later.app.ladder().record(rung(1));
        assert_eq!((record.wins, record.stars, later.history().len()), (1, 3, 1), "{writes}");
    }
}

#[test]
fn restoring_merges_and_keeps_the_game_in_progress() {
    let mut tab = Tab::at(F_WINS);
    tab.play('F');
    tab.send(Event::Start(Setup::rematch(Mode::Campaign)));
    tab.play_well();
    let moves = tab.moves();
    restore(&mut tab, BACKUP);
    let once = tab.host.store.borrow().clone();
    restore(&mut tab, BACKUP);
    assert_eq!(*tab.host.store.borrow(), once);
    assert_eq!(tab.app.ladder().record(rung(1)), Record { wins: 2, draws: 1, losses: 1, stars: 3 });
    assert_eq!((tab.moves(), tab.history().len()), (moves, 2));
}

#[test]
fn of_two_copies_of_one_game_the_longer_is_kept() {
    let [short, long] = ["Fb", "FbBf"].map(|moves| game_save(START, moves));
    for (here, there) in [(&short, &long), (&long, &short)] {
        let mut tab = Tab::with(&[("oware.campaign", here)]);
        restore(&mut tab, &backup(&mut Tab::with(&[("oware.campaign", there)])));
        assert_eq!(tab.moves(), "FbBf");
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let good = backup(&mut veteran());
    let read = |text: &str| Backup::read(text.as_bytes()).err();
    assert_eq!(read(&format!("\u{feff}{good}\n")), None);
    assert!((0..good.len()).all(|end| read(&good[..end]).is_some()));
    assert_eq!(read(&good[..good.len() / 2]), Some(BackupError::Damaged));
    assert_eq!(read(&good.replace("BeDeAf", "BeDeDe")), Some(BackupError::Damaged));
    assert_eq!(read(&good.replace(r#""version":1"#, r#""version":2"#)), Some(BackupError::Newer));
    assert_eq!(read(&game_save(START, "")), Some(BackupError::NotABackup));
}

#[test]
fn a_reset_is_not_undone_by_a_tab_that_slept_through_it() {
    let mut tab = veteran();
    let mut asleep = tab.reopened();
    asleep.history();
    tab.host.store.borrow_mut().insert("another.site".into(), "stays".into());
    tab.send(Event::Reset);
    tab.play_out();
    assert_eq!(asleep.history().len(), 1);
    assert_eq!(
        asleep.app.ladder().record(rung(1)),
        Record { wins: 1, draws: 0, losses: 0, stars: 3 }
    );
    assert_eq!(tab.stored("another.site").unwrap(), "stays");
}

#[test]
fn saves_with_a_key_for_each_game_load_whole() {
    let saves: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("fixtures/version-1-keyed.json")).unwrap();
    let saves: Vec<_> = saves.iter().map(|(key, save)| (key.as_str(), save.to_string())).collect();
    let mut tab = Tab::with(&saves.iter().map(|(key, text)| (*key, &**text)).collect::<Vec<_>>());
    assert_eq!((tab.moves().as_str(), tab.played().stars_at_stake()), ("fCa", 2));
    assert!(tab.app.aids().threats && tab.app.practice_opener() == Some(oware_rules::Side::North));
    assert_eq!(tab.app.steps_passed(oware_play::lessons::Lesson::Sow), 1);
    assert_eq!((tab.history().len(), tab.app.ladder().record(rung(1)).stars), (1, 3));
    assert_eq!(tab.host.notices, []);
}

/// A tab on a fixture's saves, and another that has restored its backup.
fn opened_and_restored(fixture: &str) -> [Tab; 2] {
    let saves: serde_json::Map<_, _> = serde_json::from_str(fixture).expect("a fixture");
    let saves = Vec::from_iter(saves.iter().map(|(key, save)| (key, save.to_string())));
    let mut here = Tab::with(&Vec::from_iter(saves.iter().map(|(key, text)| (&***key, &**text))));
    let mut there = Tab::fresh();
    let backup = here.back_up();
    there.app.apply(&mut there.host, |cx| assert!(cx.restore(&backup, true).is_ok()));
    [here, there.reopened()]
}

#[test]
fn games_by_link_clocks_and_names_open_whole_and_come_through_a_backup() {
    for mut tab in opened_and_restored(include_str!("fixtures/version-1-people.json")) {
        assert_eq!(tab.history()[0].stop(), Some(Stop::Resigned(Side::North)));
        let (duels, played) = (tab.app.duels(), tab.app.match_at(Venue::TwoPlayers).unwrap());
        assert!(duels[0].can_take_back());
        assert_eq!(duels[1].hash(), "#/friend/Aff_-vsMAAEBAgTGkHNpAAAAAJC-KBEx");
        assert_eq!((played.times(), played.match_score()), (Some([897_350, 905_000]), [2, 0]));
        assert_eq!(tab.app.time_control(Venue::TwoPlayers), Some(TimeControl::TOURNAMENT));
        assert_eq!((&*tab.app.names()[1], tab.app.is_face_to_face()), ("Kɔfi", true));
        assert_eq!(tab.app.language().as_deref(), Some("fr"));
        assert_eq!(tab.host.notices, []);
    }
}

#[test]
fn ratings_training_and_studies_open_whole_and_come_through_a_backup() {
    for mut tab in opened_and_restored(include_str!("fixtures/version-1-training.json")) {
        tab.history();
        let app = &tab.app;
        assert_eq!((app.career().points, app.puzzle_career().results()), (vec![600, 779], 1));
        assert_eq!(app.mistakes().next_due(Day(20_801)), Some(Day(20_803)));
        assert!(app.has_finished(&Ending::numbered(2).unwrap()));
        assert_eq!(app.match_at(Venue::Equal).unwrap().opposition(), Some(800));
        let study = common::tree("[South \"Player\"] F! {[%cal YFb] Sharp} b (c)");
        assert_eq!(app.studies()[0].tree(0), Some(study));
        tab.enter(Drilling::trainer(Choice::Any));
        assert_eq!(tab.activity::<Drilling>().next_hint(), Some("action.where"));
        assert_eq!(tab.host.notices, []);
    }
}
