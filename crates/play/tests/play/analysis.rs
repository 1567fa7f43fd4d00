//! The analysis board's tree, its address, and its engine.

use oware_play::{
    analysis::{Ink, LONGEST_LINK, outline, picture},
    library::import::{Imported, Overrun, Refusal, read_text},
};
use oware_rules::record::MAX_NESTING;

use crate::*;

fn is_spoilt(address: &str) -> bool {
    query(address).is_spoilt()
}

impl Tab {
    fn line(&self) -> String {
        self.board::<Analysis>().showing.game.letters()
    }

    fn progress_line(&self) -> String {
        self.activity::<Analysis>().progress(&self.app)
    }

    fn annotated() -> Tab {
        let mut tab = Tab::fresh();
        tab.visit("#/analysis?moves=FbBf");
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
    assert_eq!(tab.line(), "FcB", "forward goes back the way that it came");
    tab.branch(2, "");
    for (by, shown) in [(-1, "Fb"), (-1, "Fb"), (1, "Fc"), (1, "Fc")] {
        tab.tap(|it: &mut Analysis, cx| it.switch_line(by, cx));
        assert_eq!(tab.line(), shown);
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
        states.push((tab.tree(), tab.line()));
        edits.iter().for_each(|edit| tab.edit(edit.clone()));
    }
    assert_eq!((tab.tree(), tab.line()), (tree("[South \"Ɔsɛe\"] F b B f"), "F".into()));
    assert!(tab.activity::<Analysis>().offers_undo());
    while let Some(state) = states.pop() {
        tab.tap(Analysis::undo);
        assert_eq!((tab.tree(), tab.line()), state);
    }
}

#[test]
fn two_presses_draw_an_arrow_or_a_ring_and_play_nothing() {
    let mut tab = Tab::fresh();
    tab.visit("#/analysis");
    tab.tap(|it: &mut Analysis, _| it.set_drawing(true));
    "FdbbAaAa"
        .chars()
        .for_each(|letter| tab.tap(|it: &mut Analysis, cx| it.draw(house(letter), cx)));
    let board = tab.board::<Analysis>();
    let arrows = Vec::from_iter(board.showing.arrows.iter().map(|it| [it.from, it.to]));
    assert_eq!((arrows, marked(&board, Ring::Drawn)), (vec![[house('F'), house('d')]], "b".into()));
    assert_eq!(tab.line(), "");
}

#[test]
fn a_link_holds_the_tree_the_place_and_the_side() {
    let mut tab = Tab::annotated();
    tab.branch(2, "");
    tab.tap(Analysis::flip);
    let (address, mut elsewhere) = (tab.link(), Tab::fresh());
    assert!(address.bytes().all(|it| it.is_ascii_alphanumeric() || b"#/?&=-_".contains(&it)));
    elsewhere.visit(&address);
    assert_eq!((elsewhere.tree(), elsewhere.line()), (tree(ANNOTATED), "Fc".into()));
    assert_eq!(elsewhere.board::<Analysis>().showing.facing, Side::North);
    elsewhere.branch(1, "");
    assert_eq!(elsewhere.address(), address, "it is not written again at each step");
    assert!(!tab.address().contains("tree="));

    elsewhere.visit("#/analysis?moves=Fb&ply=1");
    assert_eq!(elsewhere.address(), "#/analysis?moves=Fb&ply=1");
}

#[test]
fn a_link_that_is_cut_anywhere_in_its_tree_says_so_and_one_that_is_wrapped_opens() {
    let address = Tab::annotated().link();
    let start = address.find("tree=").unwrap() + 6;
    assert!((start..address.len()).all(|end| is_spoilt(&address[..end])));
    assert!(!is_spoilt(&format!("{address}).")));
    let (head, tail) = address.split_at(start + 21);
    let mail = format!("See https://example.org/{head}\r\n{tail}.\r\n\r\nAma");
    assert_eq!(read_text(&mail, Overrun::Refuse), Ok(Imported::Link(Route::parse(&address))));
    assert_eq!(read_text(head, Overrun::Refuse), Err(Refusal::SpoiltLink));
}

#[test]
fn review_and_analysis_pass_a_game_between_them_whole() {
    let mut tab = Tab::annotated();
    let address = tab.activity::<Analysis>().review().unwrap().to_string();
    let mut review = Review::new(tab.subject(&address), &query(&address), &tab.app);
    review.tour.seek(3);
    assert_eq!(Vec::from_iter(review.comments()), ["Tom & <Esi>?\n100% = #1"]);
    assert_eq!(review.shared().1, tree(ANNOTATED));
    tab.visit(&review.to_analysis().to_string());
    assert_eq!((tab.tree(), tab.line()), (tree(ANNOTATED), "FcB".into()));
}

#[test]
fn the_players_own_game_keeps_its_seats_and_is_not_changed_by_analysis() {
    let mut tab = Tab::with(&[("oware.games", &history(1))]);
    tab.visit(&format!("#/analysis?moves={LOST_GAME}&ply=3"));
    tab.edit(Edit::Delete);
    let (address, mut tab) = (tab.address(), tab.reopened());
    tab.visit(&address);
    assert_eq!((tab.tree().main_line(), tab.tree().tag("North")), (game("Fb"), Some("Kwaku")));
    assert!(tab.board::<Analysis>().showing.players.is_you(Side::South));
    assert_eq!(tab.history()[0].game(), Some(game(LOST_GAME)));
}

#[test]
fn a_line_too_deep_for_a_file_is_refused() {
    let long = include_str!("../fixtures/1000-plies.txt");
    let (mut tab, line) = (Tab::fresh(), tree(long).main_line());
    tab.visit(&Route::to_analyse(&line.until(0), 0).to_string());
    for ply in 0..2 * MAX_NESTING {
        let other = line.until(ply).legal_moves().find(|&it| Some(it) != line.moves().nth(ply));
        let decoy = line.until(ply).followed_by(other.as_slice());
        [decoy, line.until(ply + 1)].into_iter().for_each(|it| tab.edit(Edit::Add(it)));
    }
    assert_eq!(tab.tree().extent().1, MAX_NESTING);
    assert!(tab.status::<Analysis>().contains("no more lines"));
    assert_eq!(tree(&tab.tree().to_string()), tab.tree());
}

#[test]
fn two_thousand_moves_fit_a_link_and_an_edit_touches_few_rows() {
    let line = tree(include_str!("../fixtures/2000-plies.txt")).main_line();
    let mut tab = Tab::fresh();
    tab.visit(&Route::to_analyse(&line, 1_001).to_string());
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
        tab.visit(hash);
        tab.search().is_some()
    };
    assert!(!is_asked(&mut tab, "#/analysis?moves=C&engine=off"));
    assert!(tab.address().ends_with("engine=off") && tab.progress_line() == "The engine is off");
    assert!(is_asked(&mut tab, "#/analysis?moves=C"));
    tab.wait();
    tab.tap(|it: &mut Analysis, cx| it.switch_engine(false, cx));
    assert_eq!(tab.board::<Analysis>().showing.notes, []);
    assert!(!is_asked(&mut tab, "#/analysis?moves=D"));
}

#[test]
fn the_search_rests_when_hidden_or_done_and_goes_on_when_asked() {
    let mut tab = Tab::fresh();
    tab.visit("#/analysis?moves=C");
    for is_hidden in [true, false] {
        tab.host.is_hidden.set(is_hidden);
        tab.app.catch_up();
        assert_eq!(tab.search().is_none(), is_hidden);
    }
    let depth = |tab: &mut Tab| {
        tab.wait();
        assert!(tab.activity::<Analysis>().can_go_deeper());
        tab.progress_line().rsplit(' ').next().unwrap().parse::<u8>().unwrap()
    };
    let first = depth(&mut tab);
    tab.tap(Analysis::go_deeper);
    assert!(depth(&mut tab) > first, "each search carries on from the last");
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
        tab.visit(&format!("#/analysis?fen={position}"));
        tab.wait();
        let lines = Vec::from_iter((0..6).filter_map(|rank| tab.activity::<Analysis>().line(rank)));
        assert_eq!((&*tab.progress_line(), &*lines[0].0), (progress, best));
        assert!(lines.iter().all(|it| it.0 != "100%" && it.0 != "0%"));
    }
}

#[test]
fn an_engines_line_plays_out_and_is_added_only_when_asked() {
    let mut tab = Tab::fresh();
    tab.visit("#/analysis?moves=FbBf&ply=1");
    tab.wait();
    let line = tab.activity::<Analysis>().moves_of(5);
    let letters = game("F").followed_by(&line).letters();
    tab.tap(|it: &mut Analysis, _| it.try_line(Some(5)));
    (0..20).for_each(|_| tab.tap(Analysis::play_on));
    assert_eq!((tab.line(), tab.tree()), (letters.clone(), tree("FbBf")));
    tab.tap(|it: &mut Analysis, cx| it.add_line(5, cx));
    assert!(
        line.len() > 1
            && tab.activity::<Analysis>().cursor.line.letters().starts_with(&letters)
            && tab.line() == letters[..2]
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

#[test]
fn deleting_the_only_new_line_still_offers_it_back() {
    let mut tab = Tab::fresh();
    tab.visit("#/analysis?moves=Fb");
    tab.branch(1, "c");
    tab.edit(Edit::Delete);
    assert!(tab.activity::<Analysis>().offers_undo());
    assert_eq!(tab.reopened().studies(), []);
}
