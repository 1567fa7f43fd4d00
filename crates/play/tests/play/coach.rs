//! The coach's review, from its story to the last retry, and its help during play.

use oware_engine::{
    coach::{Contrast, Move},
    random_opening,
};
use oware_play::{
    board::claims::tell,
    review::{Step, Tour},
};

use oware_play::board::Status;

use crate::*;

use oorandom::Rand32;

/// North's f takes A, unless South plays it.
const A_IS_WEAK: &str = "1-4-4-4-0-5-4-4-0-0-4-1-8-9-S";

impl Tab {
    /// A campaign game against Yaw, with the coach at work behind its recap.
    fn after_losing() -> Tab {
        let save = game_save(START, LOST_AT_TWELVE).replace(r#""rung":1"#, r#""rung":5"#);
        let mut tab = Tab::with(&[("oware.campaign", &save)]);
        let review = Review::of_match(Venue::Campaign.into(), &tab.app).expect("a game");
        tab.app.prepare(review);
        tab
    }

    fn lead(&mut self, change: impl FnOnce(&mut Tour)) -> String {
        self.tap(|it: &mut Review, _| change(&mut it.tour));
        self.status::<Review>()
    }

    fn attempt(&mut self, house: House) -> String {
        self.lead(Tour::try_again);
        self.tap(|it: &mut Review, cx| it.sow(house, cx));
        self.status::<Review>()
    }

    fn tour(&self) -> &Tour {
        &self.activity::<Review>().tour
    }
}

#[test]
fn the_recaps_lesson_leads_through_a_moment_and_its_lines_to_a_retry() {
    let mut tab = Tab::after_losing();
    assert_eq!(tab.activity::<Review>().lesson().1, None);
    tab.wait_briefly();
    let (lesson, address) = tab.activity::<Review>().lesson();
    assert_eq!(lesson, "This game’s lesson: Chain, at move 12");

    tab.visit(&address.unwrap().to_string());
    let asked = tab.search().map(|it| it.question);
    assert!(!matches!(asked, Some(oware_engine::Question::Coach(_))), "the coach's work is kept");
    assert_eq!(
        tab.status::<Review>(),
        "Move 12 · Chain · Turning point E leaves A, B and C with 1 seed each, and e captures \
         them all: 6 seeds. F leaves nothing to capture."
    );
    let lit = |tab: &Tab| {
        let board = tab.board::<Review>();
        let Status { detail, reading, .. } = tab.activity::<Review>().status(&tab.app, &board);
        (
            detail[reading].trim().replace('`', ""),
            marked(&board, Ring::Threatened),
            marked(&board, Ring::Named),
        )
    };
    assert_eq!(
        (&lit(&tab).0[..8], lit(&tab).1, lit(&tab).2),
        ("E leaves", "ABC".into(), "Ee".into())
    );
    assert_eq!(tab.board::<Review>().showing.arrows[0].from, house('e'));
    tab.lead(Tour::run_on);
    assert_eq!(lit(&tab), ("F leaves nothing to capture.".into(), "".into(), "F".into()));
    tab.lead(Tour::run_on);
    assert_eq!((lit(&tab), tab.tour().pause()), (("".into(), "ABC".into(), "EFe".into()), None));
    let chance_before = tab.tour().chance().unwrap();

    let mut frames = vec![(tab.lead(Tour::show_lines), tab.tour().shown().letters().split_off(22))];
    assert!(tab.tour().chance().unwrap() < chance_before);
    while matches!(tab.tour().step, Step::Lines { .. }) {
        assert!(tab.tour().chance().is_some());
        frames.push((tab.lead(Tour::run_on), tab.tour().shown().letters().split_off(22)));
    }
    let shown: Vec<_> = frames.iter().map(|it| it.1.get(..2).unwrap_or(&it.1).len()).collect();
    assert_eq!(shown, [1, 2, 0, 1, 0]);
    assert_eq!(frames[1].0, "What E allows e captures 6 from A, B and C.");

    assert!(
        !tab.lead(Tour::try_again).contains(" F")
            && marked(&tab.board::<Review>(), Ring::Hinted).is_empty()
    );
    assert!(tab.attempt(house('E')).starts_with("E falls short. E leaves A, B and C"));
    let moments = tab.tour().moments.to_vec();
    let verdicts: Vec<_> = (moments.iter())
        .map(|moment| {
            tab.lead(|it| it.seek(moment.ply));
            tab.attempt(moment.better)
        })
        .collect();
    assert!(verdicts.iter().all(|it| it.starts_with("Yes!")) && verdicts.len() > 1);
    assert!(
        verdicts.last().unwrap().ends_with("moments right.") && !verdicts[0].contains("moments")
    );

    let story = tab.lead(Tour::tell_story);
    assert!(story.contains("at move 12, when you played E.") && story.contains("Yaw"), "{story}");
}

#[test]
fn the_level_comes_from_the_address_or_the_opponent_and_can_be_changed() {
    let mut tab = Tab::after_losing();
    let level = |tab: &Tab| tab.tour().coaching.level().number();
    for (query, expected) in [("", 5), ("level=8", 8), ("level=12", 11), ("level=0&ply=999", 5)] {
        tab.visit(&format!("#/review?moves={LOST_AT_TWELVE}&{query}"));
        assert_eq!(level(&tab), expected);
    }
    let stale = tab.search().unwrap();
    tab.tap(|it: &mut Review, _| it.choose_level(rung(2)));
    let wanted = tab.search().unwrap().id;
    tab.app.receive(answer(stale));
    assert_eq!((level(&tab), tab.search().as_ref().unwrap().id), (2, wanted));
    assert!(tab.activity::<Review>().shared().0.to_string().ends_with("&level=2"));
}

#[test]
fn a_new_game_does_not_wait_for_the_coach() {
    let mut tab = Tab::after_losing();
    tab.start(NewGame::at(Venue::Campaign));
    tab.wait();
    assert!(tab.moves().len() == 1 && tab.search().is_none());
}

#[test]
fn a_claims_words_name_its_move_and_give_each_capture_in_full() {
    English::speak();
    let mut rng = Rand32::new(8);
    for plies in (4..150).cycle().take(1_000) {
        let game = random_opening(Rules::Abapa, &mut rng, plies);
        let [first, .., last] = Vec::from_iter(game.legal_moves())[..] else { continue };
        let mut claims =
            Contrast::of_lines(&game, &[first], &[last]).map_or(Vec::new(), |it| it.claims(&game));
        claims.extend(
            Move::new(&game, first).iter().flat_map(|it| [it.act(), it.deed(), it.virtue()]),
        );
        for claim in claims {
            let words = tell([&claim]);
            assert!(
                words.contains(&format!("`{}`", claim.house)) && words.ends_with('.'),
                "{words}"
            );
            for capture in claim.fact.captures() {
                assert!(
                    words.contains(&format!("`{}`", capture.house))
                        && words.contains(&format!(" {}", capture.seeds)),
                    "{words}"
                );
            }
        }
    }
}

#[test]
fn a_review_uses_the_names_in_the_record() {
    let text = format!("[South \"Efua Mensah-Brown\"] [North \"Kojo\"]\n{LOST_AT_TWELVE}");
    let mut tab = Tab::fresh();
    tab.app.open(Review::new(tree(&text).into(), &query("#/review?level=5"), &tab.app));
    tab.wait_briefly();
    let story = tab.status::<Review>();
    assert!(story.contains("Kojo") && story.contains("when Efua played E."), "{story}");
}

#[test]
fn a_hint_says_why() {
    let mut tab = Tab::at(F_WINS);
    tab.act(Playing::ask_for_hint);
    assert!(tab.status::<Playing>().ends_with("F captures 5 from e and f."));
}

#[test]
fn an_opposing_house_shows_what_it_would_take() {
    let tab = Tab::at(A_IS_WEAK);
    let mut board = tab.board::<Playing>();
    assert_eq!(marked(&board, Ring::Threatened), "");
    board.aim_at(Some(house('f')));
    assert_eq!(
        (marked(&board, Ring::Landing), marked(&board, Ring::Threatened)),
        ("A".into(), "A".into())
    );
    assert!(
        read(tab.activity::<Playing>().status(&tab.app, &board))
            .ends_with("f would land in A to capture 2.")
    );
}

#[test]
fn threats_are_marked_and_the_guard_asks_once_before_a_gift() {
    let mut tab = Tab::with(&[("oware.practice", &game_save(A_IS_WEAK, ""))]);
    tab.open(Venue::Practice);
    tab.configure(|it| it.warnings = true);
    let mut board = tab.board::<Playing>();
    assert!(
        marked(&board, Ring::Threatened) == "A"
            && board.look(house('A')).name.ends_with("in danger")
    );
    assert_eq!(board.choose(house('A')), Some(house('A')));
    assert_eq!(board.choose(house('B')), None);
    assert!(
        read(tab.activity::<Playing>().status(&tab.app, &board))
            .contains("Careful: B lets f capture 2.")
    );
    assert_eq!(board.choose(house('B')), Some(house('B')));
    assert_eq!(tab.app.match_at(Venue::Campaign).unwrap().stars_at_stake(), 3);
}

#[test]
fn in_the_campaign_an_aid_costs_a_star_that_nothing_refunds() {
    let mut tab = Tab::fresh();
    tab.configure(|it| it.warnings = true);
    assert!(tab.status::<Playing>().contains("up to two stars"));
    tab.configure(|it| it.warnings = false);
    tab.play('C');
    let unaided = tab.back_up();
    assert_eq!(tab.played().stars_at_stake(), 3);
    tab.configure(|it| it.warnings = true);
    tab.configure(|it| it.warnings = false);
    tab.restore(&unaided).unwrap();
    let tab = tab.reopened();
    assert_eq!((tab.played().stars_at_stake(), tab.played().hints_left()), (2, Some(3)));
}

#[test]
fn a_game_that_was_stopped_says_how_and_has_a_turning_point_if_it_was_lost_by_then() {
    let review = |tags: &str, plies: usize| {
        let text = format!("{tags}\n{}", &LOST_AT_TWELVE[..plies]);
        let mut tab = Tab::with(&[]);
        let review = Review::new(tree(&text).into(), &query("#/review?level=5"), &tab.app);
        tab.app.open(review);
        tab.wait_briefly();
        (tab.status::<Review>(), tab.tour().coaching.turning_point(), tab.tour().side)
    };
    let (story, turning, _) = review(r#"[Result "0-1"] [Termination "resignation"]"#, 60);
    assert!(story.contains("South resigned after move 30. North led"), "{story}");
    assert_eq!(turning, Some(23));

    // North is winning on the board.
    let (story, turning, side) = review(r#"[Result "1-0"] [Termination "time forfeit"]"#, 61);
    assert!(story.contains("North ran out of time after move 31"), "{story}");
    assert_eq!((turning, side), (None, Side::North));

    let (story, turning, _) = review("", 60);
    assert!(story.contains("The game stops at move 30"), "{story}");
    assert_eq!(turning, None);
}
