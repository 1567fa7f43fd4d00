//! Nam-nam and Ouril, through everything that a game has.

use oorandom::Rand32;
use oware_engine::{coach::Move, pick, random_opening};
use oware_play::{
    analysis::Editor,
    board::claims::tell,
    board::playback::{Beat, Playback},
    exercise::help,
    game::Recap,
    library::import::Overrun,
    words::English,
};
use oware_rules::record;

use crate::{relay::Relay, *};

const FULL: Rules = Rules::NamNam { is_full: true };
/// South takes the last eight with B, and so has seven houses.
const LAST_EIGHT: &str = "nam-nam.0-1-3-0-1-0-0-0-0-1-0-2-20-20-S";
/// South takes the whole row with F, and moves again.
const SLAM: &str = "ouril.3-0-2-4-0-3-1-2-1-0-0-0-16-16-S";

fn practice(start: &str) -> Tab {
    let (mut tab, start) = (Tab::fresh(), start.parse::<Position>().expect("a position"));
    tab.open(Venue::Practice.under(start.rules()));
    tab.start(NewGame { start: Some(start), ..NewGame::at(tab.mode) });
    tab
}

#[test]
fn each_set_keeps_its_own_game_and_campaign_through_a_reload_and_a_backup() {
    let mut tab = Tab::fresh();
    tab.play('C');
    let abapa = tab.played();
    tab.visit("#/play/ouril");
    tab.play('A');
    tab.visit("#/play/nam-nam");
    tab.play_out();
    assert_eq!(tab.played().verdict(), Some(Verdict::Win));
    let recap = Recap::of(tab.played().game(), None).unwrap();
    assert_eq!((recap.scores[0].south, recap.scores.last().unwrap().south >= 9), (6, true));

    let mut other = Tab::fresh();
    other.restore(&tab.back_up()).unwrap();
    for mut tab in [tab.reopened(), other] {
        assert_eq!(Rules::SETS.map(|it| tab.app.campaign(it).reach().number()), [1, 2, 1]);
        assert_eq!(tab.played(), abapa);
        tab.visit("#/play/ouril");
        assert_eq!((tab.played().game().rules(), tab.moves().len()), (Rules::Ouril, 2));
        assert_eq!(tab.points(), [600]);
        let own = tab.history().remove(0);
        assert!(own.details().contains("Nam-nam"));
        let text = own.record().unwrap().to_string();
        assert_eq!(Some(record::read(text.as_bytes()).unwrap().remove(0).game), own.game());
        assert_eq!(query(&own.route().unwrap().to_string()).game().ok(), own.game());
    }
}

#[test]
fn the_full_game_is_chosen_before_the_first_move() {
    let mut tab = Tab::fresh();
    tab.visit("#/play/nam-nam");
    tab.app.apply(|cx| Terms::choose_goal(true, cx));
    tab.play('A');
    tab.app.apply(|cx| Terms::choose_goal(false, cx));
    assert_eq!(tab.played().game().rules(), FULL);
}

#[test]
fn a_won_house_is_played_previewed_and_named_as_ones_own() {
    let mut tab = practice(LAST_EIGHT);
    let mut board = tab.board::<Playing>();
    board.aim_at(Some(house('B')));
    assert!(
        read(tab.activity::<Playing>().status(&tab.app, &board))
            .ends_with("B would end in C. You would get 8.")
    );
    tab.press('B');
    assert!(tab.status::<Playing>().starts_with("Round 2: you lead, 7 houses to 5."));
    tab.wait();
    assert!(tab.status::<Playing>().starts_with("Round 2: you lead, 7 houses to 5. Kwaku played"));
    let board = tab.board::<Playing>();
    assert!(board.look(house('a')).name.starts_with("Your house a"));
    assert_eq!(
        [board.row_name(Side::South), board.row_name(Side::North)],
        ["You: 7 houses", "Kwaku: 5 houses"]
    );

    tab.undo();
    assert_eq!(
        (tab.moves(), tab.board::<Playing>().look(house('a')).is_near),
        (String::new(), false)
    );
}

#[test]
fn a_good_move_that_gives_fours_away_is_given_a_reason() {
    English::speak();
    let said = |moves, letter| {
        let game = Game::replay(Position::START.under(Rules::NAM_NAM), moves).unwrap();
        tell([&Move::new(&game, house(letter)).unwrap().virtue()]).replace('`', "")
    };
    assert_eq!(
        [said("BfFfFeDeBcCd", 'E'), said("BfFfFeDeBcCdDa", 'B')],
        [
            "E gives away 4 seeds, and then c captures 4 from e. That is a price worth paying.",
            "B gives away 4 seeds. That is a price worth paying."
        ]
    );
}

#[test]
fn a_barred_house_explains_itself() {
    for (rules, moves, letter, why) in
        [(Rules::NAM_NAM, "BaEfDdB", 'a', "for ever"), (Rules::Ouril, "Ac", 'A', "a single seed")]
    {
        let mut tab = Tab::fresh();
        tab.visit(&Venue::TwoPlayers.under(rules).route().to_string());
        moves.chars().for_each(|it| tab.press(it));
        let mut board = tab.board::<Playing>();
        assert!(
            marked(&board, Ring::Barred).contains(letter) && board.choose(house(letter)).is_none()
        );
        assert!(read(tab.activity::<Playing>().status(&tab.app, &board)).contains(why));
    }
}

#[test]
fn a_side_that_moves_twice_is_timed_and_undone_as_itself() {
    let mut tab = practice(SLAM);
    tab.app.apply(|cx| Terms::choose_clock(Venue::Practice, Some(TimeControl::FAST), cx));
    tab.play('F');
    assert!(tab.status::<Playing>().contains("You move again. Kwaku has no seeds"));
    tab.press('D');
    assert_eq!(Side::BOTH.map(|it| tab.played().time_left(it)), [Some(184_000), Some(180_000)]);
    tab.undo();
    assert_eq!(tab.moves(), "F");
}

#[test]
fn every_animation_ends_at_the_rules_position_however_it_is_skipped() {
    let (rng, mut rounds) = (&mut Rand32::new(23), 0);
    for rules in Rules::ALL.into_iter().cycle().take(24) {
        let game = random_opening(rules, rng, 400);
        let mut playback = Playback::new(&game.until(0), None);
        for shown in (1..=game.plies()).map(|ply| game.until(ply)) {
            playback.follow(&shown, false);
            while playback.advance(Pace::Normal).is_some() {
                rounds += usize::from(playback.beat == Some(Beat::Count));
                if rng.rand_range(0..40) == 0 {
                    playback.skip();
                }
            }
            let (scene, fresh) = (&playback.scene, Playback::new(&shown, None).scene);
            for house in House::all() {
                assert_eq!(
                    (scene.count(Pit::House(house)), scene.owner(house)),
                    (fresh.count(Pit::House(house)), fresh.owner(house))
                );
            }
            assert_eq!(scene.count(Pit::Tray(Side::South)), fresh.count(Pit::Tray(Side::South)));
        }
    }
    assert!(rounds > 40);
}

#[test]
fn whole_games_travel_by_link_and_live() {
    let rng = &mut Rand32::new(4);
    for rules in [Rules::NAM_NAM, Rules::Ouril] {
        let mut tabs = [Tab::fresh(), Tab::fresh()];
        tabs[0].visit(&Venue::Link.under(rules).route().to_string());
        while !tabs[0].activity::<ByLink>().played.is_over() {
            while tabs[0].activity::<ByLink>().played.awaits_player() {
                let house = pick(rng, tabs[0].shown::<ByLink>().legal_moves()).unwrap();
                tabs[0].tap(|it: &mut ByLink, cx| it.sow(house, cx));
            }
            let link = tabs[0].activity::<ByLink>().route();
            tabs[0].tap(|it: &mut ByLink, cx| it.mark_sent(&link, cx));
            tabs[1].visit(&link.to_string());
            tabs.swap(0, 1);
        }
        assert_eq!(tabs[0].shown::<ByLink>(), tabs[1].shown::<ByLink>());
        assert_eq!(tabs[0].shown::<ByLink>().rules(), rules);

        let ([host, guest], mut relay) = (&mut tabs, Relay::default());
        host.visit(&Venue::Live.under(rules).route().to_string());
        host.agree(1);
        guest.visit(&host.live().route().unwrap().to_string());
        assert!(guest.live().welcome().unwrap().contains(rules.name()));
        guest.agree(2);
        while !host.live().played.is_over() || !guest.live().played.is_over() {
            for tab in [&mut *host, &mut *guest] {
                relay.call(tab);
                let house = pick(rng, tab.shown::<Live>().legal_moves());
                tab.tap(|it: &mut Live, cx| house.into_iter().for_each(|house| it.sow(house, cx)));
            }
        }
        assert_eq!(
            (host.shown::<Live>(), host.shown::<Live>().rules()),
            (guest.shown::<Live>(), rules)
        );
    }
}

#[test]
fn the_editor_sets_up_a_round_and_the_engine_analyses_it() {
    let (mut tab, mut editor) = (Tab::fresh(), Editor::new(Position::START));
    editor.edit(|it| it.choose_rules(Rules::NAM_NAM));
    editor.edit(|it| it.give_south(10));
    let address = editor.route(Overrun::Refuse, &tab.app).unwrap().to_string();
    assert_eq!(address, "#/analysis?fen=nam-nam-12.4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-10-S");
    tab.visit(&address);
    tab.wait();
    assert_eq!(tab.board::<Analysis>().showing.notes.len(), 10);
    tab.branch(0, "d");
    assert_eq!(tab.studies()[0].tree(0).unwrap().main_line().rules(), FULL);
}

#[test]
fn a_review_finds_moments_and_keeps_none_as_puzzles() {
    for rules in [Rules::NAM_NAM, Rules::Ouril] {
        let mut tab = Tab::fresh();
        tab.open(Venue::Practice.under(rules));
        tab.start(NewGame::at(tab.mode).against(Opponent::Rung(rung(3))));
        while let Some(house) = tab.played().game().legal_moves().next() {
            tab.play(house.letter());
        }
        let address = tab.history()[0].route().unwrap().to_string();
        tab.visit(&address);
        tab.wait_briefly();
        assert!(tab.status::<Review>().contains("Abena"));
        let moment = tab.activity::<Review>().tour.moments[0].clone();
        tab.tap(|it: &mut Review, cx| {
            it.tour.seek(moment.ply);
            it.sow(moment.better, cx);
        });
        assert_eq!(tab.activity::<Review>().tour.has_passed(), Some(true));
        assert_eq!(tab.app.store.get::<Mistakes>().games(), 0);
    }
}

#[test]
fn each_sets_lessons_have_one_answer_and_lead_to_its_game() {
    let mut tab = Tab::fresh();
    for rules in [Rules::NAM_NAM, Rules::Ouril] {
        for topic in Topic::rules(rules) {
            for step in 1..=topic.steps() {
                let puzzle = topic.puzzle(step).unwrap();
                assert_eq!(
                    (puzzle.setting.rules(), puzzle.answers(&puzzle.setting).len()),
                    (rules, 1)
                );
                tab.visit(&Route::Lesson(topic, Some(step)).to_string());
                tab.solve();
            }
        }
        assert_eq!(
            tab.activity::<Exercise>().source.exit(),
            Some(Route::Game(Venue::Campaign, rules))
        );
        for (position, moves) in help::rules(rules).iter().filter_map(|it| it.diagram) {
            assert_eq!(Game::replay(position.parse().unwrap(), moves).unwrap().rules(), rules);
        }
    }
}
