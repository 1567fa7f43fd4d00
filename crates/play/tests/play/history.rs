//! No finished game is lost, and the history always agrees with the record.

use crate::*;

fn backup_of(count: usize) -> Backup {
    Tab::with(&[("oware.games", &history_from(10_000, count))]).back_up()
}

impl Tab {
    fn verdicts(&mut self) -> Vec<Verdict> {
        self.history().iter().filter_map(Finished::verdict).collect()
    }

    fn record(&self) -> Tally {
        self.campaign().tally(rung(1))
    }

    /// Plays the first house that can be played, to the end.
    fn play_badly(&mut self) {
        self.open(Venue::Campaign);
        while let Some(house) = { self.played().game().legal_moves().next() } {
            self.play(house.letter());
        }
    }

    fn delete(&mut self, index: usize) {
        let doomed = [self.history()[index].clone()];
        self.act(|library: &mut Library, cx| library.delete(&doomed, cx));
    }
}

#[test]
fn a_restore_that_does_not_fit_changes_nothing_and_says_so() {
    let mut there = Tab::with(&[("oware.games", &history_from(10_000, 300))]);
    there.play_out();
    let backup = there.back_up();
    let mut roomy = Tab::with(&[("oware.games", &history(20))]);
    roomy.history();
    let before = roomy.saves();
    let empty = roomy.bytes_stored();
    assert_eq!(roomy.restore(&backup).unwrap().count("backup.games"), 301);
    // The last of these fails only at the very last write.
    for quota in [empty, empty + 5_000, roomy.bytes_stored() - 1] {
        let mut tab = Tab::with(&[("oware.games", &history(20))]);
        tab.history();
        tab.host.quota.set(Some(quota));
        assert_eq!(tab.restore(&backup), Err(StoreError::Full));
        assert_eq!((tab.history().len(), tab.record()), (20, Tally::default()));
        assert_eq!(tab.saves(), before);
    }
}

#[test]
fn a_restore_never_writes_over_a_newer_save() {
    let mut winner = Tab::at(F_WINS);
    winner.play('F');
    let mut tab = Tab::with(&[("oware.ladder", r#"{"version":99}"#)]);
    assert_eq!(tab.restore(&winner.back_up()), Err(StoreError::Locked));
    assert_eq!(tab.reopened().history(), []);
}

#[test]
fn thousands_of_games_are_kept_and_a_move_touches_none_of_them() {
    let mut tab = Tab::with(&[("oware.games", &history(120))]);
    let backup = backup_of(5_000);
    tab.restore(&backup).unwrap();
    tab = tab.reopened();
    tab.play_out();
    assert!(tab.host.bytes_read.get() < tab.bytes_stored() / 5, "play has not read the history");
    assert_eq!(tab.history().len(), 5_121);
    assert_eq!(tab.restore(&backup).unwrap().count("backup.games"), 0);
}

#[test]
fn opening_the_library_reads_a_page_of_games_however_many_there_are() {
    let cost = |count: usize| {
        let saves = (0..count).map(|at| {
            (format!("oware.game.{at}"), history_from(at, 1).replace(":0,", &format!(":{at},")))
        });
        let mut tab = Tab::on(Browser::with(saves));
        tab.history();
        tab = tab.reopened();
        tab.host.bytes_read.take();
        tab.visit("#/games");
        assert_eq!(tab.activity::<Library>().found, count);
        tab.host.bytes_read.get()
    };
    assert!(cost(300) < cost(30) * 11 / 10);
}

#[test]
fn a_full_store_drops_no_game_and_saves_the_rest_once_there_is_room() {
    let saves = [("oware.campaign", &*game_save(F_WINS, "")), ("oware.games", &history(50))];
    let mut tab = Tab::with(&saves);
    tab.host.quota.set(Some(tab.bytes_stored()));
    tab.play('F');
    assert_eq!(tab.notices(), [Notice::Store(StoreError::Full)]);
    assert_eq!((tab.reopened().history().len(), tab.history().len()), (50, 51));
    let doomed = tab.history()[..5].to_vec();
    tab.act(|library: &mut Library, cx| library.delete(&doomed, cx));
    let mut later = tab.reopened();
    assert_eq!((later.moves(), later.record().wins, later.history().len()), ("F".into(), 1, 46));
}

#[test]
fn games_that_have_parted_are_two_games() {
    let mut here = Tab::with(&[("oware.campaign", &game_save(START, "Fb"))]);
    let mut there = Tab::fresh();
    there.restore(&here.back_up()).unwrap();
    here.open(Venue::Campaign);
    here.play_out();
    there.play_badly();
    for _ in 0..2 {
        here.restore(&there.back_up()).unwrap();
        there.restore(&here.back_up()).unwrap();
    }
    for mut tab in [here.reopened(), there.reopened()] {
        assert_eq!(tab.record(), Tally { wins: 1, draws: 0, losses: 1, stars: 3 });
        assert_eq!(tab.history().len(), 2);
    }
}

#[test]
fn games_that_parted_in_the_first_format_are_two_games_as_well() {
    let device = |moves: &str, verdict: &str| {
        let result = format!(r#"{{"game":500,"rung":1,"verdict":"{verdict}","stars":0}}"#);
        let ladder = format!(r#"{{"version":1,"data":{{"results":[{result}]}}}}"#);
        let games = history(1).replace("practice", "campaign").replace(LOST_GAME, moves);
        Tab::with(&[("oware.ladder", &ladder), ("oware.games", &games)])
    };
    let mut here = device(LOST_GAME, "loss");
    let backup = device("FbEbDfBcCcFeCbDfAeDaEfDeEbFcBe", "loss").back_up();
    for added in [1, 0] {
        assert_eq!(here.restore(&backup).unwrap().count("backup.games"), added);
        assert_eq!((here.record().losses, here.history().len()), (2, 2));
    }
}

#[test]
fn losing_from_an_old_backup_leaves_the_win() {
    let mut tab = Tab::with(&[("oware.campaign", &game_save(START, "Fb"))]);
    let old = tab.back_up();
    tab.open(Venue::Campaign);
    tab.tap(Playing::ask_for_hint);
    tab.wait();
    tab.play_out();
    tab.start(NewGame::at(Venue::Campaign));
    assert_eq!(tab.restore(&old).unwrap().resumed, [Venue::Campaign.into()]);
    tab.play_badly();
    assert_eq!(tab.verdicts(), [Verdict::Win, Verdict::Loss]);
    assert_eq!(tab.record(), Tally { wins: 1, draws: 0, losses: 1, stars: 2 });
}

#[test]
fn a_backup_says_what_it_will_add_and_leaves_the_settings() {
    let backup = App::read_backup(include_bytes!("../fixtures/backup-1.json")).unwrap();
    let mut tab = Tab::fresh();
    tab.play('A');
    let (before, told) = (tab.saves(), tab.app.weigh(&backup));
    assert_eq!(tab.saves(), before);
    let counts = ["games", "results", "stars", "puzzles", "exercises"]
        .map(|it| told.count(&format!("backup.{it}")));
    assert_eq!(counts, [1, 3, 2, 3, 4]);
    assert_eq!(told.resumed, [Venue::Practice.into(), Venue::TwoPlayers.into()]);
    assert_eq!((&told.left_out[..], told.other_settings), (&[Venue::Campaign.into()][..], true));
    assert_eq!(tab.restore(&backup), Ok(told));
    assert_eq!(tab.app.settings().pace, Pace::Normal);
}

#[test]
fn two_tabs_that_finish_at_the_same_instant_keep_both_games() {
    let other = game_save(F_WINS, "").replace("99", "98");
    let saves = [("oware.campaign", &*game_save(F_WINS, "")), ("oware.practice", &other)];
    let mut first = Tab::with(&saves);
    let (mut second, land) = first.racing();
    second.open(Venue::Practice);
    first.play('F');
    second.play('F');
    land(&mut second);
    assert_eq!(first.reopened().history().len(), 2);
}

#[test]
fn wins_written_by_two_tabs_at_the_same_instant_both_count() {
    let mut first = Tab::at(F_WINS);
    let (mut second, land) = first.racing();
    let rival = game_save(F_WINS, "").replace("99", "98");
    second.host.shared().borrow_mut().insert("oware.campaign".into(), rival);
    second.app.catch_up();
    first.play('F');
    second.play('F');
    land(&mut second);
    first.app.catch_up();
    let mut later = first.reopened();
    assert_eq!((later.record().wins, later.history().len()), (2, 2));
}

#[test]
fn a_game_that_ends_as_another_tab_erases_everything_is_erased_too() {
    let mut eraser = Tab::at(F_WINS);
    let (mut player, land) = eraser.racing();
    eraser.history();
    eraser.app.apply(|cx| cx.store.reset());
    player.play('F');
    land(&mut player);
    for mut tab in [eraser.reopened(), eraser, player] {
        assert_eq!((tab.history().len(), tab.record()), (0, Tally::default()));
    }
}

#[test]
fn a_deleted_game_stays_deleted_in_other_tabs_until_it_is_undone() {
    let mut tab =
        Tab::with(&[("oware.games", &history(3)), ("oware.campaign", &game_save(F_WINS, ""))]);
    tab.pass_days(70);
    tab.play('F');
    let mut other = tab.reopened();
    let all = other.history().to_vec();
    tab.delete(3);
    tab.delete(0);
    other.open(Venue::Campaign);
    other.undo();
    other.redo();
    assert_eq!(other.history(), &all[1..3]);
    assert_eq!((tab.history().len(), tab.record().wins), (2, 1));
    (0..3).for_each(|_| tab.act(Library::undo_delete));
    assert_eq!(other.history(), all);
}

#[test]
fn undo_and_redo_change_neither_a_wins_stars_nor_its_date() {
    let mut tab = Tab::at(F_WINS);
    tab.play('F');
    let won = tab.history().to_vec();
    tab.pass_days(4);
    tab = tab.reopened();
    tab.undo();
    tab.redo();
    assert_eq!((tab.played().stars_at_stake(), tab.record().stars), (3, 3));
    assert_eq!(tab.history(), won);
}

#[test]
fn a_game_that_is_finished_again_counts_once_and_alike_everywhere() {
    let [win, lose]: [fn(&mut Tab); 2] = [Tab::play_out, Tab::play_badly];
    for (endings, earlier) in [([win, lose], Some(Verdict::Win)), ([lose, win], None)] {
        let mut tab = Tab::with(&[("oware.campaign", &game_save(START, "Fb"))]);
        for finish in endings {
            while tab.moves() != "Fb" {
                tab.undo();
            }
            finish(&mut tab);
        }
        assert_eq!(tab.played().earlier_verdict(), earlier);
        let stars = tab.played().stars_at_stake();
        assert_eq!(tab.record(), Tally { wins: 1, draws: 0, losses: 0, stars });
        assert_eq!(tab.reopened().verdicts(), [Verdict::Win]);
    }
}

#[test]
fn a_game_finished_in_the_first_format_is_not_counted_again() {
    let ladder =
        r#"{"version":1,"data":{"results":[{"game":99,"rung":1,"verdict":"loss","stars":0}]}}"#;
    let games = history_from(99, 1).replace("practice", "campaign");
    let campaign = game_save(START, LOST_GAME);
    let mut tab = Tab::with(&[
        ("oware.campaign", &campaign),
        ("oware.ladder", ladder),
        ("oware.games", &games),
    ]);
    while tab.played().can_undo() {
        tab.undo();
    }
    tab.play_out();
    assert_eq!(tab.record(), Tally { wins: 1, draws: 0, losses: 0, stars: 1 });
    assert_eq!(tab.reopened().verdicts(), [Verdict::Win]);
}

#[test]
fn games_are_found_by_words_moves_mode_and_result() {
    let mut tab =
        Tab::with(&[("oware.games", &history(3)), ("oware.campaign", &game_save(F_WINS, ""))]);
    tab.play('F');
    tab.history();
    let found = |words, venue, verdict| tab.found(words, venue, verdict);
    assert_eq!([found("", None, None), found(" KWAKU 01-03", None, None)], [4, 1]);
    assert_eq!([found("FbBf", None, None), found("Ama", None, None)], [3, 0]);
    assert_eq!(found("", Some(Venue::Practice), None), 3);
    assert_eq!(found("", Some(Venue::Practice), Some(Verdict::Win)), 0);
    assert_eq!(found("", None, Some(Verdict::Win)), 1);
}

#[test]
fn a_full_store_is_mentioned_again_for_each_game_that_it_loses() {
    let mut tab = Tab::at(F_WINS);
    tab.host.fault.set(Some(StoreError::Full));
    tab.play('B');
    tab.undo();
    assert_eq!(tab.host.reminders.get(), 0);
    tab.play('F');
    assert_eq!(tab.host.reminders.get(), 1);
}

#[test]
fn a_day_is_found_however_it_is_written() {
    // From 1 January 2026, for two years.
    let days = (0..730).fold(history(730), |games, day| {
        games.replace(&format!(r#""day":{day},"#), &format!(r#""day":{},"#, 20_454 + day))
    });
    let mut tab = Tab::with(&[("oware.games", &days)]);
    tab.history();
    for (words, count) in [
        ("3 March 2026", 1),
        ("March 3rd, 2026", 1),
        ("03 mar", 2),
        ("29/12/2026", 1),
        ("12/29/26", 1),
        ("29.12.2026", 1),
        ("2026-03-03 kwaku", 1),
        ("2026-03", 31),
        ("March 2027", 31),
        ("31/11/2026", 0),
    ] {
        assert_eq!(tab.found(words, None, None), count, "{words}");
    }
}

#[test]
fn one_damaged_letter_costs_one_game_at_most() {
    let list = history(3);
    for at in list.find("[").unwrap()..list.len() {
        let damaged = format!("{}m{}", &list[..at], &list[at + 1..]);
        let mut tab = Tab::with(&[("oware.games", &damaged)]);
        let left = tab.history().len();
        assert!(left >= 2 && tab.reopened().history().len() == left, "{damaged}");
    }
}

#[test]
fn a_damaged_list_in_a_full_store_opens_and_no_copy_is_claimed() {
    let mut sound = Tab::with(&[("oware.games", &history(50))]);
    sound.history();
    let (key, list) =
        sound.saves().into_iter().find(|it| it.0.starts_with("oware.games.")).unwrap();
    let damaged = list.replacen("practice", "practicm", 1);
    let mut tab = Tab::with(&[(&key, &damaged)]);
    tab.host.quota.set(Some(tab.bytes_stored()));
    assert_eq!(tab.history().len(), 49);
    let told = Notice::Damaged { save: "games".into(), is_partly: true, is_copied: false };
    assert_eq!((tab.notices()[0].clone(), tab.stored(&key)), (told, Some(damaged)));
    tab.delete(0);
    assert_eq!(tab.reopened().history().len(), 48);
    assert!(tab.saves().values().any(|it| it.contains("practicm")));
}

#[test]
fn undoing_a_deletion_in_a_full_store_is_stored_or_is_refused() {
    for (room_lost, left) in [(0, 90), (500, 59)] {
        let mut tab = Tab::fresh();
        tab.restore(&backup_of(90)).unwrap();
        tab.host.quota.set(Some(tab.bytes_stored() - room_lost));
        let doomed = tab.history()[..31].to_vec();
        tab.act(|library: &mut Library, cx| library.delete(&doomed, cx));
        tab.act(Library::undo_delete);
        assert_eq!((tab.history().len(), tab.reopened().history().len()), (left, left));
        let offer = tab.activity::<Library>().last_deleted();
        assert_eq!(offer.is_some_and(|it| it.contains("no room")), left == 59);
    }
}

#[test]
fn the_store_is_safeguarded_once_there_is_something_to_lose() {
    let mut tab = Tab::fresh();
    tab.play_well();
    assert!(!tab.host.is_safeguarded.get());
    tab.play_out();
    assert!(tab.host.is_safeguarded.get());
}
