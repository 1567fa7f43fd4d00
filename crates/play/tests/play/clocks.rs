//! Clocks, the ways to stop a game, a match across a table, and tournament conditions.

use crate::*;

impl Tab {
    /// Two players on 3 minutes and 2 seconds, with North to move.
    fn timed() -> Tab {
        let mut tab = Tab::fresh();
        tab.app.apply(|cx| {
            Terms::choose_clock(Venue::TwoPlayers, Some(TimeControl::FAST), cx);
        });
        tab.open(Venue::TwoPlayers);
        tab.think(9_000);
        tab.play('F');
        tab
    }

    /// Lets the seeds come to rest, starts the clock as the page does, and waits.
    fn think(&mut self, millis: u64) {
        let side = self.activity::<Playing>().on_the_clock(&self.app, &self.board::<Playing>());
        self.act(|it: &mut Playing, cx| it.run_clock(side, cx));
        self.pass_millis(millis);
    }

    fn clocks(&self) -> [u32; 2] {
        let left = |side| self.activity::<Playing>().time_left(side, &self.app);
        Side::BOTH.map(|side| left(side).expect("a clock"))
    }

    fn stop(&mut self, stop: Stop) {
        self.act(|it: &mut Playing, cx| it.stop(stop, cx));
    }
}

#[test]
fn thinking_is_charged_but_sowing_and_the_date_are_not() {
    let mut tab = Tab::timed();
    tab.pass_millis(4_000);
    tab.think(7_000);
    tab.pass_days(1);
    assert_eq!(tab.clocks(), [182_000, 173_000]);
    tab.play('b');
    assert_eq!(tab.clocks(), [182_000, 175_000]);
}

#[test]
fn a_clock_rests_while_the_page_is_hidden_or_left_and_survives_a_reload() {
    let mut tab = Tab::timed();
    tab.think(5_000);
    tab.host.is_hidden.set(true);
    tab.think(600_000);
    tab.host.is_hidden.set(false);
    tab.think(1_000);
    tab.app.open(());
    tab.pass_millis(600_000);
    let mut reloaded = tab.reopened();
    reloaded.open(Venue::TwoPlayers);
    assert_eq!(reloaded.clocks(), [182_000, 174_000]);
}

#[test]
fn two_windows_charge_the_same_time_once() {
    let mut tab = Tab::timed();
    let mut other = tab.reopened();
    other.open(Venue::TwoPlayers);
    for window in [&mut tab, &mut other] {
        window.think(10_000);
    }
    for window in [&mut tab, &mut other] {
        window.app.open(());
    }
    assert_eq!(other.clocks(), [182_000, 170_000]);
}

#[test]
fn undo_gives_no_time_back_and_no_second_increment() {
    let mut tab = Tab::timed();
    tab.think(10_000);
    tab.play('b');
    for _ in 0..3 {
        tab.undo();
        tab.redo();
    }
    assert_eq!(tab.clocks(), [182_000, 172_000]);
}

#[test]
fn time_spent_before_a_redo_is_charged() {
    let mut tab = Tab::timed();
    tab.play('b');
    tab.undo();
    tab.think(10_000);
    tab.redo();
    assert_eq!(tab.clocks(), [182_000, 172_000]);
}

#[test]
fn a_step_that_cannot_be_taken_leaves_the_clock_running() {
    let mut tab = Tab::timed();
    tab.think(1_000);
    tab.redo();
    tab.pass_millis(1_000);
    assert_eq!(tab.clocks(), [182_000, 178_000]);
    tab.undo();
    tab.think(1_000);
    tab.undo();
    tab.pass_millis(1_000);
    assert_eq!(tab.clocks(), [178_000, 178_000]);
}

#[test]
fn a_move_made_too_late_loses_and_the_record_tells_it_all() {
    let mut tab = Tab::timed();
    tab.think(61_500);
    tab.play('b');
    tab.think(182_000);
    tab.play('B');
    tab.undo();
    assert_eq!(tab.moves(), "Fb");
    assert_eq!(tab.status::<Playing>(), "South ran out of time. North wins on time.");
    let mut there = Tab::fresh();
    there.restore(&tab.back_up()).unwrap();
    let own = &there.history()[0];
    assert!(own.details().ends_with("3 min + 2 s"));
    let text = own.record().unwrap().to_string();
    for part in [
        r#"[Result "0-1"]"#,
        r#"[TimeControl "180+2"]"#,
        "F { [%clk 0:03:02] } b { [%clk 0:02:00] }",
    ] {
        assert!(text.contains(part), "{text}");
    }
    let record = &oware_rules::record::read(text.as_bytes()).unwrap()[0];
    assert_eq!(Stop::of(record), Some(Stop::OutOfTime(Side::South)));
}

#[test]
fn a_clock_of_your_own_is_checked() {
    assert_eq!(TimeControl::typed([" 15", "", "5 "]), Some(TimeControl::TOURNAMENT));
    assert_eq!(TimeControl::typed(["180", "", ""]).map(TimeControl::seconds), Some(0));
    for (minutes, seconds) in [("0", "5"), ("181", "0"), ("5", "61"), ("1.5", "0"), ("", "")] {
        assert_eq!(TimeControl::typed([minutes, "", seconds]), None);
    }
    assert_eq!([1, 59_001, 900_000].map(oware_play::game::reading), ["0:01", "1:00", "15:00"]);
}

#[test]
fn resigning_to_the_computer_is_a_loss_that_cannot_be_undone() {
    let mut tab = Tab::fresh();
    tab.play('F');
    tab.stop(Stop::Agreed);
    tab.stop(Stop::Resigned(Side::North));
    assert!(!tab.played().is_over());
    tab.stop(Stop::Resigned(Side::South));
    tab.stop(Stop::Resigned(Side::South));
    tab.undo();
    assert_eq!(tab.reopened().played().verdict(), Some(Verdict::Loss));
    assert_eq!(tab.campaign().tally(rung(1)).losses, 1);
    assert_eq!(tab.history().len(), 1);
}

#[test]
fn a_match_keeps_its_names_and_score_and_the_opener_alternates() {
    let mut tab = Tab::fresh();
    tab.app.apply(|cx| Terms::name_player(Side::North, Name::new("Kɔfi"), cx));
    tab.open(Venue::TwoPlayers);
    LOST_GAME.chars().for_each(|letter| tab.play(letter));
    tab.start(NewGame::at(Venue::TwoPlayers));
    // Neither move leaves its row, so the seeds divide evenly.
    "aA".chars().for_each(|letter| tab.play(letter));
    tab.stop(Stop::Agreed);
    let score = |tab: &Tab| Scores::text(tab.played().score_with_result(), tab.played().players);
    assert_eq!(score(&tab), "South ½–1½ Kɔfi");
    tab.app.apply(|cx| Scores::reset(Rules::Abapa, cx));
    assert_eq!(score(&tab), "South 0–0 Kɔfi");
    assert_eq!(tab.history()[0].record().unwrap().tag("North"), Some("Kɔfi"));
    assert_eq!(tab.found("kofi", None, None), 2);
}

#[test]
fn tournament_conditions_take_every_aid_away_but_not_the_spoken_counts() {
    let mut tab = Tab::fresh();
    tab.configure(|it| it.tournament = true);
    tab.configure(|it| it.warnings = true);
    tab.play('F');
    tab.undo();
    tab.act(Playing::ask_for_hint);
    let board = tab.board::<Playing>();
    let showing = &board.showing;
    assert!(!showing.previews && !showing.numerals && !showing.warnings);
    assert_eq!((showing.hint, tab.moves().len(), tab.played().stars_at_stake()), (None, 2, 3));
    assert!(board.look(house('F')).name.contains("seed"));
}

#[test]
fn tournament_conditions_take_redo_away_too() {
    let mut tab = Tab::fresh();
    tab.play('F');
    tab.undo();
    tab.configure(|it| it.tournament = true);
    tab.redo();
    assert_eq!(tab.moves(), "");
}

#[test]
fn a_replay_does_not_stop_the_clock() {
    let tab = Tab::timed();
    let mut board = tab.board::<Playing>();
    board.replay(1);
    while board.tick().wait.is_some() {
        assert_eq!(tab.activity::<Playing>().on_the_clock(&tab.app, &board), Some(Side::North));
    }
}

#[test]
fn the_computer_is_charged_only_while_it_can_think() {
    let mut tab = Tab::fresh();
    tab.app.apply(|cx| Terms::choose_clock(Venue::Practice, Some(TimeControl::FAST), cx));
    tab.open(Venue::Practice);
    tab.press('F');
    // The engine falls silent, fails to load for an hour, and then works.
    for (has_no_engine, millis) in [(false, 8_000), (true, 3_600_000), (false, 1_000)] {
        tab.host.has_no_engine.set(has_no_engine);
        tab.tap(|it: &mut Playing, cx| it.run_clock(Some(Side::North), cx));
        tab.pass_millis(millis);
    }
    tab.wait();
    assert_eq!(Side::BOTH.map(|it| tab.played().time_left(it)), [182_000, 181_000].map(Some));
}

#[test]
fn a_score_belongs_to_the_two_people_wherever_they_sit() {
    let seat = |tab: &mut Tab, names: [&str; 2]| {
        for (side, name) in Side::BOTH.into_iter().zip(names) {
            tab.app.apply(|cx| Terms::name_player(side, Name::new(name), cx));
        }
        let promised = Scores::current(Rules::Abapa, &tab.app);
        tab.start(NewGame::at(Venue::TwoPlayers));
        assert_eq!(tab.app.match_at(Venue::TwoPlayers).unwrap().score, promised);
        promised
    };
    let mut tab = Tab::fresh();
    tab.open(Venue::TwoPlayers);
    seat(&mut tab, ["Ama", "Kɔfi"]);
    LOST_GAME.chars().for_each(|letter| tab.play(letter));
    assert_eq!(seat(&mut tab, ["Esi", "Kɔfi"]), [0, 0]);
    let mut elsewhere = Tab::fresh();
    elsewhere.restore(&tab.back_up()).unwrap();
    for mut tab in [tab.reopened(), elsewhere] {
        assert_eq!(seat(&mut tab, ["Kɔfi", "Ama"]), [2, 0]);
    }
}

#[test]
fn a_games_board_stays_flipped_after_a_reload_and_no_other_turns() {
    let mut tab = Tab::fresh();
    tab.tap(Playing::flip);
    tab = tab.reopened();
    assert_eq!(tab.board::<Playing>().showing.facing, Side::North);
    tab.open(Venue::Practice);
    assert_eq!(tab.board::<Playing>().showing.facing, Side::South);
}

#[test]
fn a_shared_review_says_how_the_game_was_stopped_and_names_nobody() {
    let mut tab = Tab::timed();
    tab.app.apply(|cx| Terms::name_player(Side::North, Name::new("Kɔfi"), cx));
    tab.stop(Stop::Resigned(Side::North));
    let (link, _) = tab.subject("#/review?moves=F").shared();
    let there = Tab::fresh().subject(&Route::Review(link).to_string());
    assert_eq!(
        library::sentences::heading(&there.record, there.players),
        "South wins by resignation."
    );
}
