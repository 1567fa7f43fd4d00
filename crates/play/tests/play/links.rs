//! Games by link, between tabs that share no store.

use crate::*;

impl Tab {
    fn opener() -> Tab {
        let mut tab = Tab::fresh();
        tab.enter(ByLink::start(Rules::Abapa));
        tab
    }

    fn by_link(&self) -> &Match {
        &self.activity::<ByLink>().played
    }

    fn letters(&self) -> String {
        self.by_link().game().letters()
    }

    fn follow(&mut self, link: &str) -> Option<Arrival> {
        self.enter(by_link(link)?);
        self.activity::<ByLink>().arrival
    }

    fn sow_by_link(&mut self, letter: char) {
        self.act(|it: &mut ByLink, cx| it.sow(house(letter), cx));
    }

    fn stop_by_link(&mut self, stop: Stop) {
        self.act(|it: &mut ByLink, cx| it.stop(stop, cx));
    }

    fn post(&mut self) -> String {
        let link = self.by_link().route().to_string();
        self.act(|it: &mut ByLink, cx| it.mark_sent(&Route::parse(&link), cx));
        link
    }
}

/// South and North after these moves, with every link that passed between them.
fn exchange(letters: &str) -> (Tab, Tab, Vec<String>) {
    let (mut south, mut north, mut links) = (Tab::opener(), Tab::fresh(), Vec::new());
    for letter in letters.chars() {
        let (from, to) =
            if letter.is_uppercase() { (&mut south, &mut north) } else { (&mut north, &mut south) };
        from.sow_by_link(letter);
        links.push(from.post());
        assert_eq!(to.follow(&links[links.len() - 1]), Some(Arrival::New));
    }
    (south, north, links)
}

#[test]
fn a_whole_game_reaches_both_histories_once() {
    let (south, north, links) = exchange(LOST_GAME);
    for (mut tab, side, result) in [(south, Side::South, "Friend"), (north, Side::North, "You")] {
        assert_eq!(tab.board::<ByLink>().showing.facing, side);
        links.iter().for_each(|link| _ = tab.follow(link));
        assert_eq!(tab.link_games(), []);
        let [own] = &tab.history()[..] else { panic!("one game") };
        assert_eq!(own.game().unwrap().letters(), LOST_GAME);
        let headline = own.headline();
        assert!(headline.starts_with(&format!("{result} win")), "{headline}");
        assert_eq!(tab.found("", None, Some(Verdict::Win)), usize::from(result == "You"));
    }
}

#[test]
fn a_link_is_short_with_150_plies_and_the_longest_names() {
    let (mut south, ..) = exchange(&include_str!("../fixtures/1000-plies.txt")[..150]);
    for side in Side::BOTH {
        south.act(|it: &mut ByLink, cx| it.name(side, Name::new(&"🌰".repeat(40)), cx));
    }
    let link = south.post();
    assert!(link.len() < 300, "{}", link.len());
    assert_eq!(by_link(&link).unwrap().played.game().plies(), 150);
}

#[test]
fn punctuation_after_a_link_is_ignored_and_any_damage_is_noticed() {
    let (.., links) = exchange(&LOST_GAME[..9]);
    let link = &links[8];
    let read = |link: &str| by_link(link).map(|it| it.played.game().letters());
    for tail in [".", "),", "!%20Your%20move", "…", "_", "-", "/", "?fbclid=a-b"] {
        assert_eq!(read(&format!("{link}{tail}")).as_deref(), Some(&LOST_GAME[..9]), "{tail}");
    }
    for at in "#/friend/".len()..link.len() {
        let other = if &link[at..=at] == "Q" { "R" } else { "Q" };
        assert_eq!(read(&link[..at]), None);
        assert_eq!(read(&format!("{}{other}{}", &link[..at], &link[at + 1..])), None);
    }
}

#[test]
fn an_old_link_never_rolls_back_and_a_repeated_one_keeps_an_unsent_move() {
    let (mut south, _, links) = exchange("FbBf");
    assert_eq!(south.follow(&links[1]), Some(Arrival::Old));
    assert!(south.status::<ByLink>().starts_with("That link is an old one."));
    assert_eq!(south.follow(&links[3]), Some(Arrival::Same));
    south.sow_by_link('B');
    south.follow(&links[3]);
    assert_eq!((&*south.letters(), south.by_link().can_take_back()), ("FbBfB", true));
}

#[test]
fn a_link_that_contradicts_the_game_says_where_and_changes_nothing() {
    let (mut south, _, links) = exchange("FbBf");
    let mut cheat = Tab::fresh();
    cheat.follow(&links[2]);
    cheat.sow_by_link('a');
    south.follow(&cheat.post());
    let warning = "At move 2 that link has a, but your game has f. Yours is kept.";
    assert!(south.status::<ByLink>().starts_with(warning));
    assert_eq!(south.reopened().link_games()[0].game().letters(), "FbBf");
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent() {
    let (mut south, ..) = exchange("Fb");
    south.sow_by_link('A');
    south.sow_by_link('a');
    assert_eq!(south.letters(), "FbA");
    south.act(ByLink::take_back);
    south.sow_by_link('B');
    south.post();
    south.act(ByLink::take_back);
    assert_eq!(south.letters(), "FbB");
}

#[test]
fn your_own_link_waits_for_your_friend_even_where_the_game_is_unknown() {
    let (mut south, _, links) = exchange("FbB");
    south.follow(&links[2]);
    assert!(!south.by_link().awaits_player() && !south.by_link().is_guess());
    let mut stranger = Tab::fresh();
    stranger.follow(&links[2]);
    assert!(stranger.by_link().awaits_player() && stranger.by_link().is_guess());
    let mut board = stranger.board::<ByLink>();
    stranger.act(ByLink::change_sides);
    board.show(stranger.board::<ByLink>().showing.clone());
    assert_eq!(board.phase(), Phase::Thinking);
    assert_eq!(
        (stranger.by_link().you(), stranger.by_link().awaits_player()),
        (Side::South, false)
    );
    stranger = stranger.reopened();
    stranger.follow(&links[2]);
    stranger.act(ByLink::change_sides);
    assert_eq!((stranger.by_link().you(), stranger.by_link().awaits_player()), (Side::North, true));
}

#[test]
fn names_travel_and_are_remembered_for_the_next_game() {
    let (mut south, mut north, _) = exchange("Fb");
    south.act(|it: &mut ByLink, cx| it.name(Side::South, Name::new(" Ɛsi `A` "), cx));
    south.sow_by_link('B');
    north.follow(&south.post());
    assert_eq!(north.by_link().title(), "You v Ɛsi A");
    south.enter(ByLink::start(Rules::Abapa));
    south.sow_by_link('A');
    let waiting = Vec::from_iter(south.link_games().iter().map(Match::waits_for_you));
    assert_eq!((&*south.by_link().title(), waiting), ("Ɛsi A (you) v Friend", vec![true, false]));
}

#[test]
fn a_resignation_travels_and_one_taken_back_leaves_no_trace() {
    let (mut south, mut north, _) = exchange("FbB");
    north.stop_by_link(Stop::Resigned(Side::South));
    north.stop_by_link(Stop::Agreed);
    assert!(!north.by_link().is_over());
    north.stop_by_link(Stop::Resigned(Side::North));
    assert_eq!(north.reopened().history(), [], "it has not been sent");
    north.act(ByLink::take_back);
    north.stop_by_link(Stop::Resigned(Side::North));
    south.follow(&north.post());
    assert_eq!(south.status::<ByLink>(), "Friend resigned. You win by resignation.");
    for mut tab in [south, north] {
        assert_eq!(tab.history()[0].record().unwrap().tag("Result"), Some("1-0"));
    }
}

#[test]
fn a_resignation_that_crosses_with_a_move_stands() {
    let (mut south, mut north, _) = exchange("FbB");
    south.stop_by_link(Stop::Resigned(Side::South));
    north.sow_by_link('f');
    let (resignation, reply) = (south.post(), north.post());
    north.follow(&resignation);
    south.follow(&reply);
    assert_eq!([south, north].map(|it| it.by_link().stop), [Some(Stop::Resigned(Side::South)); 2]);
}

#[test]
fn a_resignation_that_was_never_sent_gives_way_to_a_move_and_says_so() {
    let (mut south, mut north, _) = exchange("FbB");
    south.stop_by_link(Stop::Resigned(Side::South));
    north.sow_by_link('f');
    south.follow(&north.post());
    let status = south.status::<ByLink>();
    assert!(status.starts_with("You had not sent your resignation"), "{status}");
    assert_eq!((&*south.letters(), south.history().len()), ("FbBf", 0));
}

#[test]
fn a_resignation_ends_a_game_whose_copies_have_parted() {
    let (mut south, mut north) = (Tab::opener(), Tab::fresh());
    south.sow_by_link('C');
    north.follow(&south.by_link().route().to_string());
    south.act(ByLink::take_back);
    south.sow_by_link('D');
    south.stop_by_link(Stop::Resigned(Side::South));
    north.follow(&south.post());
    assert_eq!((&*north.letters(), north.by_link().stop), ("C", Some(Stop::Resigned(Side::South))));
    assert_eq!(north.history().len(), 1);
}

#[test]
fn an_offer_is_declined_by_a_move_or_accepted() {
    let (mut south, mut north, _) = exchange("FbB");
    south.act(ByLink::offer_to_stop);
    let offer = south.post();
    assert_eq!(north.follow(&offer), Some(Arrival::New));
    north.sow_by_link('f');
    assert_eq!(north.by_link().offer(), None);
    north.act(ByLink::offer_to_stop);
    south.follow(&north.post());
    let mut board = south.board::<ByLink>();
    south.stop_by_link(Stop::Agreed);
    board.show(south.board::<ByLink>().showing.clone());
    north.follow(&south.post());
    for board in [board, north.board::<ByLink>()] {
        assert_eq!(Side::BOTH.map(|side| board.count(Pit::Tray(side))), [26, 22]);
    }
    north.follow(&offer);
    let own = &north.history()[0];
    assert_eq!(own.record().unwrap().tag("Result"), Some("26-22"));
    assert!(own.details().ends_with("Stopped by agreement"));
}

#[test]
fn both_come_to_the_same_rematch_which_the_other_side_opens() {
    let (mut south, mut north, _) = exchange(LOST_GAME);
    for tab in [&mut south, &mut north] {
        let mut link = String::new();
        tab.act(|it: &mut ByLink, cx| link = it.rematch(cx).to_string());
        tab.follow(&link);
    }
    assert!(south.by_link().is_unsent() && north.by_link().awaits_player());
    north.sow_by_link('c');
    south.follow(&north.post());
    assert_eq!((south.link_games().len(), &*south.letters()), (1, "c"));
    assert!(south.by_link().awaits_player());
}

#[test]
fn a_second_tab_cannot_send_another_move() {
    let (mut south, _, links) = exchange("Fb");
    let mut other = south.reopened();
    other.follow(&links[1]);
    south.sow_by_link('B');
    south.post();
    other.sow_by_link('A');
    assert_eq!(other.letters(), "FbB");
}

#[test]
fn a_backup_brings_a_game_but_an_old_one_takes_no_move_away() {
    let (mut south, mut north, links) = exchange("Fb");
    let backup = south.back_up();
    south.follow(&links[1]);
    south.sow_by_link('B');
    north.follow(&south.post());
    assert_eq!(south.restore(&backup).unwrap().count("backup.friends"), 0);
    assert_eq!(south.link_games()[0].game().letters(), "FbB");
    let mut elsewhere = Tab::fresh();
    assert_eq!(elsewhere.restore(&backup).unwrap().count("backup.friends"), 1);
    assert!(elsewhere.link_games()[0].awaits_player());
}

#[test]
fn an_address_that_was_taken_back_is_never_news() {
    let actions: [fn(&mut Tab); 2] =
        [|it| it.stop_by_link(Stop::Resigned(Side::South)), |it| it.sow_by_link('B')];
    for action in actions {
        let (mut south, ..) = exchange("Fb");
        action(&mut south);
        let address = south.by_link().route().to_string();
        south.act(ByLink::take_back);
        south = south.reopened();
        assert_eq!(south.follow(&address), Some(Arrival::Old));
        assert!(south.by_link().awaits_player() && south.letters() == "Fb");
        action(&mut south);
        assert_eq!(south.post(), address, "it can still be done after all");
    }
}

#[test]
fn endings_that_cross_leave_one_result() {
    let resign = |it: &mut Tab| it.stop_by_link(Stop::Resigned(it.by_link().you()));
    type End = fn(&mut Tab);
    let cases: [(&str, End, Side); 3] = [
        ("FbB", resign, Side::North),
        ("FbB", |it| it.stop_by_link(Stop::Agreed), Side::South),
        (&LOST_GAME[..37], |it| it.sow_by_link('d'), Side::South),
    ];
    for (moves, norths, loser) in cases {
        let (mut south, mut north, _) = exchange(moves);
        south.act(ByLink::offer_to_stop);
        north.follow(&south.post());
        resign(&mut south);
        norths(&mut north);
        let links = [north.post(), south.post()];
        for (mut tab, link) in [south, north].into_iter().zip(links) {
            tab.follow(&link);
            assert!(tab.status::<ByLink>().starts_with("Your two links crossed"));
            let stops = Vec::from_iter(tab.reopened().history().iter().map(|it| it.stop));
            assert_eq!(stops, [Some(Stop::Resigned(loser))]);
        }
    }
}

#[test]
fn copies_that_have_parted_come_together_when_one_takes_the_other() {
    let (mut south, mut north, _) = exchange("Fb");
    south.sow_by_link('A');
    north.follow(&south.by_link().route().to_string());
    north.sow_by_link('a');
    north.post();
    south.act(ByLink::take_back);
    south.sow_by_link('B');
    let mut second_tab = north.reopened();
    second_tab.link_games();
    north.follow(&south.post());
    assert!(north.activity::<ByLink>().has_parted());
    north.act(ByLink::take_theirs);
    assert_eq!(second_tab.link_games()[0].game().letters(), "FbB");
    north.sow_by_link('f');
    south.follow(&north.post());
    assert_eq!(south.letters(), "FbBf");
}

#[test]
fn a_rematch_is_listed_on_both_sides_before_its_first_move() {
    let (mut south, mut north, _) = exchange(LOST_GAME);
    let mut link = String::new();
    south.act(|it: &mut ByLink, cx| link = it.rematch(cx).to_string());
    south.follow(&link);
    north.follow(&south.post());
    assert_eq!([south, north].map(|mut it| it.link_games()[0].waits_for_you()), [false, true]);
}

#[test]
fn one_damaged_game_by_link_leaves_the_others() {
    let mut tab = Tab::fresh();
    for letter in "ABC".chars() {
        tab.enter(ByLink::start(Rules::Abapa));
        tab.sow_by_link(letter);
    }
    let damaged = tab.stored("oware.friends").unwrap().replace(r#""moves":"B""#, r#""moves":"m""#);
    let mut tab = Tab::with(&[("oware.friends", &damaged)]);
    assert_eq!(tab.link_games().len(), 2);
    let told = tab.notices()[0].text();
    assert!(told.starts_with("Part of your saved games with friends"), "{told}");
}
