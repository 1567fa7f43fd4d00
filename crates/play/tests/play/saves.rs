use crate::*;

const BACKUP: &str = include_str!("../fixtures/backup-1.json");

fn veteran() -> Tab {
    Tab::on(migration::fixture(include_str!("../fixtures/version-1.json")))
}

fn restore(tab: &mut Tab, file: &str) {
    tab.restore(&App::read_backup(file.as_bytes()).expect("a backup")).expect("room for it");
}

fn backup(tab: &mut Tab) -> String {
    tab.app.back_up()
}

#[test]
fn closing_while_the_computer_thinks_resumes_with_the_same_reply() {
    let mut tab = Tab::fresh();
    tab.press('C');
    let asked = tab.search().unwrap();
    let resumed = tab.reopened();
    assert_eq!(resumed.moves(), "C");
    assert_eq!(resumed.search().unwrap().question, asked.question);
}

#[test]
fn a_game_of_1000_plies_reloads_and_undoes_to_its_start() {
    let moves = include_str!("../fixtures/1000-plies.txt").trim();
    let mut tab = Tab::with(&[("oware.campaign", &game_save(START, moves))]);
    (0..500).for_each(|_| tab.undo());
    assert_eq!(tab.moves(), "");
    tab = tab.reopened();
    (0..500).for_each(|_| tab.redo());
    assert_eq!(tab.reopened().played().game().plies(), 1_000);
}

#[test]
fn play_goes_on_when_the_store_fails() {
    for fault in [StoreError::Blocked, StoreError::Full] {
        let mut tab = Tab::on(Browser { fault: Some(fault).into(), ..Browser::default() });
        tab.play_out();
        assert!(tab.notices().contains(&Notice::Store(fault)));
        assert_eq!(tab.campaign().reach(), rung(2));
    }
}

#[test]
fn a_damaged_save_is_kept_aside_and_the_others_load() {
    let ladder = veteran().stored("oware.ladder").unwrap();
    let good = game_save(START, "Fb");
    let mut damaged: Vec<String> = (0..good.len()).map(|end| good[..end].into()).collect();
    damaged.extend([game_save(START, "FF"), game_save("4-4-S", "")]);
    damaged.push(good.replace(r#""rung":1"#, r#""rung":0"#));
    damaged.push(good.replace(r#""undone":"""#, r#""undone":"é""#));
    for text in damaged {
        let mut tab = Tab::with(&[("oware.campaign", &text), ("oware.ladder", &ladder)]);
        tab.play_well();
        let told = Notice::Damaged { save: "campaign".into(), is_partly: false, is_copied: true };
        assert_eq!(tab.notices(), [told], "{text}");
        assert!(tab.saves().keys().any(|key| key.starts_with("oware.campaign.damaged")));
        assert_eq!(tab.campaign().reach(), rung(2));
        assert_eq!(tab.reopened().moves(), tab.moves());
    }
}

#[test]
fn a_damaged_save_stays_put_when_there_is_no_room_beside_it() {
    let mut tab = Tab::on(Browser {
        fault: Some(StoreError::Full).into(),
        ..Browser::with([("oware.campaign", "{oops")])
    });
    tab.play('A');
    assert_eq!(tab.stored("oware.campaign").unwrap(), "{oops");
    tab.host.fault.set(None);
    tab.app.catch_up();
    assert_eq!(tab.reopened().moves(), tab.moves());
    assert!(tab.saves().values().any(|kept| kept == "{oops"));
}

#[test]
fn one_damaged_result_leaves_the_rest_of_the_campaign() {
    let ladder = veteran().stored("oware.ladder").unwrap();
    let tab = Tab::with(&[("oware.ladder", &ladder.replace("loss", "losm"))]).reopened();
    assert_eq!(tab.campaign().tally(rung(1)), Tally { wins: 1, draws: 1, losses: 0, stars: 2 });
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let newer = r#"{"version":3,"game":"unknown"}"#;
    let mut tab = Tab::with(&[("oware.campaign", newer)]);
    tab.play('A');
    assert_eq!(tab.notices(), [Notice::Newer("campaign".into())]);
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
    stale.start(NewGame::at(Venue::Campaign));
    assert_eq!(stale.reopened().moves(), first.moves());
}

#[test]
fn a_page_killed_at_any_write_of_the_last_move_counts_the_game_once() {
    for writes in 0..4 {
        let mut tab = Tab::at(F_WINS);
        tab.host.writes_left.set(Some(writes));
        tab.play('F');
        let mut later = tab.reopened();
        later.play('F');
        let record = later.campaign().tally(rung(1));
        assert_eq!((record.wins, record.stars, later.history().len()), (1, 3, 1), "{writes}");
    }
}

#[test]
fn restoring_merges_and_keeps_the_game_in_progress() {
    let mut tab = Tab::at(F_WINS);
    tab.play('F');
    tab.start(NewGame::at(Venue::Campaign));
    tab.play_well();
    let moves = tab.moves();
    restore(&mut tab, BACKUP);
    let once = tab.saves();
    restore(&mut tab, BACKUP);
    assert_eq!(tab.saves(), once);
    assert_eq!(tab.campaign().tally(rung(1)), Tally { wins: 2, draws: 1, losses: 1, stars: 3 });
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
    let read = |text: &str| App::read_backup(text.as_bytes()).err();
    assert_eq!(read(&format!("\u{feff}{good}\n")), None);
    assert!((0..good.len()).all(|end| read(&good[..end]).is_some()));
    assert_eq!(read(&good[..good.len() / 2]), Some(BackupError::Damaged));
    assert_eq!(read(&good.replace("BeDeAf", "BeDeDe")), Some(BackupError::Damaged));
    assert_eq!(read(&good.replace(r#""version":2"#, r#""version":3"#)), Some(BackupError::Newer));
    assert_eq!(read(&game_save(START, "")), Some(BackupError::NotABackup));
}

#[test]
fn a_reset_is_not_undone_by_a_tab_that_slept_through_it() {
    let mut tab = veteran();
    let mut asleep = tab.reopened();
    asleep.history();
    tab.host.shared().borrow_mut().insert("another.site".into(), "stays".into());
    tab.app.apply(|cx| cx.store.reset());
    tab.play_out();
    assert_eq!(asleep.history().len(), 1);
    assert_eq!(asleep.campaign().tally(rung(1)), Tally { wins: 1, draws: 0, losses: 0, stars: 3 });
    assert_eq!(tab.stored("another.site").unwrap(), "stays");
}
