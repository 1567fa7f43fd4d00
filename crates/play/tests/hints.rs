//! The engine's view of the campaign's position costs a hint, and only when the player agrees.

mod common;

use common::{START, Tab, game, game_save, house};
use oware_play::{
    Event, Mode,
    activities::{Analysing, Judging, Playing, Seated},
};
use oware_rules::Game;

impl Tab {
    fn hints(&self) -> Option<usize> {
        self.app.match_in(Mode::Campaign)?.hints_left(Mode::Campaign)
    }

    /// The hints that the analysis board says are left, and whether the engine has spoken.
    fn analysis(&self) -> (Option<usize>, bool) {
        let open: &Analysing = self.activity();
        (open.toll().and_then(|it| it.hints), open.analysis().report().is_some())
    }
}

#[test]
fn playing_forward_to_the_campaigns_position_asks_first() {
    let mut tab = Tab::with(&[("oware.campaign", &game_save(START, "Fb"))]);
    tab.enter(Analysing::new(game("F"), 1));
    assert_eq!(tab.analysis(), (None, true));
    tab.act(|open: &mut Analysing, cx| open.sow(house('b'), cx));
    assert_eq!((tab.analysis(), tab.hints()), ((Some(3), false), Some(3)));
    (0..2).for_each(|_| tab.act(Analysing::spend_hint));
    assert_eq!((tab.analysis(), tab.hints()), ((None, true), Some(2)));
}

#[test]
fn the_first_move_is_not_free() {
    let mut tab = Tab::fresh();
    tab.enter(Analysing::new(game(""), 0));
    assert_eq!((tab.analysis(), tab.hints()), ((Some(3), false), Some(3)));
}

#[test]
fn a_review_withholds_only_the_move_that_the_campaign_has_to_find() {
    let mut tab = Tab::with(&[("oware.campaign", &game_save(START, "Fb"))]);
    tab.enter(Judging::new(game("FbBf")));
    let tolls = [1, 2, 4, 3].map(|plies| {
        tab.act(|open: &mut Judging, cx| open.seek(plies, cx));
        tab.activity::<Judging>().toll().and_then(|it| it.hints)
    });
    assert_eq!((tolls, tab.hints()), ([None, None, None, Some(3)], Some(3)));
    tab.act(Judging::spend_hint);
    assert_eq!((tab.activity::<Judging>().toll(), tab.hints()), (None, Some(2)));
}

#[test]
fn with_no_hints_left_the_refusal_is_spoken_and_analysis_stays_quiet() {
    let mut tab = Tab::fresh();
    for is_refused in [false, false, false, true] {
        tab.play_well();
        tab.act(Playing::ask_for_hint);
        assert_eq!(tab.status::<Playing>().contains("No hints are left"), is_refused);
    }
    tab.enter(Analysing::new(Game::new(tab.played().game().position()), 0));
    tab.act(Analysing::spend_hint);
    assert_eq!(tab.analysis(), (Some(0), false));
    tab.open(Mode::Campaign);
    tab.send(Event::Hint);
    tab.play_well();
    assert!(!tab.status::<Playing>().contains("No hints"));
}

#[test]
fn a_line_stops_short_of_the_campaigns_next_move() {
    let lengths = |campaign: &str| {
        let mut tab = Tab::with(&[("oware.campaign", &game_save(START, campaign))]);
        tab.enter(Analysing::new(game("F"), 1));
        let lines = tab.activity::<Analysing>().lines();
        ['b', 'c'].map(|first| {
            lines.iter().find(|it| it.1[0].origin() == house(first)).unwrap().1.len() > 1
        })
    };
    assert_eq!((lengths("Fb"), lengths("Fc")), ([false, true], [true, false]));
}

#[test]
fn a_practice_hint_in_the_campaigns_position_asks_first() {
    let save = game_save(START, "Fb");
    let mut tab = Tab::with(&[("oware.campaign", &save), ("oware.practice", &save)]);
    tab.open(Mode::Practice);
    tab.act(Playing::ask_for_hint);
    assert!(tab.status::<Playing>().contains("Ask again") && tab.hints() == Some(3));
    tab.act(Playing::ask_for_hint);
    assert!(tab.status::<Playing>().contains("Hint: play") && tab.hints() == Some(2));

    let mut tab = Tab::fresh();
    tab.open(Mode::Practice);
    tab.act(Playing::ask_for_hint);
    assert!(tab.status::<Playing>().contains("Hint: play") && tab.hints() == Some(3));
}
