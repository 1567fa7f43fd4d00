//! The analysis board's tree, its address, and its engine.

mod common;

use common::{LOST_GAME, Tab, game, history, house, marked, tree};
use oware_play::{
    Event, Route, Seats,
    activities::{Analysing, Reviewing},
    import::{Imported, Overrun, Refusal, read_text},
    study::{Edit, Ink, LONGEST_LINK, is_spoilt, outline, picture},
};
use oware_rules::{Game, Position, Side, record::MAX_NESTING, tree::Mark};

impl Tab {
    fn shown(&self) -> String {
        self.table::<Analysing>().showing().game.letters()
    }

    fn progress_line(&self) -> String {
        self.activity::<Analysing>().progress(&self.app)
    }

    fn annotated() -> Tab {
        let mut tab = Tab::fresh();
        tab.analyse_at("#/analysis?moves=FbBf");
        tab.branch(1, "cB");
        tab.edit(Edit::Comment("Tom & <Esi>?\n100% = #1".into()));
        tab.edit(Edit::Mark(Some(Mark::Good)));
        tab.edit(Edit::Shape([house('A'), house('c')]));
        tab.edit(Edit::Tag("South", "Ɔsɛe".into()));
        tab
    }
}

const ANNOTATED: &str = "[South \"Ɔsɛe\"] F b (c B! {[%cal YAc] Tom & <Esi>?\n100% = #1}) B f";

#[test]
fn another_move_adds_a_line_and_the_keys_find_it_again() {
    let mut tab = Tab::annotated();
    assert_eq!(tab.tree(), tree(ANNOTATED));
    tab.branch(1, "");
    tab.branch(3, "");
    assert_eq!(tab.shown(), "FcB", "forward goes back the way that it came");
    tab.branch(2, "");
    for (by, shown) in [(-1, "Fb"), (-1, "Fb"), (1, "Fc"), (1, "Fc")] {
        tab.analysing(|it, cx| it.switch_line(by, cx));
        assert_eq!(tab.shown(), shown);
    }
    tab.branch(1, "bB");
    assert_eq!(tab.tree(), tree(ANNOTATED), "a move that is there is only followed");
}

#[test]
fn each_edit_can_be_undone_and_a_spell_of_typing_is_one() {
    let mut tab = Tab::annotated();
    let mut states = Vec::new();
    let typing = ["N", "Ne", "New"].map(|it| Edit::Comment(it.into()));
    for edits in [&typing[..], &[Edit::Promote], &[Edit::RubOut], &[Edit::Delete], &[Edit::Delete]]
    {
        states.push((tab.tree(), tab.shown()));
        edits.iter().for_each(|edit| tab.edit(edit.clone()));
    }
    assert_eq!((tab.tree(), tab.shown()), (tree("[South \"Ɔsɛe\"] F b B f"), "F".into()));
    assert!(tab.activity::<Analysing>().offers_undo());
    while let Some(state) = states.pop() {
        tab.analysing(Analysing::undo);
        assert_eq!((tab.tree(), tab.shown()), state);
    }
}

#[test]
fn two_presses_draw_an_arrow_or_a_ring_and_play_nothing() {
    let mut tab = Tab::fresh();
    tab.analyse_at("#/analysis");
    tab.analysing(|it, _| it.set_drawing(true));
    "FdbbAaAa".chars().for_each(|letter| tab.analysing(|it, cx| it.draw(house(letter), cx)));
    let table = tab.table::<Analysing>();
    let arrows = Vec::from_iter(table.showing().arrows.iter().map(|it| [it.from, it.to]));
    assert_eq!((arrows, marked(&table, "drawn")), (vec![[house('F'), house('d')]], "b".into()));
    assert_eq!(tab.shown(), "");
}

#[test]
fn a_link_holds_the_tree_the_place_and_the_side() {
    let mut tab = Tab::annotated();
    tab.branch(2, "");
    tab.app.flip(Seats::TWO_PEOPLE, &mut tab.host);
    let (address, mut elsewhere) = (tab.link(), Tab::fresh());
    assert!(address.bytes().all(|it| it.is_ascii_alphanumeric() || b"#/?&=-_".contains(&it)));
    elsewhere.analyse_at(&address);
    assert_eq!((elsewhere.tree(), elsewhere.shown()), (tree(ANNOTATED), "Fc".into()));
    assert_eq!(elsewhere.table::<Analysing>().showing().facing, Side::North);
    elsewhere.branch(1, "");
    assert_eq!(elsewhere.address(), address, "it is not written again at each step");
    assert!(!tab.address().contains("tree="));

    elsewhere.analyse_at("#/analysis?moves=Fb&ply=1");
    assert_eq!(elsewhere.address(), "#/analysis?moves=Fb&ply=1");
}

#[test]
fn a_link_that_is_cut_anywhere_in_its_tree_says_so_and_one_that_is_wrapped_opens() {
    let address = Tab::annotated().link();
    let start = address.find("tree=").unwrap() + 5;
    assert!((start..address.len()).all(|end| is_spoilt(&address[..end])));
    assert!(!is_spoilt(&format!("{address}).")));
    let (head, tail) = address.split_at(start + 21);
    let mail = format!("See https://example.org/{head}\r\n{tail}.\r\n\r\nAma");
    assert_eq!(read_text(&mail, Overrun::Refuse), Ok(Imported::Address(address.clone())));
    assert_eq!(read_text(head, Overrun::Refuse), Err(Refusal::SpoiltLink));
}

#[test]
fn review_and_analysis_pass_a_game_between_them_whole() {
    let mut tab = Tab::annotated();
    let address = tab.activity::<Analysing>().review_address().unwrap();
    let mut review = Reviewing::new(tab.subject(&game("FcB"), &address), &address, &tab.app);
    review.guide(|tour| tour.seek(3));
    assert_eq!(Vec::from_iter(review.comments()), ["Tom & <Esi>?\n100% = #1"]);
    assert_eq!(review.shared().1, tree(ANNOTATED));
    tab.analyse_at(&review.analysis_address());
    assert_eq!((tab.tree(), tab.shown()), (tree(ANNOTATED), "FcB".into()));
}

#[test]
fn the_players_own_game_keeps_its_seats_and_is_not_changed_by_analysis() {
    let mut tab = Tab::with(&[("oware.games", &history(1))]);
    tab.analyse_at(&format!("#/analysis?moves={LOST_GAME}&ply=3"));
    tab.edit(Edit::Delete);
    let (address, mut tab) = (tab.address(), tab.reopened());
    tab.analyse_at(&address);
    assert_eq!((tab.tree().main_line(), tab.tree().tag("North")), (game("Fb"), Some("Kwaku")));
    assert!(tab.table::<Analysing>().showing().seats.is_you(Side::South));
    assert_eq!(tab.history()[0].game(), Some(game(LOST_GAME)));
}

#[test]
fn a_line_too_deep_for_a_file_is_refused() {
    let long = include_str!("fixtures/1000-plies.txt");
    let (mut tab, line) = (Tab::fresh(), tree(long).main_line());
    tab.analyse_at(&Route::Analysis(Game::new(line.start()), 0).hash());
    for ply in 0..2 * MAX_NESTING {
        let mut decoy = line.until(ply);
        _ = decoy
            .legal_moves()
            .find(|&it| Some(it) != line.moves().nth(ply))
            .map(|it| decoy.play(it));
        [decoy, line.until(ply + 1)].into_iter().for_each(|it| tab.edit(Edit::Add(it)));
    }
    assert_eq!(tab.tree().extent().1, MAX_NESTING);
    assert!(tab.status::<Analysing>().contains("no more lines"));
    assert_eq!(tree(&tab.tree().to_string()), tab.tree());
}

#[test]
fn two_thousand_moves_fit_a_link_and_an_edit_touches_few_rows() {
    let line = tree(include_str!("fixtures/2000-plies.txt")).main_line();
    let mut tab = Tab::fresh();
    tab.analyse_at(&Route::Analysis(line, 1_001).hash());
    let before = outline(&tab.tree());
    tab.edit(Edit::Comment("Here".into()));
    let after = outline(&tab.tree());
    assert_eq!(after.iter().filter(|row| !before.contains(row)).count(), 2);
    assert!(tab.link().len() < LONGEST_LINK);
}

#[test]
fn the_switch_is_remembered_and_a_link_overrules_it_for_one_visit() {
    let mut tab = Tab::fresh();
    let is_asked = |tab: &mut Tab, hash| {
        *tab = tab.reopened();
        tab.analyse_at(hash);
        tab.host.search.is_some()
    };
    assert!(!is_asked(&mut tab, "#/analysis?moves=C&engine=off"));
    assert!(tab.address().ends_with("engine=off") && tab.progress_line() == "The engine is off");
    assert!(is_asked(&mut tab, "#/analysis?moves=C"));
    tab.wait();
    tab.analysing(|it, cx| it.switch_engine(false, cx));
    assert_eq!(tab.table::<Analysing>().showing().notes, []);
    assert!(!is_asked(&mut tab, "#/analysis?moves=D"));
}

#[test]
fn the_search_rests_when_hidden_or_done_and_goes_on_when_asked() {
    let mut tab = Tab::fresh();
    tab.analyse_at("#/analysis?moves=C");
    for is_hidden in [true, false] {
        tab.host.is_hidden = is_hidden;
        tab.send(Event::Refresh);
        assert_eq!(tab.host.search.is_none(), is_hidden);
    }
    let nodes = |tab: &mut Tab| {
        tab.wait();
        assert!(tab.activity::<Analysing>().can_go_deeper());
        tab.app.analysis().unwrap().report().unwrap().nodes
    };
    let first = nodes(&mut tab);
    tab.analysing(Analysing::go_deeper);
    assert!(nodes(&mut tab) > 3 * first, "each search carries on from the last");
}

#[test]
fn a_proved_result_is_given_in_moves() {
    for (position, progress, best) in [
        ("0-0-0-4-3-4-0-2-0-1-1-1-21-11-S", "South: won by force in 3", "Wins in 3"),
        ("0-0-1-0-1-0-0-0-0-0-0-1-21-24-S", "A draw with best play", "Draws"),
        ("0-3-0-1-0-6-0-0-0-0-1-2-21-14-S", "South: won by force in 1", "Wins in 1"),
        ("1-0-0-0-0-0-0-0-0-0-0-2-21-24-S", "North: won by force in 1", "Loses in 1"),
    ] {
        let mut tab = Tab::fresh();
        tab.analyse_at(&format!("#/analysis?fen={position}"));
        tab.wait();
        let lines = tab.activity::<Analysing>().lines();
        assert_eq!((&*tab.progress_line(), &*lines[0].0), (progress, best));
        assert!(lines.iter().all(|it| it.0 != "100%" && it.0 != "0%"));
    }
}

#[test]
fn an_engines_line_plays_out_and_is_added_only_when_asked() {
    let mut tab = Tab::fresh();
    tab.analyse_at("#/analysis?moves=FbBf&ply=1");
    tab.wait();
    let line = tab.activity::<Analysing>().lines().remove(5).1;
    let letters = format!("F{}", oware_rules::letters(line.iter().map(|it| it.origin())));
    tab.analysing(|it, _| it.try_line(Some(5)));
    (0..20).for_each(|_| tab.analysing(Analysing::play_on));
    assert_eq!((tab.shown(), tab.tree()), (letters.clone(), tree("FbBf")));
    tab.analysing(|it, cx| it.add_line(5, cx));
    assert!(
        line.len() > 1
            && tab.activity::<Analysing>().analysis().line().letters().starts_with(&letters)
            && tab.shown() == letters[..2]
    );
}

#[test]
fn a_picture_has_every_seed_and_faces_the_way_that_the_board_does() {
    Tab::fresh();
    let (game, shapes) = (Game::replay(Position::START, "FbBfBeDeAf").unwrap(), [[house('A'); 2]]);
    let heights = Side::BOTH.map(|facing| {
        let inks = picture(&game, facing, &shapes);
        let paths = inks.iter().filter(|it| matches!(it, Ink::Path(..))).count();
        assert_eq!(paths, 2 + 14 + 48 + 1, "paper and board, hollows, seeds and the ring");
        inks.iter().find_map(|ink| match ink {
            Ink::Text(text, [_, y], ..) if text == "A" => Some(*y),
            _ => None,
        })
    });
    assert!(heights[0] > heights[1]);
}
