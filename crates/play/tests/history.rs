//! No finished game is lost, and the history always agrees with the record.

mod common;

use common::{F_WINS, LOST_GAME, START, Tab, game_save, history, history_from, rung};
use oware_play::{
    ARCHIVE_SIZE, Archived, Backup, Event, Mode, Notice, Pace, Record, RestoreError, SaveKind,
    Setup, StoreError, Venue, Verdict,
    activities::{Filter, Library},
};

fn backup_of(count: usize) -> Backup {
    Tab::with(&[("oware.games", &history_from(10_000, count))]).back_up()
}

impl Tab {
    fn verdicts(&mut self) -> Vec<Verdict> {
        self.history().iter().filter_map(Archived::verdict).collect()
    }

    fn record(&self) -> Record {
        self.app.ladder().record(rung(1))
    }

    /// Plays the first house that can be played, to the end.
    fn play_badly(&mut self) {
        self.open(Mode::Campaign);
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
    let before = roomy.host.store.borrow().clone();
    let empty = roomy.bytes_stored();
    assert_eq!(roomy.restore(&backup).unwrap().games, 301);
    // The last of these fails only at the very last write.
    for quota in [empty, empty + 5_000, roomy.bytes_stored() - 1] {
        let mut tab = Tab::with(&[("oware.games", &history(20))]);
        tab.host.quota = Some(quota);
        assert_eq!(tab.restore(&backup), Err(RestoreError::Store(StoreError::Full)));
        assert_eq!((tab.history().len(), tab.record()), (20, Record::default()));
        assert_eq!(*tab.host.store.borrow(), before);
    }
}

#[test]
fn a_restore_never_writes_over_a_newer_save() {
    let mut winner = Tab::at(F_WINS);
    winner.play('F');
    let mut tab = Tab::with(&[("oware.ladder", r#"{"version":99}"#)]);
    assert_eq!(tab.restore(&winner.back_up()), Err(RestoreError::Locked));
    assert_eq!(tab.reopened().history(), []);
}

#[test]
fn thousands_of_games_are_kept_and_a_move_touches_none_of_them() {
    let mut tab = Tab::with(&[("oware.games", &history(120))]);
    let backup = backup_of(ARCHIVE_SIZE);
    tab.restore(&backup).unwrap();
    tab = tab.reopened();
    tab.play_out();
    assert_eq!(tab.app.archive().games(), [], "play has not read the history");
    assert_eq!(tab.history().len(), 5_121);
    assert_eq!(tab.restore(&backup).unwrap().games, 0);
}

#[test]
fn a_full_store_drops_no_game_and_saves_the_rest_once_there_is_room() {
    let saves = [("oware.campaign", &*game_save(F_WINS, "")), ("oware.games", &history(50))];
    let mut tab = Tab::with(&saves);
    tab.host.quota = Some(tab.bytes_stored());
    tab.play('F');
    assert_eq!(tab.host.notices, [Notice::Store(StoreError::Full)]);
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
    here.open(Mode::Campaign);
    here.play_out();
    there.play_badly();
    for _ in 0..2 {
        here.restore(&there.back_up()).unwrap();
        there.restore(&here.back_up()).unwrap();
    }
    for mut tab in [here.reopened(), there.reopened()] {
        assert_eq!(tab.record(), Record { wins: 1, draws: 0, losses: 1, stars: 3 });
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
        assert_eq!(here.restore(&backup).unwrap().games, added);
        assert_eq!((here.record().losses, here.history().len()), (2, 2));
    }
}

#[test]
fn losing_from_an_old_backup_leaves_the_win_and_refunds_nothing() {
    let mut tab = Tab::with(&[("oware.campaign", &game_save(START, "Fb"))]);
    let old = tab.back_up();
    tab.open(Mode::Campaign);
    tab.send(Event::Hint);
    tab.wait();
    tab.play_out();
    tab.send(Event::Start(Setup::rematch(Mode::Campaign)));
    assert_eq!(tab.restore(&old).unwrap().resumed, [Venue::Campaign]);
    assert_eq!(
        (tab.played().hints_left(Mode::Campaign), tab.played().stars_at_stake()),
        (Some(2), 2)
    );
    tab.play_badly();
    assert_eq!(tab.verdicts(), [Verdict::Win, Verdict::Loss]);
    assert_eq!(tab.record(), Record { wins: 1, draws: 0, losses: 1, stars: 2 });
}

#[test]
fn a_longer_copy_of_the_game_refunds_no_undo_or_hint() {
    let mut tab = Tab::with(&[("oware.campaign", &game_save(START, "FbBf"))]);
    let longer = Tab::with(&[("oware.campaign", &game_save(START, "FbBfBe"))]).back_up();
    tab.send(Event::Undo);
    tab.send(Event::Hint);
    tab.wait();
    tab.restore(&longer).unwrap();
    let played = tab.played();
    assert_eq!((played.game().plies(), played.stars_at_stake()), (6, 1));
    assert_eq!(played.hints_left(Mode::Campaign), Some(2));
}

#[test]
fn a_backup_says_what_it_will_add_and_leaves_the_settings() {
    let backup = Backup::read(include_bytes!("fixtures/backup-1.json")).unwrap();
    let mut tab = Tab::fresh();
    tab.play('A');
    let (before, mut told) = (tab.host.store.borrow().clone(), None);
    tab.app.apply(&mut tab.host, |cx| told = Some(cx.weigh(&backup)));
    assert_eq!(*tab.host.store.borrow(), before);
    let told = told.unwrap();
    assert_eq!([told.games, told.results, told.stars, told.puzzles, told.lessons], [1, 3, 2, 3, 2]);
    assert_eq!(told.resumed, [Venue::Practice, Venue::TwoPlayers]);
    assert_eq!((&told.left_out[..], told.other_settings), (&[Venue::Campaign][..], true));
    assert_eq!(tab.restore(&backup), Ok(told));
    assert_eq!(tab.app.settings().pace, Pace::Normal);
}

#[test]
fn two_tabs_that_finish_at_the_same_instant_keep_both_games() {
    let other = game_save(F_WINS, "").replace("99", "98");
    let saves = [("oware.campaign", &*game_save(F_WINS, "")), ("oware.practice", &other)];
    let mut first = Tab::with(&saves);
    let (mut second, land) = first.racing();
    second.open(Mode::Practice);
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
    second.host.store.borrow_mut().insert("oware.campaign".into(), rival);
    second.send(Event::Refresh);
    first.play('F');
    second.play('F');
    land(&mut second);
    first.send(Event::Refresh);
    let mut later = first.reopened();
    assert_eq!((later.record().wins, later.history().len()), (2, 2));
}

#[test]
fn a_game_that_ends_as_another_tab_erases_everything_is_erased_too() {
    let mut eraser = Tab::at(F_WINS);
    let (mut player, land) = eraser.racing();
    eraser.history();
    eraser.send(Event::Reset);
    player.play('F');
    land(&mut player);
    for mut tab in [eraser.reopened(), eraser, player] {
        assert_eq!((tab.history().len(), tab.record()), (0, Record::default()));
    }
}

#[test]
fn a_deleted_game_stays_deleted_in_other_tabs_until_it_is_undone() {
    let mut tab =
        Tab::with(&[("oware.games", &history(3)), ("oware.campaign", &game_save(F_WINS, ""))]);
    tab.host.now.minute = 100_000;
    tab.play('F');
    let mut other = tab.reopened();
    let all = other.history().to_vec();
    tab.delete(3);
    tab.delete(0);
    other.open(Mode::Campaign);
    other.send(Event::Undo);
    other.send(Event::Redo);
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
    tab.host.now.minute += 5_000;
    tab = tab.reopened();
    tab.send(Event::Undo);
    tab.send(Event::Redo);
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
                tab.send(Event::Undo);
            }
            finish(&mut tab);
        }
        assert_eq!(tab.played().earlier_verdict(), earlier);
        let stars = tab.played().stars_at_stake();
        assert_eq!(tab.record(), Record { wins: 1, draws: 0, losses: 0, stars });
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
        tab.send(Event::Undo);
    }
    tab.play_out();
    assert_eq!(tab.record(), Record { wins: 1, draws: 0, losses: 0, stars: 1 });
    assert_eq!(tab.reopened().verdicts(), [Verdict::Win]);
}

#[test]
fn games_are_found_by_words_moves_mode_and_result() {
    let mut tab =
        Tab::with(&[("oware.games", &history(3)), ("oware.campaign", &game_save(F_WINS, ""))]);
    tab.play('F');
    tab.history();
    let found = |words: &str, mode, verdict| {
        let mut filter = Filter::default();
        (filter.words, filter.mode, filter.verdict) = (words.into(), mode, verdict);
        filter.apply(tab.app.archive()).len()
    };
    assert_eq!([found("", None, None), found(" KWAKU 01-03", None, None)], [4, 1]);
    assert_eq!([found("FbBf", None, None), found("Ama", None, None)], [3, 0]);
    assert_eq!(found("", Some(Mode::Practice), None), 3);
    assert_eq!(found("", Some(Mode::Practice), Some(Verdict::Win)), 0);
    assert_eq!(found("", None, Some(Verdict::Win)), 1);
}

#[test]
fn a_full_store_is_mentioned_again_for_each_game_that_it_loses() {
    let mut tab = Tab::at(F_WINS);
    tab.host.fault = Some(StoreError::Full);
    tab.play('B');
    tab.send(Event::Undo);
    assert_eq!(tab.host.reminders, 0);
    tab.play('F');
    assert_eq!(tab.host.reminders, 1);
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
        let mut filter = Filter::default();
        filter.words = words.into();
        assert_eq!(filter.apply(tab.app.archive()).len(), count, "{words}");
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
    let damaged = history(50).replacen("practice", "practicm", 1);
    let mut tab = Tab::with(&[("oware.games", &damaged)]);
    tab.host.quota = Some(tab.bytes_stored());
    assert_eq!(tab.history().len(), 49);
    let told = Notice::Damaged { kind: SaveKind::Archive, is_partly: true, is_copied: false };
    assert_eq!((tab.host.notices[0], tab.stored("oware.games")), (told, Some(damaged)));
    tab.delete(0);
    assert_eq!(tab.reopened().history().len(), 48);
    assert!(tab.host.store.borrow().values().any(|it| it.contains("practicm")));
}

#[test]
fn undoing_a_deletion_in_a_full_store_is_stored_or_is_refused() {
    for (room_lost, left) in [(0, 90), (500, 59)] {
        let mut tab = Tab::fresh();
        tab.restore(&backup_of(90)).unwrap();
        tab.host.quota = Some(tab.bytes_stored() - room_lost);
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
    assert!(!tab.host.is_safeguarded);
    tab.play_out();
    assert!(tab.host.is_safeguarded);
}
