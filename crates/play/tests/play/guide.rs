//! A newcomer's first games: the guide, the welcome, the opponents' remarks, and the way on.

use oorandom::Rand32;
use oware_engine::pick;
use oware_play::{
    board::Sound,
    exercise::{Remedy, welcome},
    game::well_done,
};

use crate::*;

fn guided(mut tab: Tab) -> Tab {
    tab.tap(|it: &mut Playing, cx| it.set_guide(true, cx));
    tab.wait();
    tab
}

/// What the guide says at the end of its patience, and the house that it then points at.
fn told(tab: &mut Tab) -> Option<House> {
    tab.tap(Playing::tell);
    tab.activity::<Playing>().showing(&tab.app)?.hint
}

fn resign(tab: &mut Tab) {
    tab.play_well();
    tab.tap(|it: &mut Playing, cx| it.stop(Stop::Resigned(Side::South), cx));
}

/// `GAMES=1000 SEED=2027 cargo test beginner -- --nocapture` gives the figures in the docs.
#[test]
fn a_beginner_who_mostly_follows_the_guide_wins_soon() {
    let [abapa, nam_nam, ouril] = Rules::SETS.map(beginner);
    assert!(abapa.1 <= 27 && [abapa, nam_nam, ouril].iter().all(|it| it.0 >= 80));
}

/// The percentage of games won, and the median of the beginner's moves.
fn beginner(rules: Rules) -> (u64, usize) {
    let given = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().expect("a number"));
    let (games, mut rng) = (given("GAMES", 60), Rand32::new(given("SEED", 1)));
    let (mut wins, mut lengths) = (0, Vec::new());
    for _ in 0..games {
        let rolls = rng.rand_range(0..1 << 30).into();
        let mut tab = Tab::on(Browser { rolls, ..Browser::default() });
        tab.open(Venue::Campaign.under(rules));
        let mut tab = guided(tab);
        while !tab.played().is_over() {
            let advice = told(&mut tab).filter(|_| rng.rand_range(0..5) > 0);
            tab.play(
                advice
                    .or(pick(&mut rng, tab.played().game().legal_moves()))
                    .expect("a move")
                    .letter(),
            );
        }
        wins += u64::from(tab.played().verdict() == Some(Verdict::Win));
        lengths.push(
            tab.played().game().sowings().iter().filter(|it| it.mover() == Side::South).count(),
        );
    }
    lengths.sort_unstable();
    let median = lengths[lengths.len() / 2];
    println!("{rules}: {wins} wins in {games} games, in a median of {median} moves");
    (100 * wins / games, median)
}

#[test]
fn the_guide_is_offered_once_and_costs_nothing_to_decline() {
    let mut tab = Tab::fresh();
    tab.app.apply(|cx| welcome::offer_guide(Rules::Abapa, cx));
    assert!(tab.played().is_guide_on_offer());
    assert!(tab.status::<Playing>().contains("25 seeds"));
    tab.play('C');
    tab.tap(|it: &mut Playing, cx| it.set_guide(false, cx));
    tab.wait();
    assert_eq!((told(&mut tab), tab.played().stars_at_stake()), (None, 3));
    tab.start(NewGame::after(&tab.played(), &tab.app));
    let mut tab = tab.reopened();
    tab.app.apply(|cx| welcome::offer_guide(Rules::Abapa, cx));
    assert_eq!(tab.played().guide, None);
}

#[test]
fn it_asks_before_it_tells_and_praises_only_a_find() {
    let start = || {
        let save = game_save("1-0-0-0-1-6-0-0-0-9-9-9-6-7-S", "Ad");
        guided(Tab::with(&[("oware.campaign", &save)]))
    };
    let mut tab = start();
    let asked = tab.status::<Playing>();
    assert!(asked.contains("makes 2 or 3") && asked.contains("last seed land in"), "{asked}");
    assert_eq!(tab.activity::<Playing>().showing(&tab.app).unwrap().hint, None);
    let answer = told(&mut tab).unwrap();
    assert!(tab.status::<Playing>().contains(&format!("Try this: {answer} captures")));
    tab.press(answer.letter());
    assert!(!tab.status::<Playing>().contains("You spotted it!"));
    assert_eq!(tab.played().stars_at_stake(), 2);

    let mut tab = start();
    tab.press(answer.letter());
    assert!(tab.status::<Playing>().contains("You spotted it!"));
}

#[test]
fn an_invited_stranger_is_given_the_rules_and_no_move() {
    let mut host = Tab::fresh();
    host.visit("#/friend/new");
    host.tap(|it: &mut ByLink, cx| {
        it.name(Side::South, Name::new("Esi"), cx);
        it.sow(house('C'), cx);
    });
    let link = host.activity::<ByLink>().route();
    let mut guest = Tab::fresh();
    guest.visit(&link.to_string());
    let invitation = guest.activity::<ByLink>().played.invitation().unwrap();
    assert_eq!(invitation, "Esi invites you to Oware. Capture 25 seeds to win.");
    assert!(guest.status::<ByLink>().contains("sown onwards"));
    assert_eq!((guest.search(), guest.board::<ByLink>().showing.hint), (None, None));

    assert_eq!(welcome::learn_first(&link, Rules::Abapa, &guest.app).to_string(), "#/learn/1");
    assert_eq!(welcome::way_back(&guest.reopened().app), Some(link));
    guest.app.apply(welcome::decline);
    assert!(!guest.status::<ByLink>().contains("sown onwards"));
}

#[test]
fn two_losses_bring_the_guide_and_then_a_lesson() {
    let mut tab = Tab::fresh();
    let mut lose = |is_guided| {
        tab.start(NewGame { is_guided, ..NewGame::at(Venue::Campaign) });
        resign(&mut tab);
        Remedy::after(&tab.played(), &tab.app)
    };
    let remedies = [false, false, true].map(&mut lose);
    assert_eq!(
        remedies,
        [None, Some(Remedy::Guide), Some(Remedy::Lesson(Topic::Rule(Rules::Abapa, 2)))]
    );
}

#[test]
fn a_remark_follows_the_game_and_can_be_switched_off() {
    let mut tab = Tab::fresh();
    let remark = |tab: &Tab| tab.played().remark(tab.moves().len(), &tab.app);
    let hello = remark(&tab).unwrap();
    tab.play('C');
    assert_eq!(remark(&tab), None);
    let mut stung = Tab::at("4-4-4-4-4-3-1-2-1-7-7-7-0-0-S");
    stung.press('F');
    assert_ne!(remark(&stung).unwrap(), hello);
    stung.configure(|it| it.remarks = false);
    assert_eq!(remark(&stung), None);
    let praise = well_done(stung.played().game(), Side::South).unwrap();
    assert_eq!(praise, "Your chain at move 1 captured 7 seeds.");
}

#[test]
fn a_settled_game_is_played_out_on_request() {
    let save = game_save("1-1-0-0-0-0-1-0-0-0-0-0-23-22-S", "BaCbDc");
    let mut tab = Tab::with(&[("oware.campaign", &save)]);
    tab.wait();
    assert!(tab.activity::<Playing>().offer_to_finish(&tab.app).is_some());
    tab.act(Playing::finish);
    assert_eq!(tab.played().verdict(), Some(Verdict::Win));

    let mut tab = Tab::fresh();
    tab.act(Playing::finish);
    assert_eq!(tab.moves(), "");
}

#[test]
fn a_full_bowl_sounds_duller_than_an_empty_one_and_nothing_clips() {
    let energy = |sound: Sound| sound.samples(1).iter().map(|it| it * it).sum::<f32>();
    assert!(energy(Sound::Seed(1)) > 2.0 * energy(Sound::Seed(13)));
    for sound in (0..=48).map(Sound::Seed).chain([Sound::Capture, Sound::Win, Sound::End]) {
        assert!(sound.samples(7).iter().all(|it| it.abs() < 1.0));
        assert_ne!(sound.samples(1), sound.samples(2));
    }
}
