//! Whatever a release has stored opens whole.

use oware_engine::puzzle::EXTRAS_AFTER;
use oware_play::{Language, Theme};

use crate::{browser::Saves, *};

/// A file of saves, and what must be true of it.
type Fixture = (&'static str, fn(Tab));

const FIXTURES: [Fixture; 5] = [
    (include_str!("../fixtures/version-1.json"), first_release),
    (include_str!("../fixtures/version-1-keyed.json"), keyed_games),
    (include_str!("../fixtures/version-1-people.json"), people),
    (include_str!("../fixtures/version-1-training.json"), training),
    (include_str!("../fixtures/version-2.json"), second_format),
];

pub fn fixture(text: &str) -> Browser {
    Browser::with(serde_json::from_str::<serde_json::Map<_, _>>(text).expect("a fixture"))
}

fn restored(file: &str) -> Tab {
    let mut tab = Tab::fresh();
    tab.app
        .restore(&App::read_backup(file.as_bytes()).expect("a backup"), true)
        .expect("room for it");
    tab.reopened()
}

fn first_release(mut tab: Tab) {
    assert_eq!((tab.moves().as_str(), tab.played().rung()), ("FbBf", Some(rung(2))));
    assert_eq!((tab.played().hints_left(), tab.played().stars_at_stake()), (Some(2), 1));
    tab.redo();
    assert_eq!(tab.moves(), "FbBfBe");
    assert_eq!(tab.campaign().tally(rung(1)), Tally { wins: 1, draws: 1, losses: 1, stars: 2 });
    assert_eq!((tab.app.settings().pace, tab.app.settings().theme), (Pace::Fast, Theme::Light));
    assert_eq!(tab.app.match_at(Venue::TwoPlayers).expect("it was saved").game().letters(), "C");
    tab.open(Venue::Practice);
    assert_eq!(tab.moves(), "aBc");
    tab.undo();
    tab.press('C');
    assert_eq!(tab.moves(), "aCb", "Ananse's remembered reply");
    let [own] = &tab.history()[..] else { panic!("one game") };
    assert_eq!(
        (own.game(), own.accuracy, own.verdict()),
        (Some(game(LOST_GAME)), Some(61), Some(Verdict::Loss))
    );
    let finished = Topic::all().filter(|&it| tab.lessons().has_finished(it));
    assert_eq!(
        Vec::from_iter(finished),
        [Topic::Rule(Rules::Abapa, 1), Topic::Rule(Rules::Abapa, 5)]
    );
    let badges = [20_811, 20_800].map(|day| tab.app.store.get::<Dailies>().badge(Day(day)));
    assert_eq!(badges, [Badge::OnTheDay, Badge::Revealed].map(Some));
    tab.pass_days(20_812);
    tab.enter(Exercise::daily(None));
    assert_eq!(tab.status::<Exercise>(), "D is met by f, and you cannot win in time. Try again.");
    tab.enter(Exercise::trainer(Choice::Number(EXTRAS_AFTER + 1)));
    assert!(tab.activity::<Exercise>().may_go_on(), "the first extra puzzle has been solved");
    assert!(!tab.notices().iter().any(|it| !matches!(it, Notice::Store(_))));
}

fn keyed_games(mut tab: Tab) {
    assert_eq!((tab.moves().as_str(), tab.played().stars_at_stake()), ("fCa", 2));
    assert!(
        tab.app.settings().warnings && tab.app.store.get::<Terms>().opener == Some(Side::North)
    );
    assert_eq!(
        (tab.lessons().passed(Topic::Rule(Rules::Abapa, 1)), tab.lessons().is_offered),
        (1, true)
    );
    assert_eq!((tab.history().len(), tab.campaign().tally(rung(1)).stars), (1, 3));
}

fn people(mut tab: Tab) {
    assert_eq!(tab.history()[0].headline(), "Ɛsi wins by resignation");
    let (links, played) =
        (tab.link_games(), tab.app.match_at(Venue::TwoPlayers).expect("it was saved"));
    assert!(links[0].can_take_back());
    assert_eq!(links[1].route().to_string(), "#/friend/Aff_-vsMAAEBAgTGkHNpAAAAAJC-KBEx");
    assert_eq!(
        (Side::BOTH.map(|it| played.time_left(it)), played.score),
        ([897_350, 905_000].map(Some), [2, 0])
    );
    let terms = tab.app.store.get::<Terms>();
    assert_eq!(terms.clock(Venue::TwoPlayers), Some(TimeControl::TOURNAMENT));
    assert_eq!((&*terms.names[1], terms.is_face_to_face), ("Kɔfi", true));
    assert_eq!(tab.app.store.get::<Language>().0.as_deref(), Some("fr"));
}

fn training(mut tab: Tab) {
    assert_eq!((tab.points(), Training::career(&tab.app).results()), (vec![600, 779], 1));
    assert_eq!(tab.app.store.get::<Mistakes>().next_due(Day(20_801)), Some(Day(20_803)));
    assert!(Ending::numbered(2, false).is_some_and(|it| it.is_passed(&tab.app)));
    assert_eq!(tab.lessons().passed(Topic::Idea(Idea::Bait)), 1);
    let played = tab.app.match_at(Venue::Ata).expect("it was saved");
    assert_eq!((played.players.opponent(), played.game()), (Some(Opponent::Ata(800)), &game("Cd")));
    assert_eq!(
        tab.studies()[0].tree(0),
        Some(tree("[South \"Player\"] F! {[%cal YFb] Sharp} b (c)"))
    );
    tab.enter(Exercise::trainer(Choice::Any));
    assert_eq!(tab.activity::<Exercise>().source.route(), Some(Route::Trainer(Choice::Number(9))));
}

fn second_format(mut tab: Tab) {
    assert_eq!((tab.moves().as_str(), tab.played().stars_at_stake()), ("FbBf", 1));
    assert_eq!((tab.history().len(), tab.link_games().len(), tab.studies().len()), (2, 2, 1));
    assert_eq!((tab.points().len(), Training::career(&tab.app).results()), (2, 1));
    assert_eq!(tab.campaign().tally(rung(1)), Tally { wins: 1, draws: 1, losses: 1, stars: 2 });
    assert_eq!(tab.app.store.get::<Dailies>().badge(Day(20_811)), Some(Badge::OnTheDay));
    assert_eq!(tab.app.store.get::<Mistakes>().games(), 1);
    assert!(
        tab.lessons().has_finished(Topic::Rule(Rules::Abapa, 5))
            && tab.app.settings().pace == Pace::Fast
    );
    assert_eq!(Scores::current(Rules::Abapa, &tab.app), [2, 0]);
    tab.visit("#/analysis");
    assert!(!tab.activity::<Analysis>().is_engine_on(&tab.app));
    assert_eq!(
        Venue::BOARDS.map(|it| tab.app.match_at(it).map(|it| it.game().plies())),
        [4, 3, 1, 2].map(Some)
    );
}

#[test]
fn every_format_opens_whole_and_comes_through_a_backup() {
    for (saves, check) in FIXTURES {
        let mut tab = Tab::on(fixture(saves));
        check(restored(&tab.app.back_up()));
        assert_eq!(tab.notices(), []);
        assert!(tab.stored("oware.ladder").is_none_or(|it| it.contains(r#""version":2"#)));
        check(tab);
    }
}

#[test]
fn every_format_of_backup_restores_whole() {
    first_release(restored(include_str!("../fixtures/backup-1.json")));
    let later = include_str!("../fixtures/backup-1-later.json");
    [people, training].into_iter().for_each(|check| check(restored(later)));
    second_format(restored(include_str!("../fixtures/backup-2.json")));
}

#[test]
fn a_migration_that_meets_a_full_store_loses_nothing() {
    for (saves, check) in FIXTURES {
        let size: usize = fixture(saves).shared().borrow().values().map(String::len).sum();
        for room in [0, 30, 100, 300] {
            let cramped = || Tab::on(Browser { quota: Some(size + room).into(), ..fixture(saves) });
            check(cramped());
            let mut tab = cramped();
            tab.history();
            check(tab.reopened());
        }
    }
}

#[test]
fn a_migration_that_is_cut_short_at_any_write_loses_nothing() {
    for (saves, check) in FIXTURES {
        for writes in 0..20 {
            let mut dying = Tab::on(Browser { writes_left: Some(writes).into(), ..fixture(saves) });
            dying.history();
            check(dying.reopened());
        }
    }
}

#[test]
fn two_tabs_that_migrate_at_once_write_the_same() {
    for (saves, check) in FIXTURES {
        let [first, second] = [0, 5_000].map(|rolls| {
            let host = Browser { rolls: rolls.into(), ..fixture(saves) };
            let mut tab = Tab::on(host);
            tab.history();
            tab.saves()
        });
        let both = Saves::from_iter(first.clone().into_iter().chain(second));
        assert!(both.keys().eq(first.keys()));
        check(Tab::on(Browser::with(both)));
    }
}

#[test]
fn a_tab_that_still_runs_the_old_game_can_add_to_what_has_been_migrated() {
    let mut tab = Tab::on(fixture(FIXTURES[0].0));
    assert_eq!(tab.history().len(), 1);
    let late = [
        ("oware.game.1-500-500", history(1)),
        ("oware.passed", r#"{"version":1,"data":["bait/1"]}"#.into()),
    ];
    tab.host.shared().borrow_mut().extend(late.map(|(key, text)| (key.to_string(), text)));
    tab = tab.reopened();
    assert_eq!((tab.history().len(), tab.lessons().passed(Topic::Idea(Idea::Bait))), (2, 1));
    assert!(tab.lessons().has_finished(Topic::Rule(Rules::Abapa, 1)));
}

#[test]
fn first_tactics_count_towards_the_lessons_that_took_their_place() {
    let lessons = r#"{"version":1,"data":{"offered":true,"finished":["defend","endgame"]}}"#;
    let tab = Tab::with(&[
        ("oware.lessons", lessons),
        ("oware.steps", r#"{"version":1,"data":[["big-house",0]]}"#),
    ]);
    let passed = ["8", "9", "10"].map(|id| tab.lessons().passed(Topic::with_id(id).unwrap()));
    assert_eq!(passed, [2, 1, 2]);
}

#[test]
fn an_extra_puzzle_that_was_begun_keeps_its_moves_and_is_not_rated() {
    let extra = catalog().find(|it| it.number == EXTRAS_AFTER + 5).unwrap().puzzle;
    let begun = extra.setting.followed_by(&extra.best_line(&extra.setting).moves[..2]);
    let time = serde_json::json!({ "minute": 0, "offset": 0 });
    let other = serde_json::json!({ "id": { "extra": 5 }, "puzzle": extra, "game": begun, "opened": time, "touched": time });
    let save = format!(
        r#"{{"version":1,"data":{{"on_the_day":[],"solved":[],"revealed":[],"other":{other}}}}}"#
    );
    let mut tab = Tab::with(&[("oware.puzzles", &save)]);
    tab.visit("#/puzzle/5");
    tab.wait();
    assert_eq!(tab.shown::<Exercise>(), begun);
    tab.solve();
    assert_eq!(Training::career(&tab.app).results(), 0);
}
