//! Which games are rated, what it costs to leave one, and the opponent who is the player's equal.

mod common;

use common::{F_WINS, Tab, game, house, rung};
use oware_engine::{Opponent, Rung};
use oware_play::{
    Event, Match, Mode, NewGame, Rating, Setup, Venue, Verdict,
    activities::{Aid, Analysing, Playing, Seated},
};

/// Glickman's formulas give these for 600 ± 500 against 500 ± 30.
const AFTER_A_WIN: u16 = 779;
const AFTER_A_LOSS: u16 = 283;

impl Tab {
    fn points(&mut self) -> Vec<u16> {
        self.progress().career().points
    }

    fn under_way(mode: Mode) -> Tab {
        let mut tab = Tab::fresh();
        tab.open(mode);
        (0..4).for_each(|_| tab.play_well());
        tab
    }

    fn asked(&self) -> Option<Aid> {
        self.activity::<Playing>().asked()
    }

    fn new_game(&mut self) {
        self.send(Event::Start(Setup { rung: Some(rung(1)), ..Setup::rematch(self.mode) }));
        self.wait();
    }

    fn with_equal(&self) -> &Match {
        self.app.match_at(Venue::Equal).expect("a game")
    }

    fn play_equal(&mut self) {
        let best = Opponent::Rung(Rung::MASTER).choose(self.with_equal().game(), 0);
        self.act(|it: &mut Playing, cx| it.sow(best.expect("a move"), cx));
        self.wait_briefly();
    }
}

#[test]
fn a_game_won_without_help_is_rated_once() {
    let mut tab = Tab::fresh();
    assert!(tab.status::<Playing>().contains("Rated, unless you take a hint or undo"));
    tab.play_out();
    assert_eq!(tab.points(), [600, AFTER_A_WIN]);
    tab.send(Event::Undo);
    assert_eq!(tab.asked(), None);
    tab.play_out();
    assert_eq!(tab.reopened().points(), [600, AFTER_A_WIN]);
    assert!(tab.app.career().rating.is_provisional());
}

#[test]
fn other_games_are_not_rated() {
    let (start, practice) = (F_WINS.parse().ok(), Setup::rematch(Mode::Practice));
    for setup in [Setup { start, ..practice }, Setup::rematch(Mode::TwoPlayers)] {
        let mut tab = Tab::fresh();
        tab.open(setup.mode);
        tab.send(Event::Start(setup));
        tab.play_out();
        assert_eq!(tab.points(), [600]);
    }
}

#[test]
fn an_aid_in_the_first_moves_only_makes_the_game_unrated() {
    let aids: [fn(&mut Tab); 3] = [
        |tab| tab.act(Playing::undo),
        |tab| tab.act(Playing::ask_for_hint),
        |tab| tab.use_aids(true, false),
    ];
    for take in aids {
        let mut tab = Tab::fresh();
        tab.play_well();
        take(&mut tab);
        assert_eq!((tab.asked(), tab.played().is_rated()), (None, false));
        tab.play_out();
        assert_eq!(tab.reopened().points(), [600]);
    }
}

#[test]
fn a_later_aid_asks_first_and_then_counts_as_a_loss() {
    for aid in [Aid::Undo, Aid::Hint, Aid::Warnings] {
        let mut tab = Tab::under_way(Mode::Campaign);
        let before = tab.played().clone();
        let ask = |tab: &mut Tab| match aid {
            Aid::Undo => tab.act(Playing::undo),
            Aid::Hint => tab.act(Playing::ask_for_hint),
            _ => tab.use_aids(true, true),
        };
        ask(&mut tab);
        assert_eq!(tab.asked(), Some(aid));
        assert!(!tab.table::<Playing>().showing().aids.any());
        tab.act(Playing::keep_rated);
        assert_eq!((tab.asked(), tab.app.aids().any(), tab.played()), (None, false, &before));

        ask(&mut tab);
        (0..2).for_each(|_| tab.act(Playing::forfeit));
        assert_eq!(tab.reopened().points(), [600, AFTER_A_LOSS], "{aid:?}");
        tab.play_out();
        assert_eq!(tab.points(), [600, AFTER_A_LOSS]);
    }
}

#[test]
fn giving_up_is_a_loss_once_the_game_is_under_way() {
    let mut tab = Tab::fresh();
    tab.play_well();
    tab.new_game();
    assert_eq!(tab.points(), [600]);
    (0..4).for_each(|_| tab.play_well());
    (0..2).for_each(|_| tab.new_game());
    assert_eq!(tab.points(), [600, AFTER_A_LOSS]);
}

#[test]
fn the_analysis_board_is_no_way_round() {
    let mut tab = Tab::under_way(Mode::Practice);
    tab.enter(Analysing::new(game(&tab.moves()), 8));
    for _ in 0..3 {
        let open: &Analysing = tab.activity();
        assert!(open.toll().is_some_and(|it| it.forfeits) && open.analysis().report().is_none());
        let next = open.analysis().shown().legal_moves().next().unwrap();
        tab.act(|it: &mut Analysing, cx| it.sow(next, cx));
    }
    assert_eq!(tab.points(), [600]);
    tab.act(Analysing::spend_hint);
    assert!(tab.activity::<Analysing>().analysis().report().is_some());
    assert_eq!(tab.points(), [600, AFTER_A_LOSS]);
}

#[test]
fn an_old_backup_does_not_take_a_loss_back() {
    let mut tab = Tab::under_way(Mode::Campaign);
    let backup = tab.back_up();
    tab.open(Mode::Campaign);
    tab.new_game();
    tab.restore(&backup).unwrap();
    tab.play_out();
    assert_eq!(tab.points(), [600, AFTER_A_LOSS]);
}

#[test]
fn tabs_and_backups_merge_into_one_rating() {
    let mut first = Tab::fresh();
    let mut second = first.reopened();
    second.open(Mode::Practice);
    second.points();
    first.play_out();
    second.pass_days(1);
    second.play_out();
    let both = first.points();
    assert_eq!((both.len(), &both), (3, &second.points()));

    let mut elsewhere = Tab::fresh();
    elsewhere.host.now = first.host.now;
    let backup = first.back_up();
    assert_eq!([0; 2].map(|_| elsewhere.restore(&backup).unwrap().rated), [2, 0]);
    assert_eq!(elsewhere.reopened().points(), both);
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
        Tab::with(&[("oware.ladder", &ladder)]).progress().career().rating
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
fn the_equal_plays_at_the_players_rating_and_keeps_a_game_of_its_own() {
    let mut tab = Tab::under_way(Mode::Practice);
    let practice = tab.played().clone();
    tab.enter(Playing::new(Venue::Equal));
    assert_eq!(tab.with_equal().equal(), Some(600));
    tab.act(|it: &mut Playing, cx| it.sow(house('C'), cx));
    tab.wait_briefly();
    let seed = tab.with_equal().seed().into();
    assert_eq!(tab.with_equal().game().moves().nth(1), Opponent::Ata(600).choose(&game("C"), seed));

    let mut elsewhere = Tab::fresh();
    assert!(elsewhere.restore(&tab.back_up()).unwrap().resumed.contains(&Venue::Equal));
    assert_eq!(elsewhere.reopened().with_equal(), tab.with_equal());

    tab.enter(Playing::new(Venue::Equal));
    while !tab.with_equal().game().is_over() {
        tab.play_equal();
    }
    let points = tab.points();
    assert!(points.len() == 2 && points[1] > AFTER_A_WIN);
    assert_eq!((tab.app.equal(), tab.played()), (points[1], &practice));
    assert_eq!(tab.history().len(), 1);

    let harder = tab.app.equal() + 100;
    tab.app.apply(&mut tab.host, |cx| cx.start(NewGame::Against(harder)));
    assert_eq!(tab.with_equal().opposition(), Some(points[1] + 100));
}

#[test]
fn a_reopened_recap_does_not_give_an_old_rating_as_todays() {
    let mut tab = Tab::fresh();
    tab.play_out();
    let seed = tab.played().seed();
    let told =
        |tab: &mut Tab| oware_play::words::rating::after_game(&tab.progress().career(), seed);
    assert_eq!(told(&mut tab).unwrap(), "Your provisional rating is 779 (+179).");
    tab.open(Mode::Practice);
    tab.play_out();
    assert_eq!(told(&mut tab).unwrap(), "This game took your rating to 779 (+179) at the time.");
}
