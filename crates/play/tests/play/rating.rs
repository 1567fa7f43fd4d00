//! Which games are rated, and the opponent who is the player's equal.

use oware_play::game::{Ratings, rating::Rating};

use crate::*;

/// Glickman's formulas give these for 600 ± 500 against 500 ± 30.
const AFTER_A_WIN: u16 = 779;
const AFTER_A_LOSS: u16 = 283;
const RATED: NewGame = NewGame {
    mode: Mode { venue: Venue::Ata, rules: Rules::Abapa },
    opponent: Some(Opponent::Ata(500)),
    start: None,
    is_rated: true,
    is_guided: false,
};

impl Tab {
    fn rated(moves: usize) -> Tab {
        let mut tab = Tab::fresh();
        tab.start(RATED);
        tab.open(Venue::Ata);
        (0..moves).for_each(|_| tab.play_well());
        tab
    }
}

#[test]
fn a_rated_game_counts_once() {
    let mut tab = Tab::rated(0);
    tab.play_out();
    tab.undo();
    assert!(tab.played().is_over());
    assert_eq!(tab.reopened().points(), [600, AFTER_A_WIN]);
    assert_eq!(tab.history()[0].record().unwrap().tag("Event"), Some("Rated game"));
}

#[test]
fn no_other_game_is_rated() {
    for venue in Venue::BOARDS {
        let mut tab = Tab::fresh();
        tab.start(NewGame { is_rated: venue != Venue::Ata, ..NewGame::at(venue) });
        tab.open(venue);
        tab.play_out();
        assert_eq!(tab.points().len(), 1, "{venue:?}");
    }
}

#[test]
fn a_rated_game_has_no_help_whatever_the_settings() {
    let mut tab = Tab::rated(4);
    let before = tab.played();
    tab.configure(|it| it.warnings = true);
    tab.undo();
    tab.act(Playing::ask_for_hint);
    let showing = tab.board::<Playing>().showing.clone();
    assert_eq!((tab.played(), showing.hint, showing.warnings), (before, None, false));
}

#[test]
fn replacing_a_rated_game_resigns_it_once_it_is_under_way() {
    let mut tab = Tab::rated(0);
    tab.start(RATED);
    assert_eq!(tab.points(), [600]);
    tab.play_well();
    (0..2).for_each(|_| tab.start(RATED));
    assert_eq!(tab.points(), [600, AFTER_A_LOSS]);
    assert_eq!(
        Vec::from_iter(tab.history().iter().map(|it| it.stop)),
        [Some(Stop::Resigned(Side::South))]
    );
}

#[test]
fn an_old_backup_does_not_take_a_loss_back() {
    let mut tab = Tab::rated(4);
    let backup = tab.back_up();
    tab.start(RATED);
    tab.restore(&backup).unwrap();
    assert!(tab.played().is_under_way() && !tab.played().is_rated);
    tab.play_out();
    assert_eq!(tab.points(), [600, AFTER_A_LOSS]);
}

#[test]
fn two_devices_merge_into_one_rating() {
    let [mut first, mut second] = [Tab::rated(0), Tab::fresh().reopened()];
    first.play_out();
    second.pass_days(1);
    second.start(RATED);
    second.open(Venue::Ata);
    second.play_out();
    let backups = [second.back_up(), first.back_up()];
    for (tab, backup) in [&mut first, &mut second].into_iter().zip(backups) {
        assert_eq!([0; 2].map(|_| tab.restore(&backup).unwrap().count("backup.rated")), [1, 0]);
    }
    assert_eq!((first.points().len(), first.points()), (3, second.points()));
}

#[test]
fn a_rating_follows_the_campaign_only_until_the_first_rated_game() {
    let mut tab = Tab::fresh();
    tab.play_out();
    assert_eq!(tab.points(), [AFTER_A_WIN]);
    tab.start(RATED);
    tab.open(Venue::Ata);
    tab.play_out();
    let points = tab.points();
    tab.start(NewGame::at(Venue::Campaign));
    tab.open(Venue::Campaign);
    tab.play_out();
    assert_eq!((points[0], tab.points()), (AFTER_A_WIN, points));
}

#[test]
fn a_player_from_before_ratings_starts_from_the_campaign_record() {
    let start = |top: u8| {
        let result = |rung, verdict| {
            format!(r#"{{"game":{rung},"rung":{rung},"verdict":"{verdict}","stars":3}}"#)
        };
        let wins = (1..=top).map(|rung| result(rung, "win"));
        let results = Vec::from_iter(wins.chain([result(top + 1, "loss")])).join(",");
        let ladder = format!(r#"{{"version":1,"data":{{"results":[{results}]}}}}"#);
        Career::of_games(&Tab::with(&[("oware.ladder", &ladder)]).app).rating
    };
    for top in [2, 5, 8, 10] {
        let (rating, beaten) = (start(top), Opponent::Rung(rung(top)).rating());
        assert!(rating.is_provisional() && rating.points().abs_diff(beaten) < 250, "{rating:?}");
    }
}

#[test]
fn a_rating_settles_with_even_games() {
    let verdicts = [Verdict::Win, Verdict::Loss].into_iter().cycle().take(30);
    let ratings = verdicts.scan(Rating::default(), |rating, verdict| {
        *rating = rating.after(rating.points(), verdict);
        Some(*rating)
    });
    assert_eq!(ratings.take_while(|it| it.is_provisional()).count(), 9);
}

#[test]
fn ten_wins_take_a_newcomer_past_the_master() {
    let win = |rating: Rating, _| rating.after(rating.points(), Verdict::Win);
    let rating = (0..10).fold(Rating::default(), win);
    assert!(rating.points() > Opponent::Rung(Rung::MASTER).rating() && rating.is_provisional());
}

#[test]
fn ata_plays_at_the_players_rating_and_keeps_a_game_of_its_own() {
    let mut tab = Tab::fresh();
    tab.open(Venue::Ata);
    tab.play('C');
    let played = tab.played();
    assert_eq!(
        played.game().moves().nth(1),
        Opponent::Ata(600).choose(&game("C"), played.seed.into())
    );

    let mut elsewhere = Tab::fresh();
    assert_eq!(elsewhere.restore(&tab.back_up()).unwrap().resumed, [Venue::Ata.into()]);
    assert_eq!(elsewhere.reopened().app.match_at(Venue::Ata), Some(played));
}

#[test]
fn a_recap_does_not_give_an_old_rating_as_todays() {
    let mut tab = Tab::rated(0);
    tab.play_out();
    assert_eq!(Ratings::equal(&tab.app), Opponent::Ata(AFTER_A_WIN));
    let first = tab.played();
    let told = |tab: &Tab| Career::of_games(&tab.app).after_game(&first);
    assert_eq!(told(&tab).unwrap(), "Your rating is now about 779 (+179).");
    tab.start(NewGame::after(&first, &tab.app));
    tab.play_out();
    assert_eq!(told(&tab).unwrap(), "This game took your rating to 779 (+179) at the time.");
}
