//! Live games, between devices that share nothing but a relay.

use oorandom::Rand32;
use oware_play::game::link::live::{Connection, Key, Post, Reaction, Signal};
use serde_json::{Value, json};

use crate::{
    relay::{Relay, heard, key},
    *,
};

const HOST: u32 = 1;
const GUEST: u32 = 2;

fn device() -> Tab {
    let mut tab = Tab::fresh();
    tab.pass_days(20_800);
    tab
}

fn invite(clock: Option<TimeControl>) -> Tab {
    let mut host = device();
    host.app.apply(|cx| Terms::choose_clock(Venue::Live, clock, cx));
    host.visit("#/live/new");
    host.tap(|it: &mut Live, cx| it.name(Name::new("Esi"), cx));
    host.agree(HOST);
    host
}

fn link(tab: &Tab) -> String {
    tab.live().route().expect("an invitation").to_string()
}

fn join(host: &Tab, number: u32) -> Tab {
    let mut guest = device();
    guest.visit(&link(host));
    guest.agree(number);
    guest
}

fn reloaded(tab: &Tab) -> Tab {
    let mut new = tab.reopened();
    new.visit(&link(tab));
    new
}

fn sow(tab: &mut Tab, letter: char) {
    tab.tap(|it: &mut Live, cx| it.sow(house(letter), cx));
}

fn state(tab: &Tab) -> (String, Option<Stop>) {
    (tab.live().played.game().letters(), tab.live().played.stop)
}

/// What the page does once the seeds are at rest.
fn start_clock(tab: &mut Tab) {
    let side = tab.live().on_the_clock(&tab.app, &tab.board::<Live>());
    tab.tap(|it: &mut Live, cx| it.run_clock(side, cx));
}

/// Two players who have made these moves.
fn pair(clock: Option<TimeControl>, moves: &str) -> (Relay, Tab, Tab) {
    let (mut relay, mut host) = (Relay::default(), invite(clock));
    let mut guest = join(&host, GUEST);
    relay.sync([&mut host, &mut guest]);
    for letter in moves.chars() {
        sow(if letter.is_uppercase() { &mut host } else { &mut guest }, letter);
        relay.sync([&mut host, &mut guest]);
    }
    start_clock(&mut host);
    start_clock(&mut guest);
    (relay, host, guest)
}

fn post(tab: &Tab) -> Post {
    tab.live().orders().and_then(|it| it.post).expect("a post")
}

/// The tab's post with a change, and a stamp that is later than any other.
fn altered(tab: &Tab, change: impl FnOnce(&mut Value)) -> Post {
    let mut report = serde_json::from_str(&post(tab).text).expect("JSON");
    change(&mut report);
    Post { id: 0, stamp: u64::MAX, text: report.to_string() }
}

#[test]
fn nothing_is_asked_of_a_relay_before_the_player_agrees() {
    let (host, mut guest) = (invite(None), device());
    guest.visit(&link(&host));
    assert_eq!(guest.live().orders(), None);
    assert!(guest.live().welcome().unwrap().starts_with("Esi invites you to Oware"));
    assert_eq!(reloaded(&host).live().orders().map(|it| it.key), Some(key(HOST)));

    let Route::Live(packed) = Route::parse(&link(&host)) else { panic!() };
    assert!((0..packed.len()).all(|end| Live::at(&packed[..end]).is_none()));
}

#[test]
fn a_move_is_delivered_only_once_a_relay_has_taken_it() {
    let (mut relay, mut host, guest) = pair(None, "");
    sow(&mut host, 'C');
    assert!(!host.live().is_delivered(&host.app));
    host.hear(Signal::Refused(post(&host).id, "invalid: created_at is in the future".into()));
    assert_eq!(host.live().connection(), Connection::WrongDate);

    let mut host = reloaded(&host);
    host.hear(Signal::Lost);
    assert!(host.live().trouble().is_some() && !host.live().is_delivered(&host.app));
    relay.call(&mut host);
    assert!(host.live().trouble().is_none() && host.live().is_delivered(&host.app));

    let mut guest = reloaded(&guest);
    guest.pass_days(1);
    relay.call(&mut guest);
    assert_eq!(state(&guest).0, "C");
}

#[test]
fn of_two_who_join_at_once_one_is_seated_and_the_other_watches() {
    let (mut relay, mut host) = (Relay::default(), invite(None));
    sow(&mut host, 'C');
    relay.call(&mut host);
    let [mut one, mut other] = [2, 3].map(|number| join(&host, number));
    for (guest, letter) in [(&mut one, 'a'), (&mut other, 'b')] {
        relay.greet(guest);
        sow(guest, letter);
    }
    for guest in [&one, &other] {
        let orders = guest.live().orders().unwrap();
        relay.take(orders.secret, orders.key, &post(guest));
    }
    relay.sync([&mut host, &mut one, &mut other]);
    assert_eq!([&one, &other].map(|it| it.live().side()), [Some(Side::North), None]);
    assert_eq!([&host, &one, &other].map(|it| state(it).0), ["Ca"; 3]);
    assert!(other.link_games().is_empty());
}

#[test]
fn a_late_watcher_is_shown_only_the_last_move() {
    let (mut relay, host, _) = pair(None, "FbBfBe");
    let mut watcher = join(&host, 3);
    let mut board = watcher.board::<Live>();
    relay.call(&mut watcher);
    board.show(watcher.live().showing(&watcher.app).unwrap());
    assert_eq!(board.playback.shown.letters(), "FbBfB");
}

#[test]
fn a_watcher_can_do_nothing_for_a_player() {
    let (mut relay, mut host, mut guest) = pair(None, "C");
    let mut watcher = join(&host, 3);
    relay.call(&mut watcher);
    sow(&mut watcher, 'a');
    watcher.tap(|it: &mut Live, cx| {
        it.stop(Stop::Resigned(Side::North), cx);
        it.react(Reaction::Oops, cx);
    });
    assert_eq!((state(&watcher), watcher.live().orders().unwrap().post), (state(&host), None));

    // All that the guest could say, signed by the watcher.
    sow(&mut guest, 'a');
    guest.tap(|it: &mut Live, cx| {
        it.react(Reaction::Oops, cx);
        it.stop(Stop::Resigned(Side::North), cx);
    });
    let as_own = altered(&guest, |it| (it["from"], it["guest"]) = (json!(key(3)), json!(key(3))));
    for forged in [post(&guest), as_own] {
        host.hear(heard(key(3), &forged, false));
    }
    assert_eq!((state(&host), host.live().reaction), (("C".into(), None), None));
}

#[test]
fn the_friend_is_believed_only_about_their_own_moves() {
    let (_, mut host, guest) = pair(Some(TimeControl::FAST), "FbBf");
    let before = host.saves();
    // The sheets of other tables, at which the host did what this one has not.
    let (mut relay, mut double, mut cheat) = pair(Some(TimeControl::FAST), "FbBf");
    double.tap(|it: &mut Live, cx| it.stop(Stop::Resigned(Side::South), cx));
    relay.sync([&mut double, &mut cheat]);
    let (mut relay, _, mut early) = pair(Some(TimeControl::FAST), "FbBf");
    early.pass_millis(200_000);
    relay.call(&mut early);
    assert_eq!(state(&early).1, Some(Stop::OutOfTime(Side::South)));

    let others = ["Fb", "Fc", "FbBfCe"].map(|moves| post(&pair(None, moves).2));
    let nonsense =
        ["", "[]", "{\"from\":1}"].map(|text| Post { id: 0, stamp: 1, text: text.into() });
    let spoilt = [
        altered(&guest, |it| it["sheets"][0]["letter"] = json!("x".repeat(100_000))),
        altered(&guest, |it| it["sheets"][0]["round"] = json!(u32::MAX)),
        altered(&guest, |it| it["sheets"][0]["times"] = json!([0, 0, 0, 0, 0, 0])),
    ];
    for post in [post(&cheat), post(&early)].iter().chain(&others).chain(&nonsense).chain(&spoilt) {
        host.hear(heard(key(GUEST), post, false));
        assert_eq!(host.saves(), before, "{}", post.text);
    }
}

#[test]
fn lag_is_free_and_a_player_who_disappears_loses_on_both_devices() {
    let (mut relay, mut host, mut guest) = pair(TimeControl::new([1, 5, 0]), "Fb");
    host.pass_millis(4_000);
    sow(&mut host, 'B');
    // It is half a minute on its way.
    [&host, &guest].iter().for_each(|it| it.pass_millis(30_000));
    relay.sync([&mut host, &mut guest]);
    for tab in [&mut host, &mut guest] {
        start_clock(tab);
        assert_eq!(
            Side::BOTH.map(|it| tab.live().time_left(it, &tab.app)),
            [56_000, 300_000].map(Some)
        );
    }

    host.pass_millis(310_000);
    relay.call(&mut host);
    assert_eq!(state(&host).1, None);
    host.pass_millis(5_000);
    relay.call(&mut host);
    guest.pass_millis(400_000);
    let mut guest = reloaded(&guest);
    relay.call(&mut guest);
    assert_eq!([state(&host).1, state(&guest).1], [Some(Stop::OutOfTime(Side::North)); 2]);
}

#[test]
fn an_offer_a_rematch_and_its_score_reach_both_histories() {
    let (mut relay, mut host, mut guest) = pair(None, "Fb");
    host.tap(Live::offer_to_stop);
    assert!(host.status::<Live>().contains("with your move"));
    sow(&mut host, 'C');
    guest.tap(|it: &mut Live, cx| it.mute(true, cx));
    host.tap(|it: &mut Live, cx| it.react(Reaction::Hello, cx));
    guest.tap(|it: &mut Live, cx| it.react(Reaction::Thanks, cx));
    relay.sync([&mut host, &mut guest]);
    assert_eq!([&host, &guest].map(|it| it.live().reaction.unwrap().2), [Reaction::Thanks; 2]);
    assert!(guest.status::<Live>().contains("Esi offers to stop"));

    guest.tap(|it: &mut Live, cx| it.stop(Stop::Agreed, cx));
    guest.tap(Live::ask_for_rematch);
    relay.sync([&mut host, &mut guest]);
    assert_eq!(state(&host), ("FbC".into(), Some(Stop::Agreed)));
    host.tap(Live::ask_for_rematch);
    relay.sync([&mut host, &mut guest]);
    sow(&mut guest, 'a');
    relay.sync([&mut host, &mut guest]);
    for tab in [&mut host, &mut guest] {
        assert_eq!((state(tab).0, tab.live().played.score), ("a".into(), [0, 2]));
        assert_eq!(Vec::from_iter(tab.history().iter().map(|it| it.venue)), [Venue::Live]);
    }
}

#[test]
fn a_seat_moves_by_its_link_or_in_a_backup() {
    let (mut relay, mut host, mut guest) = pair(None, "Fb");
    let (mut tablet, mut restored) = (device(), device());
    tablet.visit(&host.live().seat_route().unwrap().to_string());
    tablet.agree(9);
    // Its board is still the opening, which is not the game.
    sow(&mut tablet, 'A');
    assert_eq!((state(&tablet).0, tablet.live().awaits_guest()), (String::new(), false));
    assert_eq!(tablet.board::<Live>().phase(), oware_play::board::playback::Phase::Thinking);
    relay.call(&mut tablet);
    sow(&mut tablet, 'B');
    restored.restore(&guest.back_up()).unwrap();
    restored.visit(&link(&guest));
    relay.sync([&mut tablet, &mut restored]);
    sow(&mut restored, 'f');
    relay.sync([&mut restored, &mut host, &mut guest, &mut tablet]);
    assert_eq!([&host, &guest, &tablet].map(|it| state(it).0), ["FbBf"; 3]);
}

#[test]
fn a_game_goes_on_by_link_and_comes_back() {
    let (mut relay, mut host, mut guest) = pair(None, "Fb");
    let invitation = link(&host);
    sow(&mut host, 'B');
    let mut route = None;
    host.tap(|it: &mut Live, cx| route = it.carry_on_by_link(cx));
    guest.visit(&route.unwrap().to_string());
    guest.tap(|it: &mut ByLink, cx| it.sow(house('f'), cx));
    assert_eq!(guest.activity::<ByLink>().way_live(&guest.app).unwrap().to_string(), invitation);
    guest.visit(&invitation);
    host.visit(&invitation);
    relay.sync([&mut host, &mut guest]);
    assert_eq!([&host, &guest].map(|it| state(it).0), ["FbBf"; 2]);
}

enum Packet {
    Up(usize, Key, Key, Post),
    Down(usize, Signal),
}

/// One game, with two relays and no promise about any packet.
fn stormy_game(rng: &mut Rand32) -> (String, Option<Stop>) {
    let mut below = |count: usize| rng.rand_range(0..count as u32) as usize;
    let host = invite(TimeControl::new([1, 1 + below(2) as u8, 1]).filter(|_| below(2) == 0));
    let mut tabs = [join(&host, GUEST), host];
    tabs.iter_mut().for_each(|it| it.pass_days([0, 0, -400, 3][below(4)]));
    let (mut relays, mut air, mut posted) =
        ([Relay::default(), Relay::default()], Vec::new(), [None, None]);
    // How hasty the players are to stop.
    let patience = [25, 80, 2_000][below(13) / 6];

    while !tabs.iter().all(|it| it.live().played.is_over()) {
        let who = below(2);
        let tab = &mut tabs[who];
        match below(40) {
            0..14 if !air.is_empty() => {
                for _ in 0..[0, 1, 1, 1, 1, 2][below(6)] {
                    match air.get(air.len() - 1 - below(air.len()).min(below(4))) {
                        Some(&Packet::Up(from, secret, author, ref post)) => {
                            relays[below(2)].take(secret, author, post);
                            let answers = [
                                Packet::Down(from, Signal::Taken(post.id)),
                                Packet::Down(1 - from, heard(author, post, false)),
                            ];
                            air.extend(answers);
                        }
                        Some(Packet::Down(to, signal)) => tabs[*to].hear(signal.clone()),
                        None => {}
                    }
                }
                air.remove(below(air.len()));
            }
            0..18 => {
                relays[below(2)].greet(tab);
                posted[who] = None;
            }
            18 if below(3) == 0 => {
                *tab = reloaded(tab);
                air.retain(|it| !matches!(it, Packet::Down(to, Signal::Taken(_)) if *to == who));
            }
            19 if below(3) == 0 => tab.hear(Signal::Lost),
            20 if below(20) == 0 => tab.pass_days([-1, 1][below(2)]),
            21..24 => {
                start_clock(tab);
                let millis = [100, 2_000, 30_000][below(3)];
                tabs.iter().for_each(|it| it.pass_millis(millis));
            }
            _ => tab.tap(|it: &mut Live, cx| match below(patience) {
                0 => it.stop(Stop::Resigned(it.played.you()), cx),
                1..4 => it.offer_to_stop(cx),
                4..12 => it.stop(Stop::Agreed, cx),
                roll => {
                    let greedy = Opponent::Rung(rung(1)).choose(it.played.game(), roll as u64);
                    greedy.into_iter().for_each(|house| it.sow(house, cx));
                }
            }),
        }
        for (who, tab) in tabs.iter().enumerate() {
            let orders = tab.live().orders().expect("a table");
            if let Some(post) = orders.post.filter(|it| posted[who].as_ref() != Some(it)) {
                air.push(Packet::Up(who, orders.secret, orders.key, post.clone()));
                posted[who] = Some(post);
            }
        }
    }

    // A claim on time that came too soon is believed once the time could have run out.
    tabs.iter().for_each(|it| it.pass_millis(600_000));
    let [guest, host] = &mut tabs;
    relays[0].sync([guest, host]);
    let end = state(host);
    assert_eq!(state(guest), end);
    for tab in &mut tabs {
        let kept =
            tab.history().into_iter().map(|it| (it.game().expect("a game").letters(), it.stop));
        assert_eq!(Vec::from_iter(kept), std::slice::from_ref(&end));
    }
    end
}

#[test]
fn a_thousand_games_through_a_storm_end_the_same_on_both_devices() {
    let mut rng = Rand32::new(22);
    let mut endings = Vec::from_iter((0..1_000).map(|_| stormy_game(&mut rng).1.map(u8::from)));
    endings.sort_unstable();
    let kinds = Vec::from_iter(endings.chunk_by(|one, other| one == other).map(<[_]>::len));
    // By the rules, by agreement, and each side's resigning and running out of time.
    assert!(kinds.len() == 6 && kinds.iter().all(|&it| it >= 10), "{kinds:?}");
}
